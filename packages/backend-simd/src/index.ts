export { type SimdInfo, useSimdBackend } from "./register";
