import { type Dataset, hasMiddle, InputError } from "@artrip/core";
import { dealFolds, groupedBy } from "@artrip/core/internal";

/** How trips are divided into training and test. */
export interface SplitOptions {
  /** `random` deals the trips into folds, and `user` the travellers. `time` tests the latest fifth on the rest. */
  split: "random" | "user" | "time";
  /** `"loo"` gives each trip, or each traveller, a fold of its own. */
  folds: number | "loo";
}

/** Indices into a dataset's trips. */
export interface Fold {
  test: number[];
  /** Kept out of training: the test trips, and any others that would give them away. */
  withheld: number[];
}

const TIME_TEST_SHARE = 0.2;

/** `groups` are trips that must stay together. */
function deal(
  dataset: Dataset,
  groups: number[][],
  folds: number | "loo",
  seed: number,
  unit: string,
): Fold[] {
  const count = folds === "loo" ? groups.length : folds;
  if (groups.length < Math.max(2, count)) {
    throw new InputError(
      `${dataset.name} has ${groups.length} ${unit} of 3 or more stops, too few for ${Math.max(2, count)} folds. Use fewer folds or more data.`,
      { field: "folds" },
    );
  }
  const dealt = folds === "loo" ? groups.map((group) => [group]) : dealFolds(groups, count, seed);
  return dealt.map((hand) => {
    const withheld = hand.flat().sort((a, b) => a - b);
    return { withheld, test: withheld.filter((trip) => hasMiddle(dataset.trips[trip])) };
  });
}

function tripsByUser({ name, trips }: Dataset): number[][] {
  const unnamed = trips.find(({ user }) => user === undefined);
  if (unnamed)
    throw new InputError(`--split user needs users, and trip ${unnamed.id} of ${name} has none.`, {
      field: "split",
    });
  const byUser = groupedBy([...trips.keys()], (trip) => trips[trip].user);
  return byUser.filter((own) => own.some((trip) => hasMiddle(trips[trip])));
}

function whyNothingIsPast(name: string, starts: number[], cut: number): string {
  if (starts.length < 2) return `${name} has too few trips of 3 or more stops for --split time.`;
  const tied = starts.filter((start) => start === cut).length;
  const cause =
    starts[0] === cut
      ? `${tied} of its ${starts.length} trips of 3 or more stops begin at the same time`
      : "every earlier trip of 3 or more stops is still under way when the latest fifth begins";
  return (
    `--split time cannot divide ${name} into past and future: ${cause}, ${new Date(1000 * cut).toISOString()}. ` +
    "Check its time column, or use --split random."
  );
}

function latestTrips({ name, trips }: Dataset, testable: number[]): Fold {
  const untimed = trips.find(({ visits }) => visits.some((visit) => visit.arrival === undefined));
  if (untimed)
    throw new InputError(`--split time needs times, and trip ${untimed.id} of ${name} lacks some.`, {
      field: "split",
    });
  const began = (trip: number) => trips[trip].visits[0].arrival as number;
  const starts = testable.map(began).sort((a, b) => a - b);
  const cut = starts[Math.floor(starts.length * (1 - TIME_TEST_SHARE))];
  // A trip still under way at the cut would show the future.
  const isPast = (trip: number) => (trips[trip].visits.at(-1)?.arrival as number) < cut;
  if (!testable.some(isPast)) throw new InputError(whyNothingIsPast(name, starts, cut), { field: "split" });
  return {
    test: testable.filter((trip) => began(trip) >= cut),
    withheld: [...trips.keys()].filter((trip) => !isPast(trip)),
  };
}

/** Only trips of three or more stops are tested. */
export function foldsOf(dataset: Dataset, { split, folds }: SplitOptions, seed: number): Fold[] {
  const testable = [...dataset.trips.keys()].filter((trip) => hasMiddle(dataset.trips[trip]));
  if (split === "time") return [latestTrips(dataset, testable)];
  if (split === "user") return deal(dataset, tripsByUser(dataset), folds, seed, "travellers with trips");
  return deal(
    dataset,
    testable.map((trip) => [trip]),
    folds,
    seed,
    "trips",
  );
}
