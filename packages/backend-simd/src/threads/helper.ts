// A helper thread is started from the text of these functions, so that a bundler has no second file to find.
// So each may use nothing but its arguments and globals.

/** A WebAssembly kernel: addresses and numbers in, nothing out. */
export type Routine = (...args: number[]) => void;

/** What the threads share. Each counter is one integer. */
export interface Board {
  /** The parts of the posted job that no thread has claimed. It falls below 0 when several look at once. */
  unclaimed: Int32Array;
  unfinished: Int32Array;
  /** 1 if a part has thrown. */
  failed: Int32Array;
  /** How many helpers are not asleep. */
  awake: Int32Array;
  /** The posted job, as `Team.jobFor` lays it out. */
  code: Float64Array;
}

/** Runs the job's steps on each unit of one part. */
export function runPart(routines: Routine[], code: Float64Array, part: number, thread: number): void {
  const [length, units, parts] = [code[0], code[1], code[2]];
  const end = Math.floor(((part + 1) * units) / parts);
  for (let unit = Math.floor((part * units) / parts); unit < end; unit++) {
    for (let at = 3; at < length; ) {
      const routine = routines[code[at++]];
      const args = new Array(code[at++]);
      for (let arg = 0; arg < args.length; arg++, at += 4)
        args[arg] = Math.min(code[at] + unit * code[at + 1] + thread * code[at + 2], code[at + 3]);
      routine(...args);
    }
  }
}

/** Runs parts of the posted job until none is left. A claimed part keeps the job posted, so its code is safe to read. */
export function claimParts(board: Board, routines: Routine[], thread: number, run: typeof runPart): void {
  for (let left = Atomics.sub(board.unclaimed, 0, 1); left > 0; left = Atomics.sub(board.unclaimed, 0, 1)) {
    try {
      run(routines, board.code, left - 1, thread);
    } catch {
      Atomics.store(board.failed, 0, 1);
    }
    if (Atomics.sub(board.unfinished, 0, 1) === 1 && thread > 0) Atomics.notify(board.unfinished, 0);
  }
}

export interface HelperData {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  board: Board;
  thread: number;
  room: number;
  /** How long to watch for the step's next job before sleeping. Waking takes longer than a small job does. */
  watchMs: number;
}

/** A helper's whole life. */
export function help(data: HelperData, claim: typeof claimParts, run: typeof runPart): void {
  const { module, memory, board, thread, room, watchMs } = data;
  // Calling this throws, and the main thread then does the job again to say why.
  const host = { rejectIndex: Map };
  const { exports } = new WebAssembly.Instance(module, { env: { memory }, host });
  (exports.useRoom as Routine)(room);
  const routines = Object.values(exports) as Routine[];
  for (;;) {
    Atomics.add(board.awake, 0, 1);
    for (let until = performance.now() + watchMs; performance.now() < until; ) {
      if (Atomics.load(board.unclaimed, 0) <= 0) continue;
      claim(board, routines, thread, run);
      until = performance.now() + watchMs;
    }
    Atomics.sub(board.awake, 0, 1);
    const unclaimed = Atomics.load(board.unclaimed, 0);
    if (unclaimed <= 0) Atomics.wait(board.unclaimed, 0, unclaimed);
  }
}
