import * as tf from "@tensorflow/tfjs-core";
import type { Block } from "./heap";
import { type Carrier, type Pin, SimdPlan } from "./plan";
import { Recording } from "./recording";
import type { Recorded, Recorder, Step } from "./replayer";
import { isStored, type SimdRecording, type Store } from "./store";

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
function obstacleAmong(pins: Pin[], store: Store, recording: SimdRecording): string | undefined {
  for (const { variable, block } of pins) {
    if (variable.isDisposed) return `It disposes the variable ${variable.name}.`;
    const now = store.blockOf(variable);
    if (now !== block && recording.isExternal(now))
      return `The variable ${variable.name} shares its values with a tensor from outside the step.`;
  }
  return undefined;
}

/** Records steps on the simd backend. All its plans share one arena. */
export function simdRecorder<Value>(store: Store, carrier: Carrier<Value>): Recorder<Value> {
  let arena: Block | undefined;
  function releaseArena(): void {
    if (arena) store.heap.release(arena);
    arena = undefined;
  }
  function arenaOf(bytes: number): Block {
    if (arena && 4 * arena.size < bytes) releaseArena();
    arena ??= store.heap.allocate(bytes / 4);
    return arena;
  }

  function record(values: Value[], step: Step): Recorded<Value> {
    const recording: SimdRecording = new Recording(store.heap);
    const pins = pinsOn(store);
    const recorded: Recorded<Value> = { results: [], recording };
    tf.tidy(() => {
      store.recording = recording;
      try {
        const inputs = values.map(carrier.toTensor);
        for (const input of inputs) recording.noteVarying(store.blockOf(input));
        const outputs = recording.watch(() => step(inputs));
        store.recording = undefined;
        recorded.results = outputs.map(carrier.fromTensor);
        recording.obstacle ??= obstacleAmong(pins, store, recording);
        if (!recording.obstacle)
          recorded.plan = new SimdPlan(store, carrier, arenaOf, recording, { inputs, outputs }, pins);
      } finally {
        store.recording = undefined;
        recording.dispose();
      }
    });
    return recorded;
  }

  function runPlainly(values: Value[], step: Step): Value[] {
    let results: Value[] = [];
    tf.tidy(() => {
      results = step(values.map(carrier.toTensor)).map(carrier.fromTensor);
    });
    return results;
  }

  return { backend: store, record, runPlainly, dispose: releaseArena };
}
