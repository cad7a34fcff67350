/**
 * {@include ../README.md}
 * @module @artrip/backend-simd
 */

export { type SimdInfo, useSimdBackend } from "./register";
