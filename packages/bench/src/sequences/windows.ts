import { createRandom, InputError } from "@artrip/core";

/** How many items a continuation is given. */
export const PROMPT_LENGTH = 2;
/** Every this many sequences, one is held out. */
export const HELD_OUT_EVERY = 5;

/** Sequences cut into short runs of ids from 0 to `idCount - 1`. */
export interface Windows {
  idCount: number;
  training: number[][];
  heldOut: number[][];
}

/** Keeps the `items` commonest items of the training sequences, and cuts each sequence into runs of up to `length`. */
export function windowsOf(
  sequences: readonly (readonly (string | number)[])[],
  items: number,
  length: number,
): Windows {
  const partOf = (isHeldOut: boolean) =>
    sequences.filter((_, index) => (index % HELD_OUT_EVERY === 0) === isHeldOut);
  const counts = new Map<string | number, number>();
  for (const item of partOf(false).flat()) counts.set(item, (counts.get(item) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, items);
  const idOf = new Map(commonest.map(([item], id) => [item, id]));

  const [training, heldOut] = [false, true].map((isHeldOut) =>
    partOf(isHeldOut).flatMap((sequence) => {
      const ids = sequence.flatMap((item) => idOf.get(item) ?? []);
      const runs = Array.from({ length: Math.ceil(ids.length / length) }, (_, run) =>
        ids.slice(run * length, (run + 1) * length),
      );
      return runs.filter((run) => run.length > PROMPT_LENGTH);
    }),
  );
  if (training.length === 0 || heldOut.length === 0 || idOf.size < 2) {
    throw new InputError(
      `There is too little to learn from in ${sequences.length} sequences of ${idOf.size} items. Both the training sequences and ` +
        `every fifth, which is held out, need ${PROMPT_LENGTH + 1} or more of the commonest items. Give more sequences, or raise --items.`,
      { field: "sequences" },
    );
  }
  return { idCount: idOf.size, training, heldOut };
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
