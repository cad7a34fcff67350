import type { Routine } from "./threads/helper";
import { Team } from "./threads/team";

/** A run of 4-byte elements in WebAssembly memory. Tensors that differ only in shape share one. */
export interface Block {
  address: number;
  size: number;
  /** How many tensors and recordings hold it. At 0 its memory is gone. */
  holders: number;
}

/** What a routine is called with. A missing input is passed as address 0. */
export interface Launch {
  name: string;
  writes: Block[];
  reads: (Block | undefined)[];
  numbers: number[];
}

/** One call of a WebAssembly routine, or of a cpu kernel dressed as one. */
export interface Call extends Launch {
  routine: Routine;
}

/** Room after each block for a last vector that overhangs it. */
const SPARE_BYTES = 16;
/** The allocator's own limit, less its rounding. */
const LARGEST_BLOCK_BYTES = 2 ** 30 - 2 ** 20;

export const bytesFor = (size: number): number => Math.ceil(size / 4) * 16 + SPARE_BYTES;

export const bytesOf = (binary: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MiB`;

/** One instance of the kernels and the memory that they work on. */
export class Heap {
  readonly routines: Record<string, Routine>;
  bytesInUse = 0;
  readonly team: Team;
  private floatView: Float32Array = new Float32Array(0);
  private integerView: Int32Array = new Int32Array(0);

  constructor(
    { module, instance }: WebAssembly.WebAssemblyInstantiatedSource,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.routines = instance.exports as Record<string, Routine>;
    this.team = new Team(module, memory, this.routines);
  }

  /** `binary` has a character for each byte. */
  static async load(binary: string): Promise<Heap> {
    const rejectIndex = (index: number, count: number) => {
      throw new RangeError(`simd backend: the index ${index} is not in [0, ${count - 1}].`);
    };
    const shared = Team.isPossible;
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 65534, shared });
    // One flag of the memory's import says that it is shared, which spares us a second pair of binaries.
    const bytes = bytesOf(shared ? binary.replace("\x06memory\x02\x01", "\x06memory\x02\x03") : binary);
    return new Heap(await WebAssembly.instantiate(bytes, { env: { memory }, host: { rejectIndex } }), memory);
  }

  get bytesReserved(): number {
    return this.memory.buffer.byteLength;
  }

  allocate(size: number): Block {
    const bytes = bytesFor(size);
    try {
      if (bytes > LARGEST_BLOCK_BYTES) throw new RangeError("The block is too large.");
      const address = (this.routines.allocate as (bytes: number) => number)(bytes) >>> 0;
      this.bytesInUse += bytes;
      // A view of shared memory keeps its old length when the memory grows.
      if (address + bytes > this.floatView.byteLength) this.floatView = new Float32Array(0);
      return { address, size, holders: 1 };
    } catch (cause) {
      throw new RangeError(
        `simd backend: out of memory. ${megabytes(bytes)} were asked for with ${megabytes(this.bytesInUse)} in use, ` +
          "and WebAssembly allows 4 GiB in all and under 1 GiB for one tensor. " +
          "Dispose tensors that you no longer need, or use smaller batches.",
        { cause },
      );
    }
  }

  hold(block: Block): void {
    block.holders++;
  }

  release(block: Block): void {
    if (--block.holders > 0) return;
    this.routines.release(block.address);
    this.bytesInUse -= bytesFor(block.size);
  }

  /** All of memory as one type. Growing the memory outdates a view, so never keep one. */
  private view(asIntegers: boolean): Float32Array | Int32Array {
    if (this.floatView.length === 0) {
      this.floatView = new Float32Array(this.memory.buffer);
      this.integerView = new Int32Array(this.memory.buffer);
    }
    return asIntegers ? this.integerView : this.floatView;
  }

  /** Anything but an Int32Array is stored as floats, booleans included. */
  write(address: number, values: Float32Array | Int32Array | Uint8Array): void {
    this.view(values instanceof Int32Array).set(values, address / 4);
  }

  /** FNV-1a over a block's elements, with a shift so that their high bits count as much as their low ones. */
  hash({ address, size }: Block): number {
    const words = this.view(true);
    let hash = size;
    for (let at = address / 4, end = at + size; at < end; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 16777619);
    return hash;
  }

  isUniform({ address, size }: Block): boolean {
    const words = this.view(true);
    let at = address / 4;
    const [first, end] = [words[at], at + size];
    while (at < end && words[at] === first) at++;
    return at === end;
  }

  copy(to: number, from: number, size: number): void {
    this.view(true).copyWithin(to / 4, from / 4, from / 4 + size);
  }

  /** A block's elements in place, good until the next allocation. */
  viewOf({ address, size }: Block, asIntegers: boolean): Float32Array | Int32Array {
    return this.view(asIntegers).subarray(address / 4, address / 4 + size);
  }

  read(address: number, size: number, asIntegers: boolean): Float32Array | Int32Array {
    return this.view(asIntegers).slice(address / 4, address / 4 + size);
  }
}
