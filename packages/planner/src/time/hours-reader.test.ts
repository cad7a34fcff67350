import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterEach, expect, test, vi } from "vitest";
import { hasHolidays } from "./hours-library";
import { hoursAreUnknown, hoursOf, loadOpeningHours } from "./hours-reader";
import { statesOf } from "./states";
import { regionNamed } from "./whereabouts";

const PLACES = {
  nowhere: {},
  Munich: { lat: 48.137, lon: 11.575 },
  Glasgow: { lat: 55.86, lon: -4.25 },
  London: { lat: 51.5, lon: -0.12 },
  Oslo: { lat: 59.912, lon: 10.752 },
  Tromsø: { lat: 69.65, lon: 18.96 },
  Sydney: { lat: -33.87, lon: 151.21 },
  Seoul: { lat: 37.57, lon: 126.98 },
};

/** One day's openings, in minutes since its midnight. */
async function minutesOpen(openingHours, place, date, country) {
  const pois = [{ id: "a", openingHours, ...PLACES[place] }];
  await loadOpeningHours(pois);
  const midnight = Date.parse(date) / 60_000;
  const region = country && regionNamed(country, hasHolidays);
  return hoursOf(
    pois,
    0,
    { hasDate: true },
    region,
  )(midnight, midnight + 1440)
    .filter(([, until]) => until > midnight)
    .map((span) => span.map((minutes) => Math.max(0, minutes - midnight)));
}
const clockOf = (minutes) => new Date(60_000 * minutes).toISOString().slice(11, 16);
const openings = async (...args) =>
  (await minutesOpen(...args)).map((span) => span.map(clockOf).join("-")).join() || "closed";

afterEach(() => vi.unstubAllEnvs());

const MONDAY = "2027-04-12";

test.each([
  ['Tu-Su 10:00-18:00 || "by appointment"', "nowhere", MONDAY, "closed"],
  ['Tu-Fr 10:00-18:00; Mo "by appointment"', "nowhere", MONDAY, "closed"],
  ["Mo 10:00-18:00 unknown", "nowhere", MONDAY, "closed"],
  ['Apr-Oct 10:00-17:00; Nov-Mar "closed for winter"', "nowhere", "2027-01-15", "closed"],
  ['Mo-Fr 09:00-17:00 open "not on PH"', "nowhere", MONDAY, "09:00-17:00"],
  ['09:00-12:00 open "tours", 12:00-17:00', "nowhere", MONDAY, "09:00-17:00"],
  ["18:00+", "nowhere", MONDAY, "18:00-21:00"],
  ["Su 23:00+", "nowhere", MONDAY, "00:00-02:00"],
  ["10:00-18:00+", "nowhere", MONDAY, "10:00-18:00"],
  ["Mo-Su 10:00-18:00; Su[1],PH off", "nowhere", "2027-04-04", "closed"],
  ["Mo-Su 10:00-18:00; Su[1],PH off", "nowhere", "2027-04-11", "10:00-18:00"],
  ["Mo-Su 10:00-18:00; Dec 25,PH off", "nowhere", "2027-12-25", "closed"],
  ["Mo-Su 10:00-18:00; PH, Dec 24 off", "Munich", "2027-05-06", "closed"],
  ["Mo-Su 10:00-18:00; Dec 25,PH off", "Munich", MONDAY, "10:00-18:00"],
  ["Mo-Sa 09:00-18:00; PH off", "Munich", "2027-12-25", "closed"],
  ["Mo-Sa 09:00-18:00; PH off", "Munich", "2027-12-23", "09:00-18:00"],
  ["09:00-18:00; PH off", "Glasgow", "2027-11-30", "closed"],
  ["09:00-18:00; PH off", "London", "2027-11-30", "09:00-18:00"],
  ["09:00-18:00; PH off", "Seoul", MONDAY, "09:00-18:00"],
  ["09:00-18:00; PH,SH off", "London", "2027-03-26", "closed"],
  ["09:00-18:00; SH off", "nowhere", "2027-07-12", "09:00-18:00"],
  ["sunrise-sunset", "nowhere", MONDAY, "06:00-18:00"],
  ["sunrise-sunset", "Tromsø", "2027-12-15", "closed"],
])("%s in %s on %s: %s", async (hours, place, date, expected) =>
  expect(await openings(hours, place, date)).toBe(expected),
);

