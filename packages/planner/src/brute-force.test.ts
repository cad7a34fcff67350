// Every mix of constraints on small random towns, against an enumeration and a checker that share no code with the planner.

import { createRandom, walkingMinutes } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { recommend, train } from "@artrip/recommenders";
import { expect, test } from "vitest";

const START = 9 * 60;
/** An answer's clock times are rounded to this. */
const SECOND = 1 / 60;
const CATEGORIES = ["Museum", "Park", "Market"];
const clock = (minutes) => new Date(60_000 * minutes).toISOString().slice(11, 16);

function townOf(random, isScored) {
  const town = syntheticTown({ pois: 4 + random.integer(3), trips: 20, seed: random.integer(1000) });
  const openings = town.pois.map(() => {
    const opens = 480 + 15 * random.integer(14);
    const closes = opens + 15 * (1 + random.integer(10));
    return [
      undefined,
      [[opens, closes]],
      [
        [opens, closes],
        [closes + 45, closes + 150],
      ],
    ][random.integer(3)];
  });
  const pois = town.pois.map((poi, at) => ({
    ...poi,
    stayMinutes: 10 * random.integer(6),
    openingHours: openings[at]?.map((span) => span.map(clock).join("-")).join(","),
    score: isScored ? random.integer(10) : undefined,
  }));
  return { ...town, pois, openings };
}

function requestIn({ pois }, random) {
  const sometimes = (chance, make) => (random.uniform() < chance ? make() : undefined);
  const oneOf = (items) => items[random.integer(items.length)];
  const ids = random.shuffled(pois.map(({ id }) => id));
  const hotel = { lat: 0.004 * random.uniform(), lon: 0.004 * random.uniform() };
  const start = oneOf([ids[0], ids[0], hotel]);
  const length = sometimes(0.55, () => 2 + random.integer(4));
  const legs = ids.flatMap((from) =>
    ids.map((to) => ({ from, to, minutes: oneOf([1, 5, 20, 90, Infinity]) })),
  );
  const lunch = START + 30 * random.integer(5);
  const [before, after] = [
    pois.findIndex(({ id }) => id === ids[2]),
    pois.findIndex(({ id }) => id === ids[3]),
  ];
  return {
    start,
    end: oneOf([start, ids[1], ids[1], undefined]),
    length,
    maxMinutes: sometimes(length ? 0.6 : 1, () => 20 + random.integer(280)),
    days: sometimes(0.25, () => 2),
    startTime: clock(START),
    travel: "walk",
    include: sometimes(0.3, () => [ids[2]]),
    [oneOf(["exclude", "visited"])]: sometimes(0.3, () => [ids[3]]),
    atMost: sometimes(0.3, () => ({ [oneOf(CATEGORIES)]: random.integer(2) })),
    atLeast: sometimes(0.25, () => ({ [oneOf(CATEGORIES)]: 1 })),
    stopFor: sometimes(0.25, () => ({ [oneOf(CATEGORIES)]: `${clock(lunch)}-${clock(lunch + 60)}` })),
    travelTimes: sometimes(0.3, () => legs),
    constraints: sometimes(0.15, () => [
      {
        name: "apart",
        bans: (stops) => (stops.length > 1 && stops.at(-1) === before ? [after] : []),
        before,
        after,
      },
    ]),
  };
}

