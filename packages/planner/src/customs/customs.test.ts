import { parsePois } from "@artrip/data";
import { recommend, train } from "@artrip/recommenders";
import { describe, expect, test } from "vitest";

async function modelOf(text, name = "places.csv") {
  const { pois } = await parsePois({ name, bytes: new TextEncoder().encode(text) });
  return train({ name, pois, trips: [] });
}
/** So many places of each category, a few steps apart, with no hours. */
function townOf(counts) {
  const pois = Object.entries({ hotel: 1, ...counts })
    .flatMap(([category, count]) =>
      Array.from({ length: count }, (_, at) => ({ id: `${category} ${at}`, category })),
    )
    .map((poi, at) => ({ ...poi, lat: 50 + (at % 5) / 1000, lon: 12 + at / 5000 }));
  return train({ name: "town", pois, trips: [] });
}
const idsOf = ({ stops }) => stops.map(({ id }) => id);
const clockOf = (date) => date.toISOString().slice(11, 16);
const at = (category, { stops }) => stops.slice(1).filter((stop) => stop.category === category);
const hourOf = ({ arrival, waitMinutes }) => ((arrival.getTime() / 60_000 + waitMinutes) / 60) % 24;
const refusal = (text) =>
  expect.objectContaining({ code: "infeasible", message: expect.stringContaining(text) });

const town = await modelOf(`id,name,category,lat,lon,opening_hours,stay_minutes
h,Hotel,hotel,50.000,12.000,,
st,Station,station,50.010,12.010,,
a,Art Museum,museum,50.002,12.001,Tu-Su 10:00-18:00,90
b,Castle,attraction,50.006,12.004,Mo-Su 10:00-17:00,90
c,Bistro,restaurant,50.003,12.003,Mo-Su 11:30-22:00,60
d,Tower,attraction,50.004,11.998,Mo-Su 10:00-18:00,45
e,Grill,restaurant,50.001,12.004,Mo-Su 11:30-22:00,60`);
const inTown = (time, request) =>
  recommend(town, { start: "h", startTime: `2027-04-10T${time}`, ...request })[0];

describe("a station", () => {
  test.each([{ maxMinutes: 540 }, { end: "h", length: 5 }, { length: 4 }])(
    "is left out of %j, which says so",
    (request) => {
      const day = inTown("09:00", request);
      expect(idsOf(day)).not.toContain("st");
      expect(day.leftOut).toEqual([
        {
          kind: "transport",
          count: 1,
          categories: ["station"],
          remedy: expect.stringMatching(/include.*"station=2"/),
        },
      ]);
    },
  );

  test.each([
    { include: "Station" },
    { atLeast: "station=1" },
    { atMost: "station=1", length: 6 },
    { stopFor: "station=16:00-17:00" },
    { score: "Station=1" },
  ])("is offered with %j", (request) => {
    const day = inTown("09:00", { maxMinutes: 540, ...request });
    expect([idsOf(day).includes("st"), day.leftOut]).toEqual([true, undefined]);
  });

  test("is named when a length cannot do without it", () => {
    expect(() => inTown("09:00", { length: 7 })).toThrow(refusal("(transport)"));
  });

  test("is offered where the catalogue has nothing else", async () => {
    expect(recommend(await townOf({ station: 3 }), { start: "hotel 0", length: 4 })[0].stops).toHaveLength(4);
  });
});

describe("waiting", () => {
  test("gives way to leaving later, and the day still ends in time", () => {
    const day = inTown("07:00", { end: "h", maxMinutes: 480 });
    expect(clockOf(day.stops[0].departure)).toMatch(/^09:/);
    expect(day.stops.map(({ waitMinutes }) => waitMinutes).filter(Boolean)).toEqual([]);
    expect(clockOf(day.stops.at(-1).arrival) <= "15:00").toBe(true);
    expect(day.minutes).toBeCloseTo((day.stops.at(-1).arrival - day.stops[0].departure) / 60_000, 1);
    expect(at("restaurant", day)).toHaveLength(1);
  });

  test("never goes into the next day", () => {
    expect(() => inTown("15:00", { length: 3, stopFor: "restaurant=12:00-14:00" })).toThrow(
      refusal("is over"),
    );
    expect(() => inTown("19:00", { length: 2, include: "Castle" })).toThrow(refusal("opening hours"));
  });

  test("that cannot be saved says what it is for", async () => {
    const model = await modelOf("id,opening_hours,stay_minutes\nh,,\na,09:00-09:30,30\nb,11:00-12:00,30");
    const [{ stops }] = recommend(model, { start: "h", length: 3, startTime: "09:00" });
    expect(stops[2]).toMatchObject({ waitMinutes: 90, waitsFor: "opening" });
    const late = inTown("16:00", { length: 3, include: "Tower", stopFor: "restaurant=20:00-21:00" });
    expect(late.stops[2].waitsFor).toBe("window");
  });
});

const city = await townOf({ restaurant: 20, artwork: 20, museum: 6, park: 4, bar: 3 });
const inCity = (request) =>
  recommend(city, { start: "hotel 0", startTime: "09:00", maxMinutes: 540, ...request })[0];

