// The page that `bench sequences` writes, on a phone and on a desktop, in the light and in the dark.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runSequences } from "@artrip/bench";
import { beforeAll, describe, expect, test } from "vitest";
import { faintTexts, labelFaults, launchBrowser, sidewaysScroll } from "#test/browser";
import { scratch } from "#test/files";

let page;
beforeAll(async () => {
  const out = scratch();
  await runSequences({ items: 24, length: 4, steps: 15, seeds: 1, out });
  page = await (await launchBrowser()).newPage();
  await page.setContent(readFileSync(join(out, "sequences.html"), "utf8"));
});

test("has findings, a key and plots", async () => {
  for (const selector of ["#findings ~ ul li", "#key ~ dl dt", "figure svg text"])
    expect(await page.locator(selector).count()).toBeGreaterThan(1);
});

describe.each([390, 1280].flatMap((width) => ["light", "dark"].map((scheme) => [width, scheme])))(
  "at %d px in %s mode",
  (width, colorScheme) => {
    beforeAll(async () => {
      await page.setViewportSize({ width, height: 844 });
      await page.emulateMedia({ colorScheme });
    });

    test("does not scroll sideways", async () => expect(await sidewaysScroll(page)).toBe(0));
    test("has only text that can be read", async () => expect(await faintTexts(page)).toEqual([]));
    test("has no label that is clipped or covers another", async () =>
      expect(await labelFaults(page)).toEqual([]));
  },
);
