import type { Tensor } from "@tensorflow/tfjs-core";
import { closest, distance } from "fastest-levenshtein";
import { InputError, infeasible } from "./errors";

const isTensor = (value: unknown): value is Tensor =>
  typeof value === "object" && value !== null && "dataId" in value && "shape" in value;

function describe(value: unknown): string {
  if (isTensor(value)) return `a tensor of shape [${value.shape.join(", ")}] and type ${value.dtype}`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Throws an error that names the function, the argument, what was expected and what arrived. */
export function reject(caller: string, argument: string, expected: string, value: unknown): never {
  throw new InputError(`${caller}: ${argument} must be ${expected}, but got ${describe(value)}.`, {
    field: argument,
  });
}

/** The end of a message about an unknown name: the likely slip, or else all the choices. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none.";
  const best = closest(name, known);
  const isSlip = distance(name.toLowerCase(), best.toLowerCase()) <= Math.min(2, name.length / 2);
  return isSlip ? `Did you mean "${best}"?` : `Choose from ${known.join(", ")}.`;
}

/** Refuses a name that is not among those `known`. `kind` is what they are names of. */
export function checkName(kind: string, name: string, known: readonly string[], field = kind): void {
  if (known.includes(name)) return;
  throw new InputError(`Unknown ${kind} "${name}". ${suggest(name, known)}`, { code: "unknown-name", field });
}

/** Refuses unknown keys, so that a misspelt option is never ignored. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options) || isTensor(options)) {
    reject(caller, "options", `an object such as { ${known.join(", ")} }`, options);
  }
  for (const key of Object.keys(options)) {
    if (!(known as readonly string[]).includes(key)) {
      throw new InputError(`${caller}: unknown option "${key}". ${suggest(key, known)}`, {
        code: "unknown-option",
        field: key,
      });
    }
  }
}

const RANGES = {
  "a whole number": (value: number) => Number.isSafeInteger(value),
  "a whole number from 0 up": (value: number) => Number.isSafeInteger(value) && value >= 0,
  "a whole number from 1 up": (value: number) => Number.isSafeInteger(value) && value >= 1,
  "a finite number from 0 up": (value: number) => Number.isFinite(value) && value >= 0,
  "a finite number from 1 up": (value: number) => Number.isFinite(value) && value >= 1,
  "a finite number above 0": (value: number) => Number.isFinite(value) && value > 0,
  "above 0 and at most 1": (value: number) => value > 0 && value <= 1,
  "at least 0 and below 1": (value: number) => value >= 0 && value < 1,
};

export function checkNumber(
  caller: string,
  argument: string,
  value: unknown,
  range: keyof typeof RANGES,
): void {
  if (typeof value !== "number" || !RANGES[range](value)) reject(caller, argument, range, value);
}

export function checkChoice(
  caller: string,
  argument: string,
  value: unknown,
  choices: readonly unknown[],
): void {
  if (!choices.includes(value)) reject(caller, argument, choices.map(describe).join(" or "), value);
}

export function checkWhole(
  caller: string,
  argument: string,
  value: unknown,
  least: number,
  most: number,
): void {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return;
  reject(
    caller,
    argument,
    `a whole number from ${least} ${most < Number.MAX_SAFE_INTEGER ? `to ${most}` : "up"}`,
    value,
  );
}

export function checkId(caller: string, argument: string, value: unknown, count: number): void {
  if (!Number.isInteger(value) || (value as number) < 0 || (value as number) >= count) {
    reject(caller, argument, `an id from 0 to ${count - 1}`, value);
  }
}

/** Requires a float32 tensor with as many axes as one of `layouts` names. */
export function checkTensor(caller: string, argument: string, value: unknown, ...layouts: string[][]): void {
  if (!isTensor(value) || value.dtype !== "float32" || !layouts.some((axes) => axes.length === value.rank)) {
    const shapes = layouts.map((axes) => `[${axes.join(", ")}]`).join(" or ");
    reject(caller, argument, `a float32 tensor of shape ${shapes}`, value);
  }
}

/** Checks sequence logits and their mask, and returns `[batch, length, pois]`. */
export function checkLogits(caller: string, logits: Tensor, mask?: Tensor): [number, number, number] {
  checkTensor(caller, "logits", logits, ["batch", "length", "pois"], ["length", "pois"]);
  const [batch, length, pois] = logits.rank === 2 ? [1, ...logits.shape] : logits.shape;
  const fits = (shape: number[]) => isTensor(mask) && mask.shape.join() === shape.join();
  if (mask !== undefined && !fits([batch, length]) && !fits(logits.shape.slice(0, -1))) {
    reject(caller, "mask", `a tensor of shape [${logits.shape.slice(0, -1).join(", ")}]`, mask);
  }
  return [batch, length, pois];
}

/** Requires scores that a stop can be drawn from. `where` says which row they are. */
export function checkScores(caller: string, scores: ArrayLike<number>, where: string): void {
  let anyAllowed = false;
  for (let id = 0; id < scores.length; id++) {
    if (!(scores[id] < Infinity))
      reject(caller, `logits (${where}, id ${id})`, "finite or -Infinity", scores[id]);
    if (scores[id] > -Infinity) anyAllowed = true;
  }
  if (!anyAllowed) {
    throw infeasible(`${caller}: nothing is left to pick (${where}): all ${scores.length} ids are banned.`);
  }
}
