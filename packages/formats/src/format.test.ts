import { InputError } from "@artrip/core";
import { FORMAT_NAMES, formatItineraries } from "@artrip/formats";
import { expect, onTestFinished, test, vi } from "vitest";

/** Half an hour at each middle stop, and ten minutes between stops. */
function itineraryOf(
  places,
  start = "2025-06-01T08:00Z",
  clock = { hasDate: true, timeZone: "Europe/London" },
) {
  let now = Date.parse(start);
  const after = (minutes) => {
    now += 60_000 * minutes;
    return new Date(now);
  };
  const stops = places.map((place, at) => {
    const [travelMinutes, stayMinutes] = [at > 0 ? 10 : 0, at > 0 && at < places.length - 1 ? 30 : 0];
    const times = { arrival: after(travelMinutes), departure: after(stayMinutes) };
    return {
      id: `p${at}`,
      lat: 0,
      lon: at / 100,
      day: 1,
      ...place,
      travelMinutes,
      waitMinutes: 0,
      stayMinutes,
      ...times,
    };
  });
  return { stops, clock, travel: "walk" };
}
const PLACES = [{ name: "Hotel" }, { name: "Castle", category: "Sight" }, { name: "Harbour" }];
const write = (format, ...args) => formatItineraries([{ itineraries: [itineraryOf(...args)] }], format);
const stopsIn = (json) => JSON.parse(json).results[0].itineraries[0].stops;

test("a stop in JSON has its leg, arrival, stay and departure", () => {
  expect(stopsIn(write("json", PLACES))[1]).toMatchObject({
    day: 1,
    travelMinutes: 10,
    arrival: "2025-06-01T09:10:00+01:00",
    stayMinutes: 30,
    departure: "2025-06-01T09:40:00+01:00",
  });
});

test("the table says how the traveller moves", () => {
  expect(write("table", PLACES)).toMatch(
    /about 50 min.*2\. Castle .*10 min +\| 09:10 +\| 30 min +\| 09:40.*on foot/s,
  );
});

test("a time after midnight is marked", () => {
  const late = [PLACES, "1970-01-01T23:30Z", { hasDate: false }];
  expect(write("table", ...late)).toContain("00:20 +1 day");
  expect(write("html", ...late)).toContain("00:20 <small>+1 day");
  expect(stopsIn(write("json", ...late))[2]).toMatchObject({ arrival: "00:20", daysLater: 1 });
});

test("the minutes that are shown add up to the clock times", () => {
  const itinerary = itineraryOf(PLACES);
  Object.assign(itinerary.stops[1], {
    travelMinutes: 10.6,
    stayMinutes: 29.4,
    arrival: new Date("2025-06-01T08:10:36Z"),
  });
  expect(formatItineraries([{ itineraries: [itinerary] }], "table")).toMatch(
    /10 min +\| 09:10 +\| 30 min +\| 09:40/,
  );
});

test("a change of the clocks is followed and named", () => {
  expect(write("table", PLACES, "2025-03-30T00:30Z")).toMatch(/00:40.*02:10.*clocks change/s);
});

test("each day of each itinerary has its own map", () => {
  const days = itineraryOf([...PLACES, ...PLACES.map((place) => ({ ...place, day: 2 }))]);
  const page = formatItineraries([{ itineraries: [days, itineraryOf(PLACES)] }], "html");
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page).toMatch(/Itinerary 1, day 2.*<b>1\. Hotel/s);
});

test("a calendar has an event for each stop, in UTC if the zone is known", () => {
  const calendar = write("ics", PLACES);
  expect(calendar.match(/BEGIN:VEVENT/g)).toHaveLength(3);
  expect(calendar).toContain("DTSTART:20250601T081000Z\r\nDTEND:20250601T084000Z\r\n");
});

test("a calendar with no zone keeps the times as they were typed", () => {
  expect(write("ics", PLACES, "2025-06-01T08:00Z", { hasDate: true })).toContain(
    "DTSTART:20250601T081000\r\n",
  );
});

test("a calendar needs a date", () => {
  expect(() => write("ics", PLACES, "1970-01-01T09:00Z", { hasDate: false })).toThrow(
    /start time with a date/,
  );
});

const valuesOf = (calendar, property) =>
  calendar.replaceAll("\r\n ", "").match(new RegExp(`(?<=^${property}:).*`, "gm"));

test("a place on a date keeps its UID, whatever the time and the order", () => {
  const [hotel, castle, harbour] = PLACES.map((place, at) => ({ ...place, id: place.name, lon: at / 100 }));
  const uids = (...args) => valuesOf(write("ics", ...args), "UID").sort();
  const first = uids([hotel, castle, harbour, hotel]);
  expect(new Set(first).size).toBe(4);
  expect(uids([hotel, harbour, castle, hotel], "2025-06-01T08:30Z")).toEqual(first);
  expect(uids([hotel, castle], "2025-06-02T08:00Z").filter((uid) => first.includes(uid))).toEqual([]);
  expect(first).not.toContain(uids([{ ...hotel, lat: 40 }])[0]);
});

test("alternatives share no UID", () => {
  const itineraries = [itineraryOf(PLACES), itineraryOf(PLACES)];
  expect(new Set(valuesOf(formatItineraries([{ itineraries }], "ics"), "UID")).size).toBe(6);
});

test("a calendar is stamped with when it was written", () => {
  vi.setSystemTime("2025-05-20T12:00Z");
  onTestFinished(() => vi.useRealTimers());
  expect(valuesOf(write("ics", PLACES), "DTSTAMP")).toEqual(new Array(3).fill("20250520T120000Z"));
});

