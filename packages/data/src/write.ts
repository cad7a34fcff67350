/**
 * The one way in which AR-Trip writes files: whole or not at all, and never over what it did not write.
 * @module @artrip/data/write
 */

export { checkTarget, type TargetOptions, writeWhole } from "./write/file";
export { type FolderOptions, type OutFolder, withFolder } from "./write/folder";
