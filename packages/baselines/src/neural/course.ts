import type { Mechanism, Method } from "@artrip/core";
import { checkChoice, checkNumber, checkOptions } from "@artrip/core/internal";
import {
  type Course,
  type DataSizes,
  type NetworkOptions,
  networkMethod,
  type Stage,
  type StagedNetwork,
  train,
  type Weights,
} from "@artrip/nn";

/**
 * What every neural baseline takes beside its widths.
 * @expand
 */
export interface NeuralOptions extends NetworkOptions {
  /** They act on the logits of the next stop, in the last stage of training and in decoding. There are none by default. */
  mechanisms?: readonly Mechanism[];
  /** `"original"` makes the widths of the authors' code the defaults. The default, `"small"`, trains in seconds. */
  size?: "small" | "original";
}

/** Trains on a stage before the last, whose epochs are not reported. `number` gives it random numbers of its own. */
export const pretrain = <Example>(course: Course, number: number, stage: Stage<Example>): Promise<void> =>
  train({ ...course, ...stage, random: course.random.split(number) });

/** What tells one neural baseline from another. */
export interface Design<Widths> {
  name: string;
  /** The default widths and schedule of each size. */
  sizes: Partial<Record<"small" | "original", { widths: Widths } & NetworkOptions>>;
  /** Refuses widths that do not go together. */
  check?(widths: Widths): void;
  build(widths: Widths, weights: Weights, sizes: DataSizes): StagedNetwork;
}

export function neuralMethod<Widths extends Record<string, number>>(
  { name, sizes, check, build }: Design<Widths>,
  options: NeuralOptions & Partial<Widths>,
): Method {
  const { size = "small", mechanisms = [] } = options;
  checkChoice(name, "size", size, Object.keys(sizes));
  const { widths: usual, ...defaults } = sizes[size] as { widths: Widths } & NetworkOptions;
  const scheduleKeys = ["epochs", "batchSize", "learningRate", "hideTimes"] as const;
  checkOptions(name, options, [...Object.keys(usual), ...scheduleKeys, "size", "mechanisms"]);
  const widths = Object.fromEntries(
    Object.keys(usual).map((key) => [key, options[key] ?? usual[key]]),
  ) as Widths;
  for (const [key, width] of Object.entries(widths))
    checkNumber(name, key, width, "a whole number from 1 up");
  check?.(widths);
  const schedule = Object.fromEntries(scheduleKeys.map((key) => [key, options[key] ?? defaults[key]]));
  return networkMethod(
    { name, options: widths, build: (weights, dataSizes) => build(widths, weights, dataSizes) },
    mechanisms,
    schedule,
  );
}
