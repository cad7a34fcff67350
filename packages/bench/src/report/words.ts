// What the report says in words, for a reader who has not read the paper.

import { counted } from "@artrip/formats/internal";
import { describeBackend } from "../backends";
import { REPEAT_ENDS } from "../controls";
import { inWords, partsOf, variantOf } from "../parts";
import { candidatesOf, described, hasAdditions } from "../recipes";
import type { Results } from "../results";
import type { Metric } from "../scores";

export const PAPER = "Analyzing and Mitigating Repetitions in Trip Recommendation";

export const TASK =
  "Each method is told where a real trip began and ended, when, and how many stops it had. " +
  "It recommends the stops in between, and is scored against those that the traveller really made.";

/** A term and what it means. */
export type Definition = [term: string, meaning: string];

export const METRICS: Record<Metric, { name: string; meaning: string; lowerIsBetter?: true }> = {
  f1: { name: "F1", meaning: "The share of stops that are right, in any order. The two given ends count." },
  pairsF1: {
    name: "Pairs-F1",
    meaning: "The share of pairs of stops that are in the right order. Repeating a stop can raise it.",
  },
  strictPairsF1: {
    name: "Strict pairs-F1",
    meaning: "Pairs-F1 that counts each pair once, so repeats earn nothing.",
  },
  rep: { name: "REP", meaning: "The share of stops that repeat an earlier stop.", lowerIsBetter: true },
  middleF1: { name: "Middle F1", meaning: "F1 without the two given ends." },
};

export const metricDefinitions = (metrics: Metric[]): Definition[] =>
  metrics
    .map((metric) => METRICS[metric])
    .map(({ name, meaning, lowerIsBetter }) => [
      name,
      `${meaning} ${lowerIsBetter ? "Lower" : "Higher"} is better.`,
    ]);

export const TERMS: Definition[] = [
  [
    "Held-out",
    "Scored on trips that had no part in training or tuning. These scores show how a method does on new trips.",
  ],
  [
    "Oracle",
    "Scored as the paper was: each test trip keeps the best of the answers given during training, picked by looking at the real trip.",
  ],
  [
    "Fold, seed, cell",
    "The trips are divided into folds, and each fold is tested on a model trained without it. Each seed repeats this with other random numbers. A cell is one method on one fold with one seed.",
  ],
  ["±", "Half the width of a 95% interval. It allows for one traveller's trips being alike."],
  [
    "Significant",
    "A paired test gives p below 0.05, after Holm's correction for making several tests. A difference that is not significant may be chance, and may also be real but too small for this data to show.",
  ],
];

const MECHANISMS: Record<string, string> = {
  guiding: "Scales a place's score by how often trips have it at that position.",
  drifting: "A training loss that pushes a trip's positions toward different places.",
  adapting: "Draws each stop at random from the likeliest places, as the paper's text describes.",
  "released adapting": "Adapting as the authors' released code does it, with fewer places to draw from.",
  "default drifting": "Drifting with this library's default settings in place of the paper's.",
  "default adapting": "Adapting with this library's default settings, which also ban repeats.",
  distinct: "Bans repeats outright. It is not one of the paper's mechanisms.",
  unlikelihood: "A training loss against the stops that a trip has had already.",
  repetitionPenalty: "Lowers the scores of the stops that have been picked already.",
  countPenalty: "Lowers a stop's score for each time that it has been picked.",
  ngramBan: "Bans a stop that would repeat a run of stops.",
  repeatBias: "Learns how likely a stop is to come again after each distance, and adds that to its score.",
  assignment: "Picks all the stops at once, so that they differ and their scores have the highest sum.",
  greedy: "Picks the place with the highest score, as a network does by default.",
  topK: "Draws each stop from a fixed number of the likeliest places.",
  topP: "Draws each stop from the likeliest places whose chances add up to a threshold.",
};

/** The mechanisms that these methods have. */
export function mechanismDefinitions(methods: string[]): Definition[] {
  const used = methods.flatMap((method) => partsOf(method).slice(1)).map((part) => variantOf(part).words);
  return Object.entries(MECHANISMS).filter(([words]) =>
    used.some((own) => own === words || own.endsWith(` ${words}`)),
  );
}

const spelledOut = (method: string): string => partsOf(method).map(inWords).join(" + ");

/** A name, followed by what it stands for unless it says so itself. */
export function labelOf(method: string): string {
  const words = spelledOut(method);
  return words === "" || hasAdditions(method) || words.toLowerCase() === method
    ? method
    : `${method} (${words})`;
}

function meaningOf(method: string): string {
  if (method === REPEAT_ENDS)
    return "A control that only repeats the two given ends, to show what pairs-F1 pays for that.";
  const found = described(method);
  if (!found) return "Your own method.";
  if (found.parts.length === 1 && !hasAdditions(method)) return found.description;
  const role = ["agd", "ar-trip"].includes(method) ? " This is AR-Trip, the paper's full method." : "";
  const tuning = candidatesOf(method).length > 1 ? " Validation trips choose among the listed values." : "";
  return `${spelledOut(method)}.${role}${tuning}`;
}

/** Each method, after any model that they build on and that is not among them. */
export function methodDefinitions(methods: string[]): Definition[] {
  const meanings = methods.map(meaningOf);
  const models = [...new Set(methods.flatMap((method) => partsOf(method)[0]?.name ?? []))];
  const unexplained = models.filter((model) => !meanings.includes(meaningOf(model)));
  return [...unexplained, ...methods].map((method) => [method, meaningOf(method)]);
}

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** How the numbers were got, in words. */
export function methodLine({ settings, seeds, backend, unconfirmed }: Results): string {
  const { split, folds, protocols: _, personalize, patience, ...network } = settings;
  const dealing = folds === "loo" ? "leave-one-out" : `${folds} folds`;
  const splitting = {
    random: dealing,
    user: `${dealing} by traveller`,
    time: "the latest fifth of trips as the test",
  };
  return [
    unconfirmed
      ? `folds that no manifest confirms for ${listed(unconfirmed)}`
      : splitting[split as keyof typeof splitting],
    counted(seeds.length, "seed"),
    ...(personalize ? ["queries that name their traveller"] : []),
    ...(patience ? [`early stopping with patience ${patience}`] : []),
    ...Object.entries(network).flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`)),
    ...(backend ? [describeBackend(backend)] : []),
  ].join(", ");
}

export const NONE = "-";
export const figure = (value?: number): string => value?.toFixed(3) ?? NONE;
export const signed = (value: number): string => (value < -0.0005 ? "-" : "+") + figure(Math.abs(value));
export const pFigure = (p: number): string => (p < 0.001 ? "<0.001" : figure(p));
