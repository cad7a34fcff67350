import type { DriftingOptions } from "@artrip/drifting";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { applyRepeatBias, fitRepeatBias, unlikelihoodLoss } from "@artrip/penalties";
import { penalizeRepeats } from "@artrip/penalties/plain";
import * as tf from "@tensorflow/tfjs-core";
import type { LayersModel } from "@tensorflow/tfjs-layers";
import { measure, type Predict, type Rescore, repeatsAfterPrompt, spread, TOP, toContinue } from "./measure";
import { examplesOf, longestOf, NETWORK, type Schedule, type Training, withNetwork } from "./network";
import type { Study } from "./study";
import { PROMPT_LENGTH, type Windows } from "./windows";

/** One row of the study: a way to score with a trained network. */
interface Variant {
  mechanism: string;
  strength?: number;
  predict?: Predict;
  rescore?: Rescore;
}

/** One training, and the rows that use it. */
interface Trial {
  training: Training;
  variants(network: LayersModel, windows: Windows): Variant[] | Promise<Variant[]>;
}

/** The repeat bias is fitted on about this many logits at most. */
const MOST_FITTED_LOGITS = 2 ** 24;

const crossEntropy = (): Training["loss"] => crossEntropyWithDrifting({ alpha: 0 });

async function withoutRetraining(network: LayersModel, { training, idCount }: Windows): Promise<Variant[]> {
  const [ids, targets] = examplesOf(
    spread(training, Math.ceil(MOST_FITTED_LOGITS / (idCount * longestOf(training)))),
  );
  const logits = network.predict(ids, { batchSize: NETWORK.batchSize }) as tf.Tensor;
  const bias = await fitRepeatBias(logits, ids, targets).finally(() => tf.dispose([logits, ids, targets]));
  return [
    { mechanism: "plain" },
    ...[2, 4, 10].map((penalty) => ({
      mechanism: "repetition penalty",
      strength: penalty,
      rescore: (scores: Float32Array, history: number[]) => penalizeRepeats(scores, history, { penalty }),
    })),
    {
      mechanism: "repeat bias, fitted",
      predict: (given) => applyRepeatBias(network.predictOnBatch(given) as tf.Tensor, given, bias),
    },
  ];
}

const drifting = (mechanism: string, options: DriftingOptions): Trial => ({
  training: { loss: crossEntropyWithDrifting(options) },
  variants: () => [{ mechanism, strength: options.alpha }],
});

function unlikelihood(alpha: number): Trial {
  const fit = crossEntropy();
  const loss: Training["loss"] = (targets, logits) => {
    const term = unlikelihoodLoss(logits, targets, { mask: tf.greaterEqual(targets, 0) });
    return tf.add(fit(targets, logits), tf.mul(term, alpha));
  };
  return { training: { loss }, variants: () => [{ mechanism: "unlikelihood", strength: alpha }] };
}

const trials = (): Trial[] => [
  { training: { loss: crossEntropy() }, variants: withoutRetraining },
  {
    training: { loss: crossEntropy(), hasRepeatBias: true },
    variants: () => [{ mechanism: "repeat bias, trained" }],
  },
  ...[0.3, 1, 3].map((alpha) => drifting("drifting", { alpha })),
  ...[0.1, 1].map((alpha) => drifting("drifting, the paper's cosine", { alpha, similarity: "paper" })),
  ...[1, 5].map(unlikelihood),
];

export interface ItemsOptions extends Omit<Schedule, "seed"> {
  title: string;
  seeds: number;
  onProgress?(done: number, total: number): void;
}

function notesOn({ idCount, training, heldOut }: Windows, { cell, steps, seeds }: ItemsOptions): string[] {
  const { embedding, units, batchSize, learningRate } = NETWORK;
  return [
    `The ${idCount} commonest items are kept, in windows of up to ${longestOf(training)}. Every fifth sequence is held out: ${heldOut.length} windows, beside ${training.length} for training.`,
    `The model is an embedding (${embedding}), one ${cell.toUpperCase()} (${units}) and a dense head, after ${steps} steps of ${batchSize} windows with Adam at ${learningRate}. Figures are means over ${seeds} seed${seeds > 1 ? "s" : ""}.`,
    `Repeats are the share of picks, after ${PROMPT_LENGTH} given items, that the list already held. Hit@${TOP} is how often the real next item is among the ${TOP} best.`,
    "Strength is the weight of a loss term, or what the repetition penalty divides a repeat's odds by.",
  ];
}

/** Trains one next-item model with each mechanism and strength, and scores it on the held-out windows. */
export async function benchItems(windows: Windows, options: ItemsOptions): Promise<Study> {
  const { title, seeds, cell, steps, onProgress } = options;
  const all = trials();
  const points: Study["points"] = [];
  for (const [index, { training, variants }] of all.entries()) {
    const first = points.length;
    for (let seed = 0; seed < seeds; seed++) {
      onProgress?.(index * seeds + seed, all.length * seeds);
      await withNetwork(windows, { cell, steps, seed }, training, async (network) => {
        for (const [row, variant] of (await variants(network, windows)).entries()) {
          const { mechanism, strength, rescore = (scores) => scores } = variant;
          const { predict = (ids) => network.predictOnBatch(ids) as tf.Tensor } = variant;
          const { greedy, ...values } = measure(windows.heldOut, predict, rescore, seed);
          points[first + row] ??= { mechanism, strength, repeats: 0, values: {} };
          const mean = points[first + row];
          mean.repeats += greedy / seeds;
          for (const [key, value] of Object.entries(values))
            mean.values[key] = (mean.values[key] ?? 0) + value / seeds;
        }
      });
    }
  }
  onProgress?.(all.length * seeds, all.length * seeds);
  return {
    title,
    notes: notesOn(windows, options),
    repeatsLabel: "Greedy repeats",
    dataRepeats: repeatsAfterPrompt(toContinue(windows.heldOut)),
    measures: [
      { key: "loss", label: "Held-out loss" },
      { key: "hits", label: `Hit@${TOP}`, isShare: true },
      { key: "sampled", label: "Sampled repeats", isShare: true },
    ],
    points,
  };
}
