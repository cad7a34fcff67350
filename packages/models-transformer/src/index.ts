export { type TransformerOptions, transformer } from "./transformer";
