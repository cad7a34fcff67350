// Layers shows a loss nothing of the model, accepts integer targets only for its own loss, and counts padding in
// metrics. It has no hook for any of that, so three of its methods are wrapped. A loss that does not call ours gives
// what it gave.

import { InputError } from "@artrip/core";
import { kindOf, type ScoreKind, type SymbolicTensor } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { type Measure, type Reading, withoutPadding } from "./metrics";

/** What is used of a layer, of a wrapper around one, or of a model, which is a layer too. */
interface Layer {
  layer?: Layer;
  layers?: Layer[];
  maskZero?: boolean;
  inputDim?: number;
}

/** Takes a batch's inputs, then its targets, then any weights. */
type Step = (batch: tf.Tensor[]) => tf.Tensor[];

interface LayersModel extends Layer {
  inputs: SymbolicTensor[];
  outputs: SymbolicTensor[];
  /** This and the next four are set by `compile`. It is a loss, or a list or record of them. */
  loss: object | string;
  lossFunctions: Measure[];
  /** Each metric with the index of its output. `metricsNames` names the total loss, and then these. */
  metricsTensors?: [metric: Measure, output: number][];
  metricsNames: string[];
  /** The shape that `fit` demands of each output's targets. Null accepts any. */
  feedOutputShapes: (number[] | null)[];
  standardizeUserDataXY(...args: unknown[]): unknown;
  makeTrainFunction(): Step;
  makeTestFunction(): void;
  testFunction: Step;
}

/** One output of a compiled model, whose loss is a function and so may be ours or call it. */
export interface Output {
  /** What it holds, if its layers leave no doubt. */
  kind(): ScoreKind | undefined;
  /** How many ids each of the model's `maskZero` embeddings has. */
  maskedIdCounts: number[];
  /** The model's inputs in the running step. */
  inputs: tf.Tensor[];
  /** Its values in the running step, as Layers gave them to the loss. */
  given?: tf.Tensor;
  /** Whether the running step has `classWeight` for this output. */
  isWeighted?: boolean;
  /** Set by our loss. */
  reading?: Reading;
  /** Layers' own check of the targets, put off until it is known whose loss this is. */
  checkTargets?(): unknown;
}

let running: Output | undefined;

/** The output whose loss or metric Layers is working out right now. */
export const runningOutput = (): Output | undefined => running;

const within =
  (output: Output, measure: Measure): Measure =>
  (targets, outputs) => {
    const outer = running;
    running = Object.assign(output, { given: outputs });
    try {
      return measure(targets, outputs);
    } finally {
      running = outer;
    }
  };

const maskedIdCounts = ({ layer, layers = [], maskZero, inputDim }: Layer): number[] =>
  maskZero ? [inputDim as number] : (layer ? [layer] : layers).flatMap(maskedIdCounts);

function watchOutput(model: LayersModel, index: number): Output {
  const kind = () => kindOf(model.outputs[index]);
  const output: Output = { kind, maskedIdCounts: maskedIdCounts(model), inputs: [] };
  const own = model.lossFunctions[index];
  model.lossFunctions[index] = within(output, (targets, outputs) => {
    try {
      return own(targets, outputs);
    } finally {
      if (!output.reading && !tf.util.arraysEqual(targets.shape, outputs.shape)) output.checkTargets?.();
    }
  });
  for (const [at, entry] of model.metricsTensors?.entries() ?? []) {
    const [[metric, of], name] = [entry, model.metricsNames[at + 1]];
    if (of !== index) continue;
    entry[0] = within(output, (...given) =>
      (output.reading ? withoutPadding(metric, name, output.reading) : metric)(...given),
    );
  }
  return output;
}

/** By a list that each `compile` makes anew. */
const watched = new WeakMap<object, (Output | undefined)[]>();

function outputsOf(model: LayersModel): (Output | undefined)[] {
  const { loss, metricsTensors } = model;
  if (!metricsTensors) return [];
  if (!watched.has(metricsTensors)) {
    const given = typeof loss === "function" ? [loss] : Object.values(loss);
    const watch = (own: Measure, at: number) => (given.includes(own) ? watchOutput(model, at) : undefined);
    watched.set(metricsTensors, model.lossFunctions.map(watch));
  }
  return watched.get(metricsTensors) ?? [];
}

function showingBatch(model: LayersModel, step: Step): Step {
  const outputs = outputsOf(model);
  return (batch) => {
    const inputs = batch.slice(0, model.inputs.length);
    const weights = batch.slice(inputs.length + outputs.length);
    for (const [at, output] of outputs.entries())
      if (output) Object.assign(output, { inputs, isWeighted: Boolean(weights[at]) });
    return step(batch);
  };
}

/** Wrapping `compile` would come too late: in `model.compile({ loss: makeLoss() })` it is looked up first. */
const METHODS = ["standardizeUserDataXY", "makeTrainFunction", "makeTestFunction"] as const;

function wrap(prototype: LayersModel): void {
  const { standardizeUserDataXY, makeTrainFunction, makeTestFunction } = prototype;
  prototype.standardizeUserDataXY = function (...args) {
    const outputs = outputsOf(this);
    if (!outputs.some(Boolean)) return standardizeUserDataXY.apply(this, args);
    const value = this.feedOutputShapes.map((shape, at) => (outputs[at] ? null : shape));
    const data = standardizeUserDataXY.apply(Object.create(this, { feedOutputShapes: { value } }), args);
    for (const output of outputs)
      if (output) output.checkTargets = () => standardizeUserDataXY.apply(this, data as unknown[]);
    return data;
  };
  prototype.makeTrainFunction = function () {
    return showingBatch(this, makeTrainFunction.call(this));
  };
  prototype.makeTestFunction = function () {
    makeTestFunction.call(this);
    this.testFunction = showingBatch(this, this.testFunction);
  };
}

const wrapped = new WeakSet<LayersModel>();
const { classNameMap } = tf.serialization.SerializationMap.getMap();

/** Wraps the methods of the app's own copy of Layers, if it has one, and returns those that this copy lacks. */
function wrapLayers(): string[] {
  const prototype: LayersModel | undefined = classNameMap.Model?.[0].prototype;
  if (!prototype) return [];
  const missing = METHODS.filter((name) => typeof prototype[name] !== "function");
  if (missing.length === 0 && !wrapped.has(prototype)) {
    wrapped.add(prototype);
    wrap(prototype);
  }
  return missing;
}

// A loss may be made inside another, when training has begun. So wrap now, or else when Layers registers its class.
if (classNameMap.Model) wrapLayers();
else {
  Object.defineProperty(classNameMap, "Model", {
    configurable: true,
    set(value) {
      Object.defineProperty(classNameMap, "Model", { value, writable: true, enumerable: true });
      wrapLayers();
    },
  });
}

/** Makes {@link runningOutput} work in the app's models. */
export function watchModels(caller: string): void {
  const missing = wrapLayers();
  if (missing.length === 0) return;
  throw new InputError(
    `${caller}: this version of @tensorflow/tfjs-layers has no LayersModel.${missing.join(" or ")}, which is needed ` +
      "to find the model's padding. Install a version from 4.20 to 4.22, or use driftingLoss in a loop of your own.",
  );
}