test("a calendar has every position, and none with an exponent", () => {
  const places = [
    { lat: 51.4779, lon: -2.5e-7 },
    { lat: 0, lon: 32.58 },
  ];
  expect(valuesOf(write("ics", places), "GEO")).toEqual(["51.4779;0.000001", "0.000001;32.58"]);
});

test("a calendar with no event still has a component, which says why", () => {
  const calendar = formatItineraries([{ error: new InputError("far; too far") }], "ics");
  expect(valuesOf(calendar, "BEGIN")).toEqual(["VCALENDAR", "VJOURNAL"]);
  expect(valuesOf(calendar, "DESCRIPTION")).toEqual(["Query 1 cannot be met: far\\; too far"]);
  expect(calendar).toMatch(/END:VJOURNAL\r\nEND:VCALENDAR\r\n$/);
});

const HERE = { id: "50.5,12.5", lat: 50.5, lon: 12.5 };
const wordsOn = (page) => page.replace(/<(style|svg).*?<\/\1>/gs, "").replace(/<[^>]*>/g, "");

test.each([
  [PLACES, {}, "A day from Hotel: Sunday 1 June 2025"],
  [PLACES, { place: "<Leith>" }, "A day in &lt;Leith&gt;: Sunday 1 June 2025"],
  [[HERE, ...PLACES.slice(1)], {}, "A day around Castle: Sunday 1 June 2025"],
])("the page of %j with %j has the title %s", (places, options, title) =>
  expect(formatItineraries([{ itineraries: [itineraryOf(places)] }], "html", options)).toContain(
    `<h1>${title}</h1>`,
  ),
);

test("people see no coordinates for an end, and programs see no made-up name", () => {
  const places = [HERE, PLACES[1], HERE];
  expect(write("html", places)).not.toContain(HERE.id);
  expect(wordsOn(write("html", places))).toMatch(/1\. Start.*3\. Back at the start/s);
  expect(stopsIn(write("json", places))[0].name).toBeUndefined();
});

test("the page says how each leg is made, what a wait is for, and which hours are not known", () => {
  const itinerary = itineraryOf([...PLACES, { name: "Zoo" }]);
  Object.assign(itinerary.stops[1], { leg: "walk", waitMinutes: 20, waitsFor: "opening" });
  Object.assign(itinerary.stops[2], { leg: "ride", travelMinutes: 65, hoursKnown: false });
  const page = formatItineraries([{ itineraries: [itinerary] }], "html");
  expect(wordsOn(page)).toMatch(
    /walk 10 min.*wait 20 min, opens at 09:30.*ride 1 h 5 min.*Harbour.*hours not known/s,
  );
  expect(page).toContain('<span class="whole">1 h 5 min</span>');
  expect(formatItineraries([{ itineraries: [itinerary] }], "table")).toContain("not known for stop 3,");
});

test.each([
  ["html", "Left out: lodging (3)."],
  ["table", "Left out: lodging (3). Name one to have it."],
])("%s says that nothing fits, and only once %j", (format, note) => {
  const leftOut = [{ kind: "lodging", count: 3, categories: ["hotel"], remedy: "Name one to have it." }];
  const itineraries = [itineraryOf(PLACES), itineraryOf(PLACES.slice(0, 1))].map((one) => ({
    ...one,
    leftOut,
  }));
  expect(formatItineraries([{ itineraries }], format).match(/Nothing fits|Left out[^<\n]*/g)).toEqual([
    "Nothing fits",
    note,
  ]);
});

test("GeoJSON cuts a line at the date line", () => {
  const places = [
    { lon: 179, lat: 10 },
    { lon: -177, lat: 14 },
  ];
  expect(JSON.stringify(JSON.parse(write("geojson", places)).features[0].geometry)).toBe(
    '{"type":"MultiLineString","coordinates":[[[179,10],[180,11]],[[-180,11],[-177,14]]]}',
  );
});

test("GPX writes longitude 180 as -180", () => {
  expect(write("gpx", [{ lon: 180 }, { lon: 179.99999999 }]).match(/lon="[^"]*"/g)).toEqual(
    new Array(2).fill('lon="-180.0000000"'),
  );
});

test.each([
  ["csv", "=1+1", ",'=1+1,"],
  ["gpx", '<b>&"', "<name>&lt;b&gt;&amp;&quot;</name>"],
  ["html", '<b>&"', "<title>&lt;b&gt;&amp;&quot;</title>"],
  ["ics", "a;b\r\nEND:VEVENT", "SUMMARY:Start: a\\;b  END:VEVENT"],
])("a name stays text in %s", (format, name, expected) => {
  expect(write(format, [{ name }, {}])).toContain(expected);
});

test.each(FORMAT_NAMES)("no terminal escape reaches %s", (format) => {
  const text = write(format, [{ name: "\x1b[31m\x9b0m" }, {}]);
  expect([text.includes("\x1b"), text.includes("\x9b")]).toEqual([false, false]);
});

test.each(FORMAT_NAMES)("%s reports a refused request beside the answered one", (format) => {
  const error = new InputError("too far", { code: "infeasible" });
  const text = formatItineraries([{ error }, { itineraries: [itineraryOf(PLACES)] }], format);
  expect([text.includes("too far"), text.includes("Castle")]).toEqual([true, true]);
});

test("itineraries passed without their result are refused", () => {
  expect(() => formatItineraries([itineraryOf(PLACES)], "json")).toThrow("[{ itineraries }]");
});
