import type * as tf from "@tensorflow/tfjs-core";
import type { SimdBackend } from "./backend";
import type { Block } from "./heap";
import { layOut } from "./layout";
import { blocksOf, type Recording } from "./recording";

/** Values that no backend holds. */
export interface HostTensor {
  values: Float32Array | Int32Array;
  shape: number[];
}

/** A recorded step, ready to run again. */
export interface Plan {
  /** The size of the arena that it needs. */
  bytes: number;
  /** Whether the memory outside the arena is still what the step would use. */
  isCurrent(): boolean;
  replay(arena: Block, inputs: HostTensor[]): HostTensor[];
  dispose(): void;
}

/** `variables` holds each variable's block as it was when the recording began. */
export function planOf(
  backend: SimdBackend,
  recording: Recording,
  tensors: { inputs: tf.Tensor[]; outputs: tf.Tensor[] },
  variables: Map<tf.Variable, Block>,
): Plan {
  const { heap } = backend;
  const inputs = tensors.inputs.map((tensor) => backend.blockOf(tensor));
  const outputs = tensors.outputs.map((tensor) => backend.blockOf(tensor));
  const outputTypes = tensors.outputs.map(({ shape, dtype }) => ({ shape, isInteger: dtype === "int32" }));
  const calls = recording.neededCalls(outputs);
  const { offsets, bytes } = layOut(calls, recording.varying, inputs, outputs);

  const used = new Set([...calls.flatMap(blocksOf), ...outputs]);
  const constants = [...used].filter((block) => recording.constants.has(block));
  const externals = [...used].filter((block) => recording.isExternal(block));
  const updated = calls.flatMap((call) => call.writes).filter((block) => recording.isExternal(block));
  const pinned = [...variables].filter(([, block]) => used.has(block));
  for (const block of constants) block.holders++;

  function link(arena: Block) {
    const addressOf = (block?: Block) => {
      const offset = block && offsets.get(block);
      return offset === undefined ? (block?.address ?? 0) : arena.address + offset;
    };
    return {
      arena,
      inputs: inputs.map(addressOf),
      outputs: outputs.map(addressOf),
      calls: calls.map(({ routine, writes, reads, numbers }) =>
        routine.bind(undefined, ...writes.map(addressOf), ...reads.map(addressOf), ...numbers),
      ),
    };
  }
  let linked: ReturnType<typeof link> | undefined;

  return {
    bytes,
    isCurrent: () =>
      externals.every((block) => block.holders > 0) &&
      updated.every((block) => block.holders === 1) &&
      pinned.every(([variable, block]) => !variable.isDisposed && backend.blockOf(variable) === block),
    replay(arena, values) {
      if (linked?.arena !== arena) linked = link(arena);
      for (let index = 0; index < values.length; index++)
        heap.write(linked.inputs[index], values[index].values);
      for (const call of linked.calls) call();
      return linked.outputs.map((address, index) => {
        const { shape, isInteger } = outputTypes[index];
        return { values: heap.read(address, outputs[index].size, isInteger), shape };
      });
    },
    dispose() {
      for (const block of constants) heap.release(block);
    },
  };
}
