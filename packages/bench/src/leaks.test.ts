// Nothing about a test trip but its query may change a held-out prediction.

import { syntheticTown } from "@artrip/data";
import { loadMethod, METHOD_NAMES } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { use } from "#test/tensors";
import { runJob } from "./job";
import { foldsOf } from "./splits";

const dataset = syntheticTown({ pois: 10, trips: 40, longest: 6 });
const RANDOM = { split: "random", folds: 4 };
const TIME = { split: "time", folds: 1 };

beforeAll(() => use("simd"), 60_000);

function withOtherMiddles({ test: tests }) {
  const scrambled = ({ visits, ...trip }) => ({
    ...trip,
    visits: visits.map((visit, at) =>
      at === 0 || at === visits.length - 1
        ? visit
        : { poi: (visit.poi + 3) % 10, hour: 3, arrival: 5, stay: 9 },
    ),
  });
  return {
    ...dataset,
    trips: dataset.trips.map((trip, index) => (tests.includes(index) ? scrambled(trip) : trip)),
  };
}

async function expectNoLeak(name, { patience, ...settings }, splitting = RANDOM) {
  const [fold] = foldsOf(dataset, splitting, 0);
  async function heldOut(data, protocols) {
    const job = { methods: [name], settings, patience, seed: 0, split: splitting.split, fold, protocols };
    const [cell] = await runJob(job, data, (recipe) => loadMethod(recipe, settings));
    return [cell["held-out"], cell.choice, cell.losses];
  }
  expect(await heldOut(withOtherMiddles(fold), ["held-out", "oracle"])).toEqual(
    await heldOut(dataset, ["held-out"]),
  );
}

// The other names are the same networks with fewer mechanisms.
const NAMES = METHOD_NAMES.filter(
  (name) => !/^(a?g?d?|rnn-(tp|dp|al))(-released)?$/.test(name) || name === "rnn-al",
);

test.each(NAMES)("the test trips' middle stops do not reach %s", (name) => expectNoLeak(name, { epochs: 3 }));

test.each([
  ["route", RANDOM],
  ["route", TIME],
  ["perstour", RANDOM],
  ["c-ilp", TIME],
])("nor do they reach %s with --personalize and %o", (name, splitting) =>
  expectNoLeak(name, { personalize: true }, splitting),
);

test.each([
  [true, (trip) => trip.user],
  [undefined, () => undefined],
])("with personalize %s, a query names its traveller or none", async (personalize, userOf) => {
  const [fold] = foldsOf(dataset, TIME, 0);
  const users = [];
  const recommend = (queries) =>
    queries.map(({ start, end, length, user }) => {
      users.push(user);
      return { stops: [...new Array(length - 1).fill(start), end] };
    });
  const spy = { fit: async () => ({ recommend, dispose() {} }) };
  await runJob(
    { methods: ["spy"], settings: { personalize }, seed: 0, fold, protocols: ["held-out"] },
    dataset,
    async () => spy,
  );
  expect(users).toEqual(fold.test.map((trip) => userOf(dataset.trips[trip])));
});

test.each([
  ["base:learningRate=0.001/0.03+drifting:alpha=0.1/10", { epochs: 2 }, RANDOM],
  ["base:learningRate=0.03", { epochs: 8, patience: 2 }, RANDOM],
  ["rnn:learningRate=0.01/0.1", { epochs: 4, patience: 1 }, TIME],
  ["route:personalize=false/true", {}, TIME],
])("nor do they reach the tuning or early stopping of %s with %o", (name, settings, splitting) =>
  expectNoLeak(name, settings, splitting),
);

test.each([RANDOM, TIME, { split: "user", folds: 3 }])(
  "with %o, tuning neither trains on a withheld trip nor asks about one",
  async (splitting) => {
    const [fold] = foldsOf(dataset, splitting, 0);
    const beganAt = ({ visits }) => visits[0].arrival;
    const seen = [];
    const load = async () => ({
      async fit({ trips }) {
        const own = trips.map(beganAt);
        seen.push(own);
        const recommend = (queries) =>
          queries.map(({ start, end, length, startTime }) => {
            own.push(startTime);
            return { stops: [...new Array(length - 1).fill(start), end] };
          });
        return { recommend, dispose() {} };
      },
    });
    const job = {
      methods: ["spy:k=1/2"],
      settings: {},
      seed: 0,
      split: splitting.split,
      fold,
      protocols: ["held-out"],
    };
    await runJob(job, dataset, load);
    const withheld = fold.withheld.map((trip) => beganAt(dataset.trips[trip]));
    const met = seen.map((times) => times.filter((time) => withheld.includes(time)).length);
    // Two trials, and then the model that is tested.
    expect(met).toEqual([0, 0, fold.test.length]);
  },
);
