/**
 * {@include ../README.md}
 * @module @artrip/models-transformer
 */

export { type TransformerOptions, transformer } from "./transformer";
