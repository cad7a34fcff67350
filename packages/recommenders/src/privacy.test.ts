// Tries to read trips back out of model files. docs/model-files.md states what these tests show.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, queryOf, stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import {
  describeMethod,
  loadModel,
  METHOD_NAMES,
  recommend,
  saveModel,
  train,
  usesTensors,
} from "@artrip/recommenders";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "#test/files";
import { sparseLog } from "#test/sparse-log";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

const log = sparseLog();
const routes = log.trips.map(stopsOf);
const dataIn = (file) => JSON.parse(file.split("\n")[1]).data;
const routeCounts = async (trips, method = "route", dataset = log) =>
  dataIn(await saveModel(await train({ ...dataset, trips }, { method }))).counts;

const numbersIn = (value) =>
  typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [value];

/** The trips whose ends, packed into one number or not, are followed closely by their middle stops. */
function listedIn(file) {
  const text = `,${numbersIn(dataIn(file)).join()},`;
  return routes.filter(([start, a, b, end]) =>
    new RegExp(`,(${start},(${end},)?|${start * log.pois.length + end},)${a},(1,)?${b},`).test(text),
  );
}

/** The places that can be reached from one by following a column of the pair counts, in the order met. */
function chainFrom(links, start, column) {
  const chain = new Set([start]);
  for (const poi of chain) {
    for (let at = 0; at < links[poi].length; at += 4)
      if (links[poi][at + column] > 0) chain.add(links[poi][at]);
  }
  return [...chain];
}

const [MOVES, TOGETHER] = [1, 3];
const chained = (links) => routes.filter((stops) => `${chainFrom(links, stops[0], MOVES)}` === `${stops}`);
const grouped = (links) =>
  routes.filter((stops) => `${chainFrom(links, stops[0], TOGETHER).sort()}` === `${stops.toSorted()}`);

/** The trips whose middle stops come back when the model is asked for their ends, times and length. */
async function recalledBy(file) {
  const model = await loadModel(file);
  const answers = model.recommender.recommend(log.trips.map(queryOf));
  model.dispose();
  return routes.filter((stops, at) => stops.every((poi) => answers[at].stops.includes(poi)));
}

test("listing, chaining and grouping each read every trip out of a route file of format 1", () => {
  const file = readFileSync(join(ROOT, "test/fixtures/format-1-sparse-route.model"), "utf8");
  const { links } = dataIn(file).counts;
  expect([listedIn(file), chained(links), grouped(links)]).toEqual([routes, routes, routes]);
});

// The other names are these models with fewer mechanisms, or with other samplers.
const METHODS = ["ar-trip", ...METHOD_NAMES.filter((name) => describeMethod(name).parts[0].name === name)];

describe.each(METHODS)("the default file of %s", (method) => {
  let file;
  beforeAll(async () => {
    const model = await train(log, { method, ...(usesTensors(method) && { epochs: 1 }) });
    file = await saveModel(model);
    model.dispose();
  });

  test("lists no trip, and names no trip or traveller", () => {
    expect(listedIn(file)).toEqual([]);
    expect(file).not.toMatch(/outing|traveller \d/);
  });

  if (!describeMethod(method).recallsTrips) {
    test("gives no trip back when asked for it", async () => expect(await recalledBy(file)).toEqual([]));
  }
});

test.each(["c-ilp", "rnn"])("%s does give trips back when asked, as the docs warn", async (method) => {
  const model = await train(log, { method });
  expect((await recalledBy(await saveModel(model))).length).toBeGreaterThan(routes.length / 2);
  model.dispose();
});

