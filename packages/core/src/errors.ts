/**
 * The kind of fault that an {@link InputError} reports. A message may be reworded in any release, and a code is not.
 *
 * | Code | Meaning |
 * | --- | --- |
 * | `invalid-value` | An argument, flag or cell has a value that it cannot have |
 * | `unknown-option` | An option, flag or column does not exist |
 * | `unknown-name` | No place, method or city has this name |
 * | `conflict` | Two things were given that do not go together |
 * | `bad-file` | A file is missing, damaged or of another kind |
 * | `too-large` | The input is past a stated limit |
 * | `infeasible` | The request is well formed, and no answer that meets it was found |
 * | `would-overwrite` | The output would replace something that AR-Trip did not write |
 * | `missing-package` | An optional package has to be installed first |
 * | `disposed` | The model was used after `dispose` |
 */
export type InputErrorCode =
  | "invalid-value"
  | "unknown-option"
  | "unknown-name"
  | "conflict"
  | "bad-file"
  | "too-large"
  | "infeasible"
  | "would-overwrite"
  | "missing-package"
  | "disposed";

/** An option of a file's reader that may mend a fault, so that an app can offer it. */
export interface Remedy {
  /** The option's name. */
  option: "columns" | "poiColumns" | "encoding" | "dateFormat" | "timeZone" | "gapHours" | "skipBadRows";
  /** The role whose column is to be named. */
  role?: string;
  /** The file's first row, in order, to choose that column from. */
  headers?: string[];
}

/**
 * What an {@link InputError} carries beside its message.
 * @expand
 */
export interface InputErrorOptions extends ErrorOptions {
  /** The default is `"invalid-value"`. */
  code?: InputErrorCode;
  /** The argument, option or column at fault. */
  field?: string;
  /** The options that may mend it, the likeliest first. */
  remedies?: Remedy[];
}

/**
 * A fault in what the caller passed, as opposed to a fault in the library.
 * The `artrip` command exits with status 2 for these.
 */
export class InputError extends Error {
  /** Always `"InputError"`. Unlike the class, the name survives a worker thread. */
  override readonly name = "InputError";
  /** The kind of fault, for a program to act on. */
  readonly code: InputErrorCode;
  /** The argument, option or column at fault, if it is a single one. */
  readonly field?: string;
  /** For a fault in a file: the reader's options that may mend it, the likeliest first. */
  declare readonly remedies?: Remedy[];

  constructor(message: string, { code = "invalid-value", field, remedies, ...rest }: InputErrorOptions = {}) {
    super(message, rest);
    this.code = code;
    this.field = field;
    if (remedies?.length) this.remedies = remedies;
  }
}

export const conflict = (message: string, field?: string): InputError =>
  new InputError(message, { code: "conflict", field });
export const infeasible = (message: string, field?: string): InputError =>
  new InputError(message, { code: "infeasible", field });
export const tooLarge = (message: string, field?: string): InputError =>
  new InputError(message, { code: "too-large", field });
export const badFile = (message: string, field?: string, remedies?: Remedy[]): InputError =>
  new InputError(message, { code: "bad-file", field, remedies });
