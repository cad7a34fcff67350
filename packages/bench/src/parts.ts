// What a method is made of, so that the bench can pair methods that differ in one mechanism, and say so in words.

import type { Part } from "@artrip/recommenders";
import { described } from "./recipes";

export const partsOf = (method: string): Part[] => described(method)?.parts ?? [];

/** The settings that have a name, the most particular first. */
const VARIANTS: (Part & { words: string })[] = [
  {
    words: "released adapting",
    name: "adapting",
    options: { confidence: "paper", distinct: false, sampler: "released" },
  },
  { words: "adapting", name: "adapting", options: { confidence: "paper", distinct: false } },
  { words: "default adapting", name: "adapting", options: {} },
  { words: "drifting", name: "drifting", options: { reduction: "sum" } },
  { words: "default drifting", name: "drifting", options: {} },
  { words: "Transformer", name: "transformer", options: {} },
  { words: "Elman RNN", name: "rnn", options: { cell: "elman" } },
  { words: "RNN", name: "rnn", options: {} },
];

/** A part's name in the report, and its options beyond those that the name implies. */
export function variantOf({ name, options }: Part): { words: string; rest: string[] } {
  const variant = VARIANTS.find(
    (own) => own.name === name && Object.entries(own.options).every(([key, value]) => options[key] === value),
  );
  const rest = Object.entries(options).filter(([key]) => !(key in (variant?.options ?? {})));
  return {
    words: variant?.words ?? name,
    rest: rest.map(([key, value]) => `${key}=${value}`).sort(),
  };
}

/** Such as "drifting" or "default drifting with alpha=3". Parts that differ get different words. */
export function inWords(part: Part): string {
  const { words, rest } = variantOf(part);
  return rest.length > 0 ? `${words} with ${rest.join(", ")}` : words;
}

/** The one mechanism that `method` has beyond `other`, if they are otherwise the same. */
export function addedMechanism(method: string, other: string): string | undefined {
  const [longer, shorter] = [method, other].map((name) => partsOf(name).map(inWords));
  return longer.find(
    (_, at) => at > 0 && JSON.stringify(longer.toSpliced(at, 1)) === JSON.stringify(shorter),
  );
}
