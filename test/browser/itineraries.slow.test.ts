// The page that `recommend --format html` writes, on a phone and on paper.

import { beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, sidewaysScroll } from "#test/browser";
import { artrip, hasData } from "#test/files";

/** A4 at 96 pixels to the inch, less the usual margins. */
const PAPER = { width: 718, height: 1047 };

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe.skipIf(!hasData()).each([
  // POI 26 has Tokyo's coordinates.
  ["osaka", 8, "--start 1 --end 20 --include 26"],
  ["edinburgh", 20, "--start 1 --end 9"],
])("%s with %d stops", (city, length, flags) => {
  let page;
  const boxesOf = (selector) =>
    page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  beforeAll(async () => {
    const { stdout, stderr, status } = artrip(
      `recommend --city ${city} --length ${length} ${flags} --start-time 09:00 --format html`,
    );
    expect(status, stderr).toBe(0);
    page = await (await launchBrowser()).newPage({ viewport: { width: 390, height: 844 } });
    await page.setContent(stdout);
  });

  test("fits a phone", async () => {
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test("has times in its first column", async () => {
    expect(await page.textContent("tbody tr:nth-child(2) td")).toMatch(/^\d\d:\d\d/);
  });

  test("breaks no duration across lines", async () => {
    const lines = await page.$$eval(".whole", (all) => all.map((one) => one.getClientRects().length));
    expect(new Set(lines)).toEqual(new Set([1]));
  });

  test("has no marker that covers another", async () => {
    const boxes = await boxesOf(".marker rect");
    expect(boxes).toHaveLength(length);
    expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)))).toEqual([]);
  });

  test("draws every leg", async () => {
    const lengths = await page.$$eval(".leg", (legs) => legs.map((leg) => leg.getTotalLength()));
    expect(lengths.filter((pixels) => pixels > 30)).toHaveLength(length - 1);
  });

  test("numbers its map as it does its table", async () => {
    const onMap = await page.$$eval(".marker", (markers) =>
      markers.map(
        (marker) =>
          `${marker.querySelector("text").textContent}. ${marker.querySelector("title").textContent}`,
      ),
    );
    expect(onMap).toEqual(await page.locator(".stop b").allTextContents());
  });

  test("is dark in dark mode", async () => {
    await page.emulateMedia({ colorScheme: "dark" });
    const colours = await page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector("svg > rect")).color,
    ]);
    expect(colours).toEqual(["rgb(13, 17, 23)", "rgb(22, 27, 34)"]);
  });

  test("prints whole, on white", async () => {
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    await page.setViewportSize(PAPER);
    const boxes = await boxesOf("tr, svg");
    expect(boxes.filter(({ right, height }) => right > PAPER.width || height > PAPER.height)).toEqual([]);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      "rgb(255, 255, 255)",
    );
  });
});
