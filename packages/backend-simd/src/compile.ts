import * as tf from "@tensorflow/tfjs-core";
import type { SimdBackend } from "./backend";
import type { Block } from "./heap";
import { type HostTensor, type Plan, planOf } from "./plan";
import { Recording } from "./recording";

export type StepFunction = (inputs: Record<string, tf.Tensor>, variant: number) => tf.Tensor[];

export interface CompiledStep {
  (inputs: Record<string, HostTensor>, variant?: number): HostTensor[];
  dispose(): void;
}

function keyOf(inputs: Record<string, HostTensor>, variant: number): string {
  let key = String(variant);
  for (const name in inputs) {
    const { values, shape } = inputs[name];
    let size = 1;
    key += name + (values instanceof Int32Array ? "#" : ".");
    for (const axis of shape) {
      key += `${axis},`;
      size *= axis;
    }
    if (values.length !== size) {
      throw new Error(
        `compileStep: the input ${name} has ${values.length} values, but its shape is [${shape}].`,
      );
    }
  }
  return key;
}

/** The variables that live on this backend. Asking for another's block would move it here. */
function variablesOn(backend: SimdBackend): Map<tf.Variable, Block> {
  const own = Object.values(tf.engine().registeredVariables).filter(
    ({ dataId }) => backend.refCount(dataId) > 0,
  );
  return new Map(own.map((variable) => [variable, backend.blockOf(variable)]));
}

/** Runs the step for real, and also returns a plan if running that would do the same. */
function record(
  backend: SimdBackend,
  step: StepFunction,
  values: Record<string, HostTensor>,
  variant: number,
) {
  const recording = new Recording(backend.heap);
  const variables = variablesOn(backend);
  let outcome: { results: HostTensor[]; plan?: Plan } = { results: [] };
  tf.tidy(() => {
    backend.recording = recording;
    try {
      const named = Object.entries(values).map(
        ([name, host]) => [name, tf.tensor(host.values, host.shape)] as const,
      );
      const inputs = named.map(([, tensor]) => tensor);
      for (const input of inputs) recording.noteVarying(backend.blockOf(input));
      const outputs = step(Object.fromEntries(named), variant);
      backend.recording = undefined;

      // `assign` points a variable at other memory, which no replay would do again.
      const unmoved = [...variables].every(
        ([variable, block]) => !variable.isDisposed && backend.blockOf(variable) === block,
      );
      outcome = {
        results: outputs.map((output) => ({ values: output.dataSync<"float32">(), shape: output.shape })),
        plan:
          recording.isReplayable && unmoved
            ? planOf(backend, recording, { inputs, outputs }, variables)
            : undefined,
      };
    } finally {
      backend.recording = undefined;
      recording.dispose();
    }
  });
  return outcome;
}

/** Keeps a plan for each set of input shapes. All of them share one arena. */
export function compileStep(backend: SimdBackend, step: StepFunction): CompiledStep {
  const { heap } = backend;
  const plans = new Map<string, Plan>();
  let arena: Block | undefined;

  function releaseArena(): void {
    if (arena) heap.release(arena);
    arena = undefined;
  }

  function run(inputs: Record<string, HostTensor>, variant = 0): HostTensor[] {
    if (backend.recording) throw new Error("compileStep: a compiled step cannot be called inside another.");
    const key = keyOf(inputs, variant);
    const known = plans.get(key);
    if (known?.isCurrent()) {
      if (arena && 4 * arena.size < known.bytes) releaseArena();
      arena ??= heap.allocate(known.bytes / 4);
      return known.replay(arena, Object.values(inputs));
    }
    known?.dispose();
    plans.delete(key);
    const { results, plan } = record(backend, step, inputs, variant);
    if (plan) plans.set(key, plan);
    return results;
  }

  function dispose(): void {
    for (const plan of plans.values()) plan.dispose();
    plans.clear();
    releaseArena();
  }
  return Object.assign(run, { dispose });
}
