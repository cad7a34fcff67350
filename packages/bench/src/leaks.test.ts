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

beforeAll(() => use("simd"));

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

async function expectNoLeak(name, settings, splitting = RANDOM) {
  const [fold] = foldsOf(dataset, splitting, 0);
  async function heldOut(data, protocols) {
    const job = { methods: [name], settings, seed: 0, fold, protocols };
    return (await runJob(job, data, [await loadMethod(name, settings)]))[0]["held-out"];
  }
  expect(await heldOut(withOtherMiddles(fold), ["held-out", "oracle"])).toEqual(
    await heldOut(dataset, ["held-out"]),
  );
}

test.each(METHOD_NAMES)("the test trips' middle stops do not reach %s", (name) =>
  expectNoLeak(name, { epochs: 3 }),
);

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
    [spy],
  );
  expect(users).toEqual(fold.test.map((trip) => userOf(dataset.trips[trip])));
});
