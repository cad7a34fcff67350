// Each thread has an instance of the kernels on the one memory, and its own room to work in.

/** The size of each of a long product's two running sums. */
export const SUMS_BYTES: usize = 4 * 96 * 128;

let room: usize = 0;

/** Where each kernel's part of the room begins. */
export function panelRoom(): usize {
  return room;
}
export function listRoom(): usize {
  return room + 16384;
}
export function vectorRoom(): usize {
  return room + 17408;
}
export function sumsRoom(): usize {
  return room + 17472;
}

/** Only the thread that owns the allocator may call this. */
export function allocateRoom(): usize {
  return heap.alloc(17472 + 2 * SUMS_BYTES + 128);
}

export function useRoom(address: usize): void {
  room = (address + 63) & ~63;
}
