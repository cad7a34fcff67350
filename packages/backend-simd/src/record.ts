import * as tf from "@tensorflow/tfjs-core";
import { type Carrier, type Pin, Plan } from "./plan";
import { Recording } from "./recording";
import { isStored, type Store } from "./store";

export type Step = (inputs: tf.Tensor[]) => tf.Tensor[];

/** The variables that live on this backend. Asking for another's block would move it here. */
function pinsOn(store: Store): Pin[] {
  return Object.values(tf.engine().registeredVariables)
    .filter(({ dataId, dtype }) => isStored(dtype) && store.refCount(dataId) > 0)
    .map((variable) => {
      const block = store.blockOf(variable);
      return { variable, block, isAlone: block.holders === 1 };
    });
}

/** Why what the step did to its variables cannot be done again. */
function obstacleAmong(pins: Pin[], store: Store, recording: Recording): string | undefined {
  for (const { variable, block } of pins) {
    if (variable.isDisposed) return `It disposes the variable ${variable.name}.`;
    const now = store.blockOf(variable);
    if (now !== block && recording.isExternal(now))
      return `The variable ${variable.name} shares its values with a tensor from outside the step.`;
  }
  return undefined;
}

/** Runs the step for real, and also returns a plan if running that would do the same. */
export function record<Value>(store: Store, carrier: Carrier<Value>, values: Value[], step: Step) {
  const recording = new Recording(store.heap);
  const pins = pinsOn(store);
  let results: Value[] = [];
  let plan: Plan | undefined;
  const { random } = Math;
  tf.tidy(() => {
    store.recording = recording;
    Math.random = () => {
      store.recording?.noteRandom();
      return random();
    };
    try {
      const inputs = values.map(carrier.toTensor);
      for (const input of inputs) recording.noteVarying(store.blockOf(input));
      const outputs = step(inputs);
      store.recording = undefined;
      results = outputs.map(carrier.fromTensor);
      recording.obstacle ??= obstacleAmong(pins, store, recording);
      if (!recording.obstacle) plan = new Plan(store, recording, { inputs, outputs }, pins);
    } finally {
      Math.random = random;
      store.recording = undefined;
      recording.dispose();
    }
  });
  return { results, plan, recording };
}