function judgeOf({ pois, openings }, request) {
  const {
    length,
    maxMinutes = 1440,
    atMost = {},
    atLeast = {},
    stopFor = {},
    travelTimes,
    constraints,
  } = request;
  const [start, end] = [request.start, request.end].map(
    (given) => pois.find(({ id }) => id === given) ?? given,
  );
  const travel = (from, to) =>
    from === to || !to
      ? 0
      : (travelTimes?.find((leg) => leg.from === from.id && leg.to === to.id)?.minutes ??
        walkingMinutes(from, to));
  const [lunchCategory, lunchText] = Object.entries(stopFor)[0] ?? [];
  const lunch = lunchText?.split("-").map((text) => 60 * text.slice(0, 2) + Number(text.slice(3)));
  const hoursOf = (poi) => openings[pois.indexOf(poi)];
  const fits = (poi, beginning, slack = 1e-6) =>
    hoursOf(poi)?.some(
      ([opens, closes]) => beginning >= opens - slack && beginning + poi.stayMinutes <= closes + slack,
    ) ?? true;

  /** With the earliest beginnings, if visit number `lunchAt` is the lunch. */
  function isInTime(visits, lunchAt) {
    let [here, now] = [start, START];
    for (const [at, poi] of visits.entries()) {
      const ready = Math.max(now + travel(here, poi), at === lunchAt ? lunch[0] : 0);
      const options = [ready, ...(hoursOf(poi) ?? []).map(([opens]) => opens)];
      const beginning = Math.min(...options.filter((time) => time >= ready && fits(poi, time)));
      if (at === lunchAt && beginning > lunch[1]) return false;
      [here, now] = [poi, beginning + poi.stayMinutes];
    }
    const minutes = now + travel(here, end) - START;
    return minutes <= (request.maxMinutes ?? (request.days ? maxMinutes : 1e9)) + 1e-6;
  }
  const count = (visits, category) => visits.filter((poi) => poi.category === category).length;
  const isDay = (visits) =>
    (length ? visits.length === length - (end ? 2 : 1) : end || visits.length > 0) &&
    Object.entries(atMost).every(([category, most]) => count(visits, category) <= most) &&
    Object.entries(atLeast).every(([category, least]) => count(visits, category) >= least) &&
    !visits.some(
      (poi, at) =>
        constraints && poi === pois[constraints[0].before] && visits[at + 1] === pois[constraints[0].after],
    ) &&
    (lunch
      ? visits.some((poi, at) => poi.category === lunchCategory && isInTime(visits, at))
      : isInTime(visits));
  const free = pois.filter(
    (poi) => poi !== start && poi !== end && !(request.exclude ?? request.visited)?.includes(poi.id),
  );
  const isPlan = (days) =>
    days.every(isDay) &&
    new Set(days.flat().filter((poi) => free.includes(poi))).size === days.flat().length &&
    (request.include ?? []).every((id) => days.flat().some((poi) => poi.id === id));

  function* ordersOf(left, sofar = []) {
    yield sofar;
    for (const poi of left) if (!sofar.includes(poi)) yield* ordersOf(left, [...sofar, poi]);
  }
  function* plansOf(left, days) {
    if (days === 0) return yield [];
    for (const visits of ordersOf(left)) {
      if (!isDay(visits)) continue;
      for (const rest of plansOf(
        left.filter((poi) => !visits.includes(poi)),
        days - 1,
      ))
        yield [visits, ...rest];
    }
  }

  /** Goes by the times that the answer itself states. */
  function checkTimes(stops) {
    const minuteOf = (date) => date.getTime() / 60_000 - 1440 * (stops[0].day - 1);
    let now = minuteOf(stops[0].departure);
    expect(now).toBeGreaterThanOrEqual(START);
    const beginnings = stops.slice(1).map((stop, at) => {
      const [from, to] = [stops[at], stop].map(
        ({ id, lat, lon }) => pois.find((poi) => poi.id === id) ?? { lat, lon },
      );
      const isVisit = !end || at < stops.length - 2;
      expect(stop.travelMinutes).toBeCloseTo(travel(from, to));
      expect(minuteOf(stop.arrival)).toBeCloseTo(now + stop.travelMinutes, 1);
      const beginning = now + stop.travelMinutes + stop.waitMinutes;
      expect(stop.stayMinutes).toBe(isVisit ? to.stayMinutes : 0);
      expect(!isVisit || fits(to, beginning, SECOND)).toBe(true);
      now = beginning + stop.stayMinutes;
      expect(minuteOf(stop.departure)).toBeCloseTo(now, 1);
      return isVisit && to.category === lunchCategory ? beginning : 0;
    });
    expect(now - START).toBeLessThan((request.maxMinutes ?? Infinity) + SECOND);
    if (lunch)
      expect(beginnings.some((time) => time > lunch[0] - SECOND && time < lunch[1] + SECOND)).toBe(true);
  }
  return { isPlan, checkTimes, plans: () => [...plansOf(free, request.days ?? 1)].filter(isPlan) };
}

const scoreOf = (days) => days.flat().reduce((sum, { score }) => sum + score, 0);

test.each([
  ["by the model", false],
  ["by scores", true],
])("planning %s agrees with brute force", async (_, isScored) => {
  const tally = { met: 0, refused: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const random = createRandom(seed).split(+isScored);
    const { openings, ...town } = townOf(random, isScored);
    const model = await train(town);
    for (let count = 0; count < 30; count++) {
      const request = requestIn(town, random);
      const judge = judgeOf({ ...town, openings }, request);
      const plans = judge.plans();
      const context = `town ${seed}, request ${count}`;
      tally[plans.length > 0 ? "met" : "refused"]++;
      if (plans.length === 0) {
        expect(() => recommend(model, request), context).toThrow(
          expect.objectContaining({ code: "infeasible", message: expect.not.stringContaining("cut short") }),
        );
        continue;
      }
      const [{ stops, score }] = recommend(model, request);
      const days = Array.from({ length: request.days ?? 1 }, (_, day) =>
        stops.filter((stop) => stop.day === day + 1),
      );
      const visits = days.map((day) =>
        day.slice(1, request.end ? -1 : undefined).map(({ id }) => town.pois.find((poi) => poi.id === id)),
      );
      expect(judge.isPlan(visits), context).toBe(true);
      days.forEach(judge.checkTimes);
      if (isScored)
        expect([scoreOf(visits), score], context).toEqual(Array(2).fill(Math.max(...plans.map(scoreOf))));
    }
  }
  expect(Math.min(tally.met, tally.refused)).toBeGreaterThan(100);
});
