import { createRandom, InputError } from "@artrip/core";
import { sum } from "@artrip/core/internal";
import type { SequenceFile } from "@artrip/data";

/** How a log is divided: by `"users"`, or by leaving out each user's `"last"` items. */
export type Split = "users" | "last";

/** One user's ids. Each from place `first` on is a target, to be predicted from the ids before it. */
export interface Case {
  ids: number[];
  first: number;
}

/** Sequences of ids from 0 to `idCount - 1`, divided for an experiment. */
export interface Log {
  idCount: number;
  training: Case[];
  validation: Case[];
  test: Case[];
  /** Sentences on what the file holds, what was left out and how the rest was divided. */
  notes: string[];
}

type Parts = Pick<Log, "training" | "validation" | "test">;
type Sequences = readonly (readonly (string | number)[])[];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const whole = (count: number): string => count.toLocaleString("en-US");
export const targetsIn = (cases: Case[]): number => sum(cases.map(({ ids, first }) => ids.length - first));
const eventsIn = (sequences: Sequences): number => sum(sequences.map(({ length }) => length));

/** The share of the events, past the first `skipped` of each sequence, whose item the sequence has held before. */
function repeatsIn(sequences: Sequences, skipped = 0): string {
  const events = sum(sequences.map(({ length }) => Math.max(0, length - skipped)));
  const firsts = sum(sequences.map((list) => new Set(list).size - new Set(list.slice(0, skipped)).size));
  return percent((events - firsts) / (events || 1));
}

const casesOf = (sequences: number[][]): Case[] =>
  sequences.flatMap((ids) => (ids.length > 1 ? { ids, first: 1 } : []));

function byUser(sequences: number[][], given: SequenceFile["parts"]): [Parts, string] {
  const partAt = (index: number): keyof Parts =>
    given?.[index] ?? (index % 5 === 0 ? "test" : index % 10 === 1 ? "validation" : "training");
  const part = (name: keyof Parts) => casesOf(sequences.filter((_, index) => partAt(index) === name));
  const how = given ? "as in the file" : "with a tenth for validation and a fifth for the test";
  return [
    { training: part("training"), validation: part("validation"), test: part("test") },
    `The split is by user, ${how}. Every item but a user's first is a target.`,
  ];
}

function leaveLastOut(sequences: number[][]): [Parts, string] {
  const isLong = (ids: number[]) => ids.length >= 3;
  const long = sequences.filter(isLong);
  const last = (ids: number[]): Case => ({ ids, first: ids.length - 1 });
  const short = sequences.length - long.length;
  return [
    {
      training: casesOf(sequences.map((ids) => (isLong(ids) ? ids.slice(0, -2) : ids))),
      validation: long.map((ids) => last(ids.slice(0, -1))),
      test: long.map(last),
    },
    "The split is leave-last-out: each user's last item is for the test, and the one before it for validation." +
      (short > 0 ? ` Sequences of under three items, ${whole(short)} in all, serve only for training.` : ""),
  ];
}

/** Numbers the items from the commonest down, keeps the first `items` of them, and divides the sequences. */
export function logOf(
  { sequences, parts: given }: { sequences: Sequences; parts?: SequenceFile["parts"] },
  split: Split,
  items = Infinity,
): Log {
  const counts = new Map<string | number, number>();
  for (const sequence of sequences)
    for (const item of sequence) counts.set(item, (counts.get(item) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, items);
  const idOf = new Map(commonest.map(([item], id) => [item, id]));
  const kept = sequences.map((sequence) => sequence.flatMap((item) => idOf.get(item) ?? []));

  const [parts, method] = split === "last" ? leaveLastOut(kept) : byUser(kept, given);
  const [training, validation, test] = [parts.training, parts.validation, parts.test].map(targetsIn);
  const sizes = `${whole(training)} targets for training, ${whole(validation)} for validation and ${whole(test)} for the test`;
  if (training * validation * test === 0 || idOf.size < 2) {
    throw new InputError(
      `There is too little to learn from: ${sequences.length} sequences of ${idOf.size} items give ${sizes}. ` +
        `Give more or longer sequences${idOf.size < counts.size ? ", or raise --items" : ""}.`,
      { field: "sequences" },
    );
  }

  const [events, dropped] = [eventsIn(sequences), eventsIn(sequences) - eventsIn(kept)];
  const notes = [
    `There are ${whole(sequences.length)} sequences, with ${whole(events)} events among ${whole(counts.size)} items. ` +
      `${repeatsIn(sequences)} of the events repeat an item of their own sequence, and ${repeatsIn(sequences, 2)} of those after its first two.`,
    dropped === 0
      ? "No event is dropped."
      : `Keeping the ${whole(idOf.size)} commonest items drops ${whole(dropped)} events, or ${percent(dropped / events)}. ` +
        `${repeatsIn(kept)} of the rest are repeats.`,
    `${method} That gives ${sizes}.`,
  ];
  return { idCount: idOf.size, ...parts, notes };
}

/** Made-up listeners, who mostly stay in a genre, favour its hits and never play a song twice. */
export function syntheticLists(): number[][] {
  const [genres, songsPerGenre] = [6, 40];
  const random = createRandom(0);
  return Array.from({ length: 1500 }, () => {
    const songs = new Set<number>();
    for (let genre = random.integer(genres); songs.size < 22; ) {
      if (random.uniform() < 0.1) genre = random.integer(genres);
      songs.add(genre * songsPerGenre + Math.floor(songsPerGenre * random.uniform() ** 2));
    }
    return [...songs];
  });
}
