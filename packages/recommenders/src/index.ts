export { loadMethod, METHOD_NAMES, type MethodSettings } from "./methods";
