import { InputError, type Progress, type Random } from "@artrip/core";
import { checkNumber, pauser } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { type Noise, noiseFrom } from "../layers/dropout";
import { adam } from "./adam";
import { loadGradients } from "./gradients";
import { compileStep, type HostTensors, replaysOnHost, type Tensors } from "./step";

/** How long and how fast to train. */
export interface Schedule {
  /** Passes over the examples. */
  epochs: number;
  /** Examples in a step. */
  batchSize: number;
  /** Adam's step size. */
  learningRate: number;
}

/** One loss and the variables that descend it. */
export interface Objective {
  /** What the loss trains. The caller keeps owning them. */
  variables: readonly tf.Variable[];
  /** A pure function of the variables and its arguments. */
  loss(inputs: Tensors, noise: Noise): tf.Scalar;
}

/** Everything that {@link train} needs. */
export interface Training<Example> extends Schedule {
  /** What is shuffled and cut into batches. */
  examples: readonly Example[];
  /** Turns at most `batchSize` examples into a step's inputs. */
  assemble(batch: Example[], random: Random): HostTensors;
  /** Each is stepped in turn on every batch, by an Adam of its own. Progress reports the first. */
  objectives: readonly Objective[];
  /** Whether the losses may be recorded and replayed; see {@link compileStep}. */
  replayable: boolean;
  /** Decides the order of examples and the dropout masks. */
  random: Random;
  /** Stops training between steps; the promise then rejects with its reason. */
  signal?: AbortSignal;
  /** Called after each epoch. If it returns `"stop"`, training ends there. */
  onEpoch?(progress: Progress): unknown;
}

export function checkSchedule(caller: string, { epochs, batchSize, learningRate }: Schedule): void {
  checkNumber(caller, "epochs", epochs, "a whole number from 1 up");
  checkNumber(caller, "batchSize", batchSize, "a whole number from 1 up");
  checkNumber(caller, "learningRate", learningRate, "a finite number above 0");
}

/** Reading a value makes a GPU finish all its work first, so losses are read after this many steps, or an epoch. */
const STEPS_PER_READ = 64;

function descentOn({ variables, loss }: Objective, learningRate: number, replayable: boolean) {
  const optimizer = adam(variables, learningRate);
  // Such a replay makes no tensor to keep, and reading costs nothing.
  const readsAtOnce = replaysOnHost();
  const [read, unread]: [number[], tf.Tensor[]] = [[], []];
  const step = compileStep(
    (inputs) => {
      const { value, grads } = tf.variableGrads(
        () => loss(inputs, noiseFrom(inputs.dropoutSeed)),
        [...variables],
      );
      optimizer.update(grads, inputs.adamRates);
      return [value];
    },
    { replayable },
  );
  return {
    step(inputs: HostTensors, random: Random): void {
      const dropoutSeed = { values: Int32Array.of(random.integer(2 ** 32)), shape: [1] };
      const all = { ...inputs, dropoutSeed, adamRates: optimizer.nextRates() };
      if (readsAtOnce) read.push(step(all)[0].values[0]);
      else unread.push(...step.tensors(all));
    },
    /** The loss before each step since the last call. */
    async takeLosses(): Promise<number[]> {
      if (readsAtOnce) return read.splice(0);
      const losses = tf.stack(unread);
      tf.dispose(unread.splice(0));
      return (losses.array() as Promise<number[]>).finally(() => losses.dispose());
    },
    dispose() {
      tf.dispose(unread);
      step.dispose();
      optimizer.dispose();
    },
  };
}

/**
 * Trains variables in place with Adam. It leaves no tensor behind, even when cancelled, and throws if
 * the loss stops being finite.
 *
 * @param training - The examples, the losses and the schedule.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * const guess = tf.variable(tf.scalar(0));
 * await train({
 *   examples: [3], epochs: 200, batchSize: 1, learningRate: 0.1, random: createRandom(0), replayable: true,
 *   assemble: (batch) => ({ target: { values: Float32Array.from(batch), shape: [] } }),
 *   objectives: [{ variables: [guess], loss: ({ target }) => tf.square(tf.sub(guess, target)) }],
 * });
 * guess.arraySync(); // => 3
 * ```
 */
export async function train<Example>(training: Training<Example>): Promise<void> {
  checkSchedule("train", training);
  const { examples, epochs, batchSize, learningRate, replayable, random, signal } = training;
  await loadGradients();
  const descents = training.objectives.map((objective) => descentOn(objective, learningRate, replayable));
  const pause = pauser(signal);
  try {
    for (let epoch = 1; epoch <= epochs; epoch++) {
      const shuffled = random.shuffled(examples);
      const steps = Math.ceil(shuffled.length / batchSize);
      let total = 0;
      for (let step = 1; step <= steps; step++) {
        await pause();
        const inputs = training.assemble(shuffled.slice((step - 1) * batchSize, step * batchSize), random);
        for (const descent of descents) descent.step(inputs, random);
        if (step % STEPS_PER_READ !== 0 && step < steps) continue;
        const losses = await Promise.all(descents.map((descent) => descent.takeLosses()));
        const fault = losses.flat().find((loss) => !Number.isFinite(loss));
        if (fault !== undefined) {
          throw new InputError(
            `train: the loss became ${fault} in epoch ${epoch}. Check any loss term of your own, or lower learningRate.`,
            { field: "learningRate" },
          );
        }
        total = losses[0].reduce((sum, loss) => sum + loss, total);
      }
      const loss = total / steps;
      // Once fetched, the weights can be saved, or answer on another backend.
      if (tf.getBackend() === "webgpu" && (training.onEpoch || epoch === epochs))
        await Promise.all(
          training.objectives.flatMap(({ variables }) => variables.map((weight) => weight.data())),
        );
      if (training.onEpoch?.({ epoch, epochs, loss }) === "stop") return;
    }
  } finally {
    for (const descent of descents) descent.dispose();
  }
}
