import * as tf from "@tensorflow/tfjs-core";
import { applyGradients, type Gradients } from "./optimizer";
import { type Recorder, Replayer, type ReplayStatus } from "./replayer";
import { areSame, type Compiled, numbersOf, settingsOf } from "./settings";
import { sparseCrossEntropy } from "./sparse-loss";
import { isStored } from "./store";

/** What {@link recordTraining} returns. */
export interface TrainingRecording {
  /** Says whether the latest training step is replayed, and if not, why. */
  status(): ReplayStatus;
  /** Frees the recordings, and lets the model train unrecorded again. `model.dispose()` does this too. */
  dispose(): void;
}

/** Takes a batch's inputs, targets and weights, steps the optimizer, and returns the loss and the metrics. */
type TrainFunction = (batch: tf.Tensor[]) => tf.Tensor[];

/** The parts of a `LayersModel` that are used here. Most are not in its public type. */
interface LayersModel extends Compiled {
  /** A `Sequential` trains through this inner model, and makes a new one each time that it is compiled. */
  model?: LayersModel;
  optimizer: tf.Optimizer;
  /** The function that `compile` made of each output's loss. */
  lossFunctions: unknown[];
  history?: { epoch?: number[] };
  makeTrainFunction(): TrainFunction;
  compile(settings: unknown): void;
  dispose(): unknown;
}

/** A backend that can record. */
type Recordable = tf.KernelBackend & { tensorRecorder?(): Recorder<tf.Tensor> };

/** Replaces one object's method, and returns the function that puts it back. */
function override<Name extends keyof LayersModel>(
  model: LayersModel,
  name: Name,
  method: LayersModel[Name],
): () => void {
  const own = Object.getOwnPropertyDescriptor(model, name);
  model[name] = method;
  return () => (own ? Object.defineProperty(model, name, own) : Reflect.deleteProperty(model, name));
}

/** Runs the model's own train function, but returns the gradients that its optimizer would have applied. */
function withoutUpdate(
  model: LayersModel,
  makeTrainFunction: LayersModel["makeTrainFunction"],
  batch: tf.Tensor[],
) {
  let gradients: Gradients = [];
  const collector = Object.create(model.optimizer);
  collector.applyGradients = (given: Gradients) => {
    gradients = given.map(({ name, tensor }) => ({ name, tensor: tensor && tf.clone(tensor) }));
  };
  const lossFunctions = model.lossFunctions.map((own, output) => {
    const name = Array.isArray(model.loss) ? model.loss[output] : model.loss;
    return name === "sparseCategoricalCrossentropy" && tf.getKernel("TargetShare", tf.getBackend())
      ? sparseCrossEntropy
      : own;
  });
  const standIn = Object.create(model, {
    optimizer_: { value: collector },
    lossFunctions: { value: lossFunctions },
  });
  const kept = makeTrainFunction.call(standIn)(batch);
  const scores = kept.map((score) => tf.clone(score));
  tf.dispose(kept);
  return { scores, gradients };
}

/** The result says whether an epoch or a call of `fit` has begun since it was last called. */
function epochWatcher(model: LayersModel): () => boolean {
  let [history, epochs] = [model.history, 0];
  return () => {
    const before = { history, epochs };
    [history, epochs] = [model.history, model.history?.epoch?.length ?? 0];
    return history !== before.history || epochs !== before.epochs;
  };
}

