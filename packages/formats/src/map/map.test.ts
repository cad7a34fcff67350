import { routeMap } from "@artrip/formats";
import fc from "fast-check";
import { expect, test } from "vitest";

const place = (id, lat = 0, lon = 0) => ({ id, lat, lon });
const mapOf = (...routes) =>
  routeMap(
    [],
    routes.map((stops, at) => ({ label: `Route ${at}`, stops })),
  );
const boxesIn = (svg) =>
  [...svg.matchAll(/<rect x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/g)].map((box) =>
    box.slice(1).map(Number),
  );
const [a, b, c] = [place("a"), place("b", 0.01), place("c", 0, 0.01)];

test("markers never cover each other, and every leg is drawn", () => {
  const degrees = fc.oneof(fc.constant(0), fc.double({ min: 0, max: 0.02, noNaN: true }), fc.constant(40));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(degrees, degrees), { minLength: 2, maxLength: 60, size: "max" }),
      (points) => {
        const svg = mapOf(points.map(([lat, lon], at) => place(`p${at}`, lat, lon)));
        const boxes = boxesIn(svg);
        const covers = ([x, y, width, height], [x2, y2, width2, height2]) =>
          x < x2 + width2 && x2 < x + width && y < y2 + height2 && y2 < y + height;
        expect(boxes).toHaveLength(points.length);
        expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => covers(box, other)))).toEqual([]);
        expect(svg.match(/class="leg"/g)).toHaveLength(points.length - 1);
      },
    ),
    { numRuns: 40, seed: 0 },
  );
});

test("a repeated stop is marked, with each of its positions", () => {
  expect(mapOf([a, b, b, c])).toMatch(/marker repeat.*>2,3<.*2,3\. b \(repeated\)/);
});

test("the end of a round trip is no repeat", () => {
  expect(mapOf([a, b, a])).not.toContain("repeat");
});

test("routes differ in their dashes", () => {
  expect(new Set(mapOf([a, b], [a, c]).match(/stroke-dasharray="[^"]*"/g)).size).toBe(2);
});

test("a long name is wrapped and not cut", () => {
  const name = "The Very Long Name of a Museum ".repeat(5).trim();
  const lines = mapOf([{ ...a, name }, b]).match(/(?<=<text x="10.0"[^>]*>)[^<]*/g);
  expect(lines.join(" ")).toBe(`1. ${name} 2. b`);
});

test("a far stop is put at the edge and named", () => {
  expect(mapOf([a, b, place("far", 0, 3.6), c])).toContain("3. far (off the map, 399 km away)");
});

test("places on both sides of the date line are neighbours", () => {
  const [[west], [east]] = boxesIn(mapOf([place("west", 0, 179.99), place("east", 0, -179.99)]));
  expect(east).toBeGreaterThan(west);
});

test("there is no map without coordinates", () => {
  expect(mapOf([{ id: "a" }, { id: "b" }])).toBeUndefined();
});
