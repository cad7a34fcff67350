import { type Board, claimParts, type HelperData, help, type Routine, runPart } from "./helper";

/** An argument of a routine: `first + unit * perUnit + thread * perThread`, but at most `most`. */
export interface Argument {
  first: number;
  perUnit?: number;
  perThread?: number;
  most?: number;
}

/** A call of a routine, made once for each unit of a job. */
export interface UnitCall {
  name: string;
  args: Argument[];
}

/** Work in units that may run in any order, so that the result is the same for any number of threads. */
export interface Job {
  code: Float64Array;
  /** The most threads that it has room for. */
  threads: number;
  /** Whether it is worth waking the helpers. A smaller job is shared only with those that are awake. */
  isLarge: boolean;
}

/** Node from 20.16 has this way to its modules, which a bundler for browsers does not follow. */
const node = typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;

/** Past this, more threads only wait for memory. */
const MOST_DEFAULT_THREADS = 16;
/** With several parts each, a thread that is held up leaves its share to the others. */
const PARTS_PER_THREAD = 8;
const LONGEST_CODE = 2 ** 14;
const WATCH_MS = 0.2;

/** The calling thread and its helpers. They start at the first large job, and never keep the process alive. */
export class Team {
  static readonly isPossible = node !== undefined;
  size = Math.min(node?.getBuiltinModule("node:os").availableParallelism() ?? 1, MOST_DEFAULT_THREADS);
  private readonly list: Routine[];
  private helpers: { board: Board; stops: (() => void)[] } | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly memory: WebAssembly.Memory,
    private readonly routines: Record<string, Routine>,
  ) {
    this.list = Object.values(routines);
    routines.useRoom(this.allocateRoom());
  }

  resize(size: number): void {
    if (!node || size === this.size) return;
    this.dismiss();
    this.size = size;
  }

  /** Lays out the job as its length, units and parts, and then each step's routine, argument count and arguments. */
  jobFor(steps: UnitCall[], units: number, terms: Omit<Job, "code">): Job {
    const body = steps.flatMap(({ name, args }) => [
      this.list.indexOf(this.routines[name]),
      args.length,
      ...args.flatMap(({ first, perUnit = 0, perThread = 0, most = Infinity }) => [
        first,
        perUnit,
        perThread,
        most,
      ]),
    ]);
    const parts = Math.min(units, PARTS_PER_THREAD * terms.threads);
    return { ...terms, code: Float64Array.from([3 + body.length, units, parts, ...body]) };
  }

  /** Gets the helpers ready for a run of jobs. */
  wake(): void {
    if (this.helpers) Atomics.notify(this.helpers.board.unclaimed, 0);
  }

  run(job: Job): void {
    const board = this.boardFor(job);
    const parts = job.code[2];
    if (board) {
      board.code.set(job.code);
      Atomics.store(board.unfinished, 0, parts);
      Atomics.store(board.unclaimed, 0, parts);
      if (job.isLarge) this.wake();
      claimParts(board, this.list, 0, runPart);
      const until = performance.now() + WATCH_MS;
      for (let left = Atomics.load(board.unfinished, 0); left > 0; left = Atomics.load(board.unfinished, 0))
        if (performance.now() > until) Atomics.wait(board.unfinished, 0, left);
      if (Atomics.exchange(board.failed, 0, 0) === 0) return;
    }
    for (let part = 0; part < parts; part++) runPart(this.list, job.code, part, 0);
  }

  dismiss(): void {
    for (const stop of this.helpers?.stops ?? []) stop();
    this.helpers = undefined;
  }

  /** Where to post the job, if it is to be shared. */
  private boardFor({ code, threads, isLarge }: Job): Board | undefined {
    if (this.size === 1 || this.size > threads || code.length > LONGEST_CODE) return undefined;
    if (isLarge) this.helpers ??= this.start();
    const board = this.helpers?.board;
    return board && (isLarge || Atomics.load(board.awake, 0) > 0) ? board : undefined;
  }

  private allocateRoom(): number {
    return (this.routines.allocateRoom as () => number)() >>> 0;
  }

  private start(): Team["helpers"] {
    const counter = () => new Int32Array(new SharedArrayBuffer(4));
    const code = new Float64Array(new SharedArrayBuffer(8 * LONGEST_CODE));
    const board = { unclaimed: counter(), unfinished: counter(), failed: counter(), awake: counter(), code };
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const source = `(${help})(require("node:worker_threads").workerData, ${claimParts}, ${runPart})`;
    const stops: (() => void)[] = [];
    // A helper that cannot start, as under Node's permission model, leaves its share to the others.
    try {
      for (let thread = 1; thread < this.size; thread++) {
        const { module, memory } = this;
        const workerData: HelperData = {
          module,
          memory,
          board,
          thread,
          room: this.allocateRoom(),
          watchMs: WATCH_MS,
        };
        const worker = new Worker(source, { eval: true, workerData, execArgv: [], env: {} });
        worker.on("error", () => {}).unref();
        stops.push(() => {
          worker.terminate();
          this.routines.release(workerData.room);
        });
      }
    } catch {}
    return { board, stops };
  }
}
