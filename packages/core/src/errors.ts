/**
 * A fault in what the caller passed, as opposed to a fault in the library.
 * The `artrip` command exits with status 2 for these.
 */
export class InputError extends Error {
  /** Always `"InputError"`. Unlike the class, the name survives a worker thread. */
  override readonly name = "InputError";
}
