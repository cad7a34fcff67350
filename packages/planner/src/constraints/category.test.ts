import { recommend, train } from "@artrip/recommenders";
import { expect, test } from "vitest";

const categories = ["Hotel", "Food:Bakery", "Food > Bar", "Food Market", ...Array(16).fill("Park")];
const pois = categories.map((category, at) => ({ id: `${at}`, category, lat: 50, lon: 4 + at / 1000 }));
const model = await train({ name: "town", pois, trips: [] });
const plan = (request) => recommend(model, { start: "0", startTime: "10:00", maxMinutes: 600, ...request });

test("a category takes in its subcategories, and no other that starts alike", () => {
  const [{ stops }] = plan({ atLeast: { food: 2 }, maxMinutes: undefined, length: 3 });
  expect(stops.map(({ id }) => id).sort()).toEqual(["0", "1", "2"]);
  expect(() => plan({ atLeast: { Food: 3 } })).toThrow("there are only 2");
});

test.each([
  [{ atLeast: "Park=3", atMost: "park=2" }, 'atLeast asks for 3 of "Park", but atMost allows 2 of "park"'],
  [{ stopFor: "Food=12:00-14:00", days: 3 }, '1 of "Food" on each of 3 days, but there are only 2'],
  [{ stopFor: "Food=12:00-13:00,Food=18:00-19:00", days: 2 }, '2 of "Food" on each of 2 days'],
])("%j is refused by counting", (request, message) => {
  expect(() => plan(request)).toThrow(message);
});
