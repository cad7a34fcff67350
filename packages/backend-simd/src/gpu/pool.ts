import { blocksOf } from "../recording";
import type { DataId, Dispatch } from "./backend";

/** Rounds up by at most a half, so that steps of similar shapes use the same buffers. */
function sizeClassOf(bytes: number): number {
  const grain = 2 ** Math.max(8, Math.floor(Math.log2(bytes)) - 1);
  return Math.max(1, Math.ceil(bytes / grain)) * grain;
}

/** The buffers for what a step makes on its way. Only one plan runs at a time, so all of them share these. */
export class Pool {
  private readonly buffers = new Map<number, GPUBuffer[]>();

  constructor(private readonly device: GPUDevice) {}

  /** Gives a buffer to each id of `sizes`. Ids that are never alive together get the same one. */
  assign(
    calls: Dispatch[],
    sizes: Map<DataId, number>,
    inputs: DataId[],
    results: DataId[],
  ): Map<DataId, GPUBuffer> {
    const lastUse = new Map(calls.flatMap((call, at) => blocksOf(call).map((id) => [id, at] as const)));
    for (const id of results) lastUse.set(id, Infinity);
    const assigned = new Map<DataId, GPUBuffer>();
    const busy = new Set<GPUBuffer | undefined>();
    const place = (id: DataId) => {
      const bytes = sizes.get(id);
      if (bytes === undefined || assigned.has(id)) return;
      const buffer = this.freeBuffer(Math.min(sizeClassOf(bytes), this.device.limits.maxBufferSize), busy);
      assigned.set(id, buffer);
      busy.add(buffer);
    };
    inputs.forEach(place);
    for (const [at, call] of calls.entries()) {
      call.writes.forEach(place);
      for (const id of blocksOf(call)) if (lastUse.get(id) === at) busy.delete(assigned.get(id));
    }
    return assigned;
  }

  dispose(): void {
    for (const buffer of [...this.buffers.values()].flat()) buffer.destroy();
    this.buffers.clear();
  }

  private freeBuffer(size: number, busy: Set<GPUBuffer | undefined>): GPUBuffer {
    const ofSize = this.buffers.get(size) ?? [];
    this.buffers.set(size, ofSize);
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    return (
      ofSize.find((buffer) => !busy.has(buffer)) ??
      ofSize[ofSize.push(this.device.createBuffer({ size, usage })) - 1]
    );
  }
}