/** Records the steps of a compiled model. The optimizer stays outside, so that its settings may change freely. */
function recordSteps(model: LayersModel): TrainingRecording {
  const { makeTrainFunction } = model;
  let active: Replayer<tf.Tensor> | undefined;
  /** The gradients that follow the scores among a step's outputs. A weight that the loss does not use has none. */
  let layout: { name: string; at: number }[] = [];
  let scoreCount = 0;
  let hasUnstored = false;
  const hasEpochBegun = epochWatcher(model);
  let settings = settingsOf(model);

  function train(batch: tf.Tensor[]): tf.Tensor[] {
    const backend: Recordable = tf.backend();
    const given = batch.filter(Boolean);
    hasUnstored = !given.every(({ dtype }) => isStored(dtype));
    if (!backend.tensorRecorder || hasUnstored) return makeTrainFunction.call(model)(batch);
    if (active?.recorder.backend !== backend) {
      active?.dispose();
      active = new Replayer(backend.tensorRecorder(), { isPure: false });
    }
    const [earlier, isNewEpoch] = [settings, hasEpochBegun()];
    settings = settingsOf(model);
    // What a user's own code reads cannot be seen, so it is run again wherever a program is likely to have changed it.
    if (!areSame(settings.values, earlier.values) || (isNewEpoch && settings.hasOwnCode))
      active.expectChange();

    const key = batch.map((tensor) => tensor && tensor.dtype + tensor.shape).join(" ");
    const outputs = active.run(key, given, (tensors) => {
      let next = 0;
      const copies = batch.map((tensor) => tensor && tensors[next++]);
      const { scores, gradients } = withoutUpdate(model, makeTrainFunction, copies);
      const [before, recording] = [settings, active?.recorder.backend.recording];
      settings = settingsOf(model);
      if (recording && !areSame(numbersOf(settings), numbersOf(before)))
        recording.obstacle ??= "A layer changes a number of its own at each call. Keep it in a weight.";
      scoreCount = scores.length;
      layout = gradients.map(({ name, tensor }) => ({ name, at: tensor ? scores.push(tensor) - 1 : -1 }));
      return scores;
    });
    try {
      applyGradients(
        model.optimizer,
        layout.map(({ name, at }) => ({ name, tensor: outputs[at] })),
      );
    } finally {
      tf.dispose(outputs.splice(scoreCount));
    }
    return outputs;
  }

  const restore = override(model, "makeTrainFunction", () => {
    // A plug-in may have wrapped it, to prepare the model.
    makeTrainFunction.call(model);
    return train;
  });
  return {
    status() {
      if (hasUnstored)
        return { replayed: false, reason: "The batch holds strings or complex numbers.", cpuOps: [] };
      if (active && active.recorder.backend === tf.backend()) return active.status;
      const reason =
        "tensorRecorder" in tf.backend()
          ? "No step has run yet."
          : `The backend cannot record: ${tf.getBackend()} is active. Call useSimdBackend or useWebGpuBackend first.`;
      return { replayed: false, reason, cpuOps: [] };
    },
    dispose() {
      restore();
      active?.dispose();
    },
  };
}

const recordings = new WeakMap<object, TrainingRecording>();

/**
 * Makes a Layers model's `fit`, `fitDataset` and `trainOnBatch` record each step's arithmetic once for each shape of
 * batch, and replay it from then on. The results are those of unrecorded training, several times sooner.
 * It needs `useSimdBackend` or `useWebGpuBackend`, and on another backend it changes nothing.
 *
 * Dropout draws new masks at each step. `trainable` and the settings of the optimizer and of any layer may change at any
 * time. Any other number that your own loss or layer reads may change between epochs or between calls of `fit`. To
 * change one more often, keep it in a `tf.variable`.
 *
 * @param model - A compiled `LayersModel` or `Sequential`. It may be compiled again later.
 * @example
 * ```js
 * import { layers, sequential } from "@tensorflow/tfjs-layers";
 *
 * await useSimdBackend();
 * const model = sequential({ layers: [layers.dense({ units: 1, inputShape: [1] })] });
 * model.compile({ optimizer: "adam", loss: "meanSquaredError" });
 * const recording = recordTraining(model);
 * await model.fit(tf.ones([64, 1]), tf.ones([64, 1]), { batchSize: 8, verbose: 0 });
 * recording.status().replayed; // => true
 * ```
 */
export function recordTraining(model: { optimizer: unknown; trainOnBatch: unknown }): TrainingRecording {
  const outer = model as unknown as LayersModel;
  if (typeof outer?.makeTrainFunction !== "function")
    throw new TypeError(
      "recordTraining: model has no makeTrainFunction. It must be a LayersModel or a Sequential of @tensorflow/tfjs-layers 4.20 to 4.22.",
    );
  if (!outer.optimizer)
    throw new Error("recordTraining: the model is not compiled. Call model.compile first.");
  recordings.get(model)?.dispose();

  const { compile, dispose } = outer;
  let steps = recordSteps(outer.model ?? outer);
  const recording = {
    status: () => steps.status(),
    dispose() {
      if (recordings.get(model) !== recording) return;
      recordings.delete(model);
      steps.dispose();
      for (const restore of restorers) restore();
    },
  };
  const restorers = [
    override(outer, "compile", (settings) => {
      compile.call(outer, settings);
      steps.dispose();
      steps = recordSteps(outer.model ?? outer);
    }),
    override(outer, "dispose", () => {
      recording.dispose();
      return dispose.call(outer);
    }),
  ];
  recordings.set(model, recording);
  return recording;
}