describe("route's pairs", () => {
  const repeated = (times, userOf) =>
    log.trips.flatMap((trip) =>
      Array.from({ length: times }, (_, time) => ({ ...trip, user: userOf(trip, time) })),
    );

  test.each(["route", "route:personalize=true"])("hold nothing of trips made once, in %s", async (method) => {
    const { pois, between } = await routeCounts(log.trips, method);
    expect([pois.links.flat(), between, pois.byDayPart.filter(Boolean)]).toEqual([[], [], []]);
  });

  test("do not chain a trip made once through busy places", async () => {
    const town = syntheticTown({ pois: 100, trips: 400 });
    // Far apart, so that nobody else has combined them.
    const stops = [0, 95, 9, 50];
    const { pois } = await routeCounts(
      [...town.trips, { id: "x", visits: stops.map((poi) => ({ poi })) }],
      "route",
      town,
    );
    const partners = (poi) => pois.links[poi].filter((_, at) => at % 4 === 0);
    expect(stops.flatMap(partners).length).toBeGreaterThan(0);
    expect(stops.flatMap(partners).filter((poi) => stops.includes(poi))).toEqual([]);
  });

  const byTwo = repeated(6, ({ user }, time) => `${user} ${time % 2}`);

  test("hold no visit, hour or pair that only two people share", async () => {
    const { pois, between } = await routeCounts(byTwo);
    expect(numbersIn([pois, between]).filter(Boolean)).toEqual([]);
  });

  test("with fewestTravellers=1 show which places two people combine, but not their moves", async () => {
    const { pois, between } = await routeCounts(byTwo, "route:fewestTravellers=1");
    expect([grouped(pois.links), chained(pois.links), between]).toEqual([routes, [], []]);
  });

  test("take the trips with no user for one person's, if others have users", async () => {
    const { pois } = await routeCounts(repeated(5, ({ user }, time) => (time === 0 ? user : undefined)));
    expect(pois.visits.filter(Boolean)).toEqual([]);
  });

  test("show a route that three travellers share", async () => {
    const { pois, between } = await routeCounts(repeated(3, (_, time) => `user ${time}`));
    expect([chained(pois.links), between.length]).toEqual([routes, routes.length]);
  });

  test("keep no stops between ends when the log names no travellers", async () => {
    expect((await routeCounts(repeated(3, () => undefined))).between).toEqual([]);
  });

  test("owe nothing to the order of the log", async () => {
    const town = syntheticTown({ pois: 9 });
    const countsOf = (trips) => routeCounts(trips, "route:personalize=true", town);
    const counts = await countsOf(town.trips);
    expect(counts.between.length).toBeGreaterThan(0);
    expect(await countsOf(createRandom(1).shuffled(town.trips))).toEqual(counts);
  });
});

describe("one person's habit", () => {
  const town = syntheticTown({ pois: 12, trips: 80 });
  const pois = [...town.pois.map(({ id }) => id), "home", "clinic", "bar", "flat", "lawyer"].map((id) => ({
    id,
  }));
  const indexOf = (id) => pois.findIndex((poi) => poi.id === id);
  const withHabit = (ids, times) => ({
    ...town,
    pois,
    trips: town.trips.concat(
      Array.from({ length: times }, (_, day) => ({
        id: `habit ${day}`,
        user: "solo",
        visits: ids.map((id, at) => {
          const arrival = 86_400 * day + 3600 * at;
          return { poi: indexOf(id), arrival, hour: at, departure: arrival + 60 * 47 };
        }),
      })),
    ),
  });
  const askedBack = (model, ids, user) =>
    recommend(model, { start: ids[0], end: ids.at(-1), length: ids.length, user })[0].stops.map(
      ({ id }) => id,
    );
  const HABIT = ["home", "clinic", "bar", "flat", "lawyer"];

  test.each([[HABIT], [HABIT.with(0, "3")]])("%j cannot be read or asked back", async (ids) => {
    const model = await train(withHabit(ids, 200));
    const { visits, middle, byDayPart, links } = model.recommender.toData().counts.pois;
    expect(
      [visits.slice(12), middle.slice(12), byDayPart.slice(12 * 8), links.slice(12)].flat(2).filter(Boolean),
    ).toEqual([]);
    expect(model.timing.stays).not.toContain(47);
    expect(askedBack(model, ids).filter((id) => ["clinic", "bar", "flat"].includes(id))).toEqual([]);
  });

  test("among public places counts no more for being repeated", async () => {
    const [once, often] = [1, 200].map((times) => withHabit(["0", "11", "2", "8", "3"], times));
    expect(await routeCounts(often.trips, "route", often)).toEqual(
      await routeCounts(once.trips, "route", once),
    );
  });

  test("among public places does not bend the weights toward it", async () => {
    const habit = [0, 11, 2, 8, 3];
    const trips = Array.from({ length: 200 }, () => ({
      id: "",
      user: "solo",
      visits: habit.map((poi) => ({ poi })),
    }));
    const recalled = async (method) => {
      const { recommender } = await train({ ...town, trips: [...town.trips, ...trips] }, { method });
      const [{ stops }] = recommender.recommend([{ start: 0, end: 3, length: 5 }]);
      return stops.slice(1, -1).filter((poi) => habit.includes(poi)).length;
    };
    expect(await recalled("route:fewestTravellers=1")).toBe(3);
    expect(await recalled("route")).toBeLessThan(2);
  });

  test("is kept with personalize", async () => {
    const model = await train(withHabit(HABIT, 10), { personalize: true });
    expect(askedBack(model, HABIT, "solo").sort()).toEqual(HABIT.toSorted());
  });
});