describe("meals", () => {
  test.each([
    [{}, ["lunch"]],
    [{ maxMinutes: 720 }, ["lunch", "dinner"]],
    [{ maxMinutes: 150 }, []],
    [{ days: 2 }, ["lunch", "lunch"]],
    [{ include: "restaurant 7" }, ["lunch"]],
    [{ atLeast: "restaurant=1" }, ["lunch"]],
    [{ atMost: "restaurant=2" }, ["lunch"]],
    [{ stopFor: "restaurant=13:00-14:00" }, ["lunch"]],
    [{ stopFor: "restaurant=09:00-09:30" }, ["other", "lunch"]],
    [{ include: "restaurant 7", maxMinutes: 80 }, ["other"]],
  ])("with %j are %j", (request, expected) => {
    const nameOf = (hour) =>
      hour > 11.99 && hour < 14.01 ? "lunch" : hour > 17.99 && hour < 20.51 ? "dinner" : "other";
    expect(at("restaurant", inCity(request)).map(hourOf).map(nameOf)).toEqual(expected);
  });

  test("are one in a day with no clock, and as many as are asked for", () => {
    expect(at("restaurant", inCity({ startTime: undefined }))).toHaveLength(1);
    expect(at("restaurant", inCity({ atLeast: "restaurant=4" })).length).toBeGreaterThanOrEqual(4);
  });

  test("are one in a route of a given length", () => {
    const day = inCity({ end: "hotel 0", length: 9, maxMinutes: undefined });
    expect(at("restaurant", day).length + at("bar", day).length).toBeLessThanOrEqual(1);
  });
});

describe("variety", () => {
  test("leaves room for a few of each kind, unless the request gives a number", () => {
    expect([at("artwork", inCity({})).length, at("museum", inCity({})).length <= 3]).toEqual([2, true]);
    expect(at("artwork", inCity({ atMost: "artwork=6" }))).toHaveLength(6);
  });

  test("does not empty a day in a town of one kind", async () => {
    const museums = await townOf({ museum: 9 });
    expect(at("museum", recommend(museums, { start: "hotel 0", maxMinutes: 540 })[0])).toHaveLength(5);
  });

  test("gives way before a request is refused", () => {
    expect(at("artwork", inCity({ length: 9, maxMinutes: 110 }))).toHaveLength(8);
  });
});

describe("a place whose hours are not known", () => {
  test("says so, and others do not", () => {
    expect(
      inCity({})
        .stops.slice(1)
        .every(({ hoursKnown }) => hoursKnown === false),
    ).toBe(true);
    expect(inTown("10:00", { length: 3 }).stops.some(({ hoursKnown }) => hoursKnown === false)).toBe(false);
  });

  test("is not visited at night, unless it is asked for", () => {
    const night = { startTime: "03:00", maxMinutes: 120 };
    expect(() => inCity(night)).toThrow(refusal("hours are not known"));
    expect(inCity({ ...night, end: "hotel 0" }).stops).toHaveLength(2);
    expect(idsOf(inCity({ ...night, include: "park 0" }))).toEqual(["hotel 0", "park 0"]);
    expect(at("bar", inCity({ startTime: "23:00", stopFor: "bar=00:15-01:00" }))).toHaveLength(1);
  });

  test("is visited while its kind is usually open", () => {
    expect(at("museum", inCity({ startTime: "18:00", maxMinutes: 240 }))).toEqual([]);
  });
});

describe("reach", () => {
  const near = (lat, name) => [0, 1, 2].map((at) => `${name}${at},${lat + at / 200},12`);
  const placesAt = (rows) => modelOf(["id,lat,lon", ...rows].join("\n"));

  test("keeps a day in one city", async () => {
    const model = await placesAt([...near(50, "a"), ...near(50.6, "b")]);
    const request = { start: "a0", maxMinutes: 900, travel: "bike" };
    const [day] = recommend(model, request);
    expect(idsOf(day).sort()).toEqual(["a0", "a1", "a2"]);
    expect(day.leftOut).toMatchObject([{ kind: "places out of reach", count: 3 }]);
    expect(idsOf(recommend(model, { ...request, include: "b0" })[0])).toContain("b0");
    expect(recommend(model, { start: "a0", length: 6, travel: "drive" })[0].stops).toHaveLength(6);
  });

  test("is wider where all places lie far apart", async () => {
    const model = await placesAt([0, 1, 2, 3].map((at) => `t${at},${50 + at / 2},12`));
    expect(recommend(model, { start: "t0", length: 3 })[0].stops).toHaveLength(3);
  });
});

test("each leg says how it is made", () => {
  const legsBy = (request) =>
    inTown("10:00", { length: 2, end: "st", ...request }).stops.map(({ leg }) => leg);
  expect([legsBy({}), legsBy({ travel: "bike" }), legsBy({ travelMinutes: () => 5 })]).toEqual([
    [undefined, "walk"],
    [undefined, "bike"],
    [undefined, undefined],
  ]);
});

test("a map export gives its famous sights, and neither its nameless features nor its offices", async () => {
  const features = [
    { tourism: "artwork" },
    { office: "lawyer", name: "Lawyer" },
    { railway: "station", name: "Station", wikidata: "Q1" },
    { tourism: "museum", name: "Near" },
    { tourism: "museum", name: "Famous", wikidata: "Q2", wikipedia: "en:Famous" },
    { historic: "building", name: "Old Hall" },
  ].map((properties, at) => ({
    type: "Feature",
    id: `node/${at}`,
    properties,
    geometry: { type: "Point", coordinates: [12, 50 + at / 1000] },
  }));
  const model = await modelOf(JSON.stringify({ type: "FeatureCollection", features }), "map.geojson");
  const namesIn = (request) =>
    recommend(model, { start: "49.999,12", ...request })[0]
      .stops.slice(1)
      .map(({ name }) => name);
  expect(namesIn({ length: 2 })).toEqual(["Famous"]);
  expect(namesIn({ maxMinutes: 540 }).sort()).toEqual(["Famous", "Near", "Old Hall"]);
});