test.each(["de/Bayern", "DE/bayern", "de/BY", "de/baden wurttemberg"])("%s keeps Epiphany", async (country) =>
  expect(await openings("09:00-18:00; PH off", "Munich", "2027-01-06", country)).toBe("closed"),
);

test("a state's school holidays count, in the years for which they are known", async () => {
  const on = (date) => openings("09:00-18:00; SH off", "Munich", date, "de/BY");
  expect([await on("2026-08-20"), await on("2026-07-01"), await on("2060-07-01")]).toEqual([
    "closed",
    "09:00-18:00",
    "09:00-18:00",
  ]);
});

test.each([
  ["de/Bavaria", "Bayern (BY)"],
  ["gb", "Scotland (SCT)"],
  ["jp/Tokyo", 'give "jp"'],
  ["zz", "two letters"],
])("the country %s is refused with %s", (country, advice) =>
  expect(openings("24/7", "nowhere", MONDAY, country)).rejects.toThrow(advice),
);

test.each(["UTC", "America/Los_Angeles", "Pacific/Auckland"])(
  "the sun keeps the place's own clock on a machine in %s",
  async (zone) => {
    vi.stubEnv("TZ", zone);
    for (const [place, date, rise, set] of [
      ["Oslo", "2027-12-15", 9 * 60 + 13, 15 * 60 + 11],
      ["Oslo", "2027-06-21", 3 * 60 + 54, 22 * 60 + 44],
      ["Sydney", "2027-12-21", 5 * 60 + 41, 20 * 60 + 5],
    ]) {
      const [[opens, closes]] = await minutesOpen("sunrise-sunset", place, date);
      expect(Math.max(Math.abs(opens - rise), Math.abs(closes - set)), `${place} ${date}`).toBeLessThan(5);
    }
  },
);

test("a place is open by the midnight sun", async () => {
  const [[opens, closes]] = await minutesOpen("sunrise-sunset", "Tromsø", "2027-06-21");
  expect(closes - opens).toBeGreaterThan(18 * 60);
});

test("hours that cannot be read are reported, and are not known", async () => {
  const pois = [
    { id: "a", openingHours: "24/7" },
    { id: "b", name: "Bar", openingHours: "Su 17:-22:00" },
    { id: "c" },
  ];
  expect(await loadOpeningHours(pois, { locate: (id) => `row ${id}` })).toEqual([
    expect.stringContaining('row b: The opening hours "Su 17:-22:00" of "Bar" cannot be read'),
  ]);
  expect([0, 1, 2].map((poi) => hoursAreUnknown(pois, poi))).toEqual([false, true, true]);
});

test("the table of states is the library's own", () => {
  const path = createRequire(import.meta.url)
    .resolve("opening_hours")
    .replace(/\.js$/, ".esm.mjs.map");
  const { sources, sourcesContent } = JSON.parse(readFileSync(path, "utf8"));
  const holidays = sourcesContent[sources.findIndex((name) => name.includes("generated-openholidays"))];
  const countries = holidays.split(/^export const /m).slice(1);
  expect(countries.length).toBeGreaterThan(50);
  for (const source of countries) {
    const [country] = /^\w+/.exec(source);
    const definition = new Function(`const ${source}; return ${country}`)();
    const states = Object.entries(definition).filter(([, state]) => state._state_code);
    expect(statesOf(country)).toEqual(states.map(([name, state]) => ({ code: state._state_code, name })));
  }
});
