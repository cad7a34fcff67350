import type { BatchLogits, Predictor, Query } from "@artrip/core";
import * as tf from "@tensorflow/tfjs-core";
import { lookup } from "../layers/lookup";
import { bucket, middlesOf, packingOf } from "../layers/packing";
import { compileStep, type HostTensor, type Tensors } from "../training/step";
import type { Network, StagedNetwork, Stepper } from "./backbone";

/** Runs a network and its predictor's reshaping for decoding. */
export interface Scoring {
  logitsFor(queries: readonly Query[]): BatchLogits;
  dispose(): void;
}

/** Packed logits as the predictor reshapes them, `[batch, length, pois]`. */
export function reshapedLogits(rows: tf.Tensor, packing: Tensors, predictor: Predictor): tf.Tensor3D {
  return predictor.reshape(lookup(rows, packing.rowOfSlot) as tf.Tensor3D);
}

/** Each query's `[pois]` scores at one position of `[batch, length, pois]` logits. */
function rowsAt(
  { values, shape: [, length, pois] }: HostTensor,
  position: number,
  count: number,
): Float32Array[] {
  const rows: Float32Array[] = [];
  // The constructor takes half the time of subarray.
  const { buffer, byteOffset } = values;
  for (let first = position * pois; rows.length < count; first += length * pois)
    rows.push(new Float32Array(buffer, byteOffset + 4 * first, pois));
  return rows;
}

function oneShotScoring(network: Network, predictor: Predictor): Scoring {
  // A mechanism that reshapes may look at any position, so it gets them all.
  const logitsAt = predictor.reshapes ? undefined : network.logitsAt?.bind(network);
  const run = compileStep(
    (inputs) => [
      logitsAt
        ? lookup(logitsAt(inputs, inputs.slotOfMiddle), inputs.middleOfSlot)
        : reshapedLogits(network.logits(inputs), inputs, predictor),
    ],
    predictor,
  );
  return {
    logitsFor(queries) {
      const lengths = queries.map((query) => query.length);
      const packing = packingOf(lengths, bucket(queries.length, 1));
      const middles = logitsAt && middlesOf(lengths, packing);
      const [logits] = run({ ...packing, ...middles, ...network.inputs(queries, packing) });
      return { oneShot: true, scoresAt: (position) => rowsAt(logits, position, queries.length) };
    },
    dispose: run.dispose,
  };
}

function stepwiseScoring(stepper: Stepper, predictor: Predictor): Scoring {
  const start = compileStep((inputs) => [stepper.start(inputs)], { replayable: true });
  const step = compileStep((inputs, position) => {
    const [logits, state] = stepper.step(inputs);
    return [predictor.reshape(tf.expandDims<tf.Tensor3D>(logits, 1), position), state];
  }, predictor);
  return {
    logitsFor(queries) {
      const batch = bucket(queries.length, 1);
      // The state before each position, so that a search can go back to an earlier one.
      const states = start(stepper.startInputs(queries, batch));
      return {
        oneShot: false,
        scoresAt(position, stops) {
          const inputs = {
            ...stepper.stepInputs(queries, stops, position, batch),
            state: states[position - 1],
          };
          const [logits, next] = step(inputs, position);
          states[position] = next;
          return rowsAt(logits, 0, queries.length);
        },
      };
    },
    dispose() {
      start.dispose();
      step.dispose();
    },
  };
}

export function scoringOf(network: Network | StagedNetwork, predictor: Predictor): Scoring {
  return network.stepper
    ? stepwiseScoring(network.stepper, predictor)
    : oneShotScoring(network as Network, predictor);
}
