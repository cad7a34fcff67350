// The site as a reader meets it.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, serve, sidewaysScroll } from "#test/browser";
import { SAMPLE } from "#test/cities";
import { PACKAGES, withChecks } from "#test/doc-examples";
import { hasCities, ROOT, scratch } from "#test/files";
import { run, start } from "#test/processes";
import { PLAIN_ENV } from "#test/registry";

let url;
let page;
beforeAll(async () => {
  run(process.execPath, ["website/build.mjs"], { cwd: ROOT, env: { ...PLAIN_ENV, NODE_ENV: "production" } });
  url = await serve(join(ROOT, "site"));
  const browser = await launchBrowser();
  page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
});

const pagesOfSite = () =>
  readdirSync(join(ROOT, "site"), { recursive: true }).filter((file) => /(?<!404)\.html$/.test(file));
const open = async (path) => {
  await page.goto(url + path);
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
};

describe("the playground", () => {
  const requests = [];
  const repAfter = async (label) =>
    Number(await page.textContent(`#scores tr:has(td:text-is("${label}")) td:nth-child(2)`));
  const planned = () => page.frameLocator("#itinerary").locator(".stop b");

  beforeAll(async () => {
    page.context().on("request", (request) => requests.push(request));
    await open("playground.html");
  });

  test("shows the plain network's repeats", async () => {
    expect(await repAfter("no mechanism")).toBeGreaterThan(0);
    await page.waitForSelector("#maps .marker.repeat");
    expect(await page.getAttribute("progress", "value")).toBe("1");
  });

  test("has fewer with guiding and drifting", async () => {
    for (const name of ["g", "d"]) await page.check(`[name=${name}]`);
    expect(await repAfter("guiding + drifting")).toBeLessThan(await repAfter("no mechanism"));
  });

  test("has none with the ban", async () => {
    for (const name of ["a", "distinct"]) await page.check(`[name=${name}]`);
    expect(await repAfter("guiding + drifting + adapting + a ban")).toBe(0);
    await page.waitForSelector("#maps .marker.repeat", { state: "detached" });
  });

  test("says what is wrong with a file", async () => {
    await page.setInputFiles("[name=visits]", {
      name: "notes.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("a,b\n1,2\n"),
    });
    await expect.poll(() => page.textContent("#outcome"), { timeout: 30_000 }).toMatch(/notes\.csv.*column/s);
  });

  test("plans a day from the reader's files", async () => {
    for (const name of ["pois", "visits"])
      await page.setInputFiles(`[name=${name}]`, join(SAMPLE, `${name}.csv`));
    await planned().first().waitFor();
    for (const [name, value] of Object.entries({ start: "Station", end: "Harbour", length: "4" }))
      await page.fill(`[name=${name}]`, value);
    await page.click("#request button");
    await expect.poll(() => planned().last().textContent(), { timeout: 30_000 }).toBe("4. Harbour");
  });

  test("sends nothing anywhere", () => {
    expect(
      requests.filter(
        (request) =>
          request.method() !== "GET" || !request.url().startsWith(url) || request.url().includes("?"),
      ),
    ).toEqual([]);
  });
});

test.each([
  ["@artrip/drifting", "/reference/drifting/#"],
  ["--start-time", "/docs/itineraries.html"],
  ["held-out", "/docs/bench.html"],
  ["installing", "/#installing"],
  ["distinct: true", "/docs/mechanisms.html#ban-repeats-instead"],
])("a search for %s finds %s among its first results", async (words, link) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await open("");
  await page.click("#local-search button");
  await page.fill("#localsearch-input", words);
  await page.waitForSelector("a.result");
  const links = await page.$$eval("a.result", (results) =>
    results.slice(0, 5).map((result) => result.getAttribute("href")),
  );
  expect(links.join(" ")).toContain(link);
  expect(errors).toEqual([]);
});

describe("every page", () => {
  const seen = [];

  beforeAll(async () => {
    for (const path of pagesOfSite()) {
      await page.setViewportSize({ width: 1280, height: 900 });
      await open(path);
      const found = await page.evaluate(async () => {
        const copied = [];
        for (const button of document.querySelectorAll(".language-js button.copy")) {
          button.click();
          copied.push(await navigator.clipboard.readText());
        }
        const tables = [...document.querySelectorAll("main table")];
        return {
          copied,
          titles: document.querySelectorAll("h1").length,
          clipped: tables
            .filter((table) => table.scrollWidth > table.clientWidth + 1)
            .map((table) => table.rows[0].textContent),
        };
      });
      await page.setViewportSize({ width: 390, height: 844 });
      seen.push({ path, ...found, scroll: await sidewaysScroll(page) });
    }
  });

  test("has one title", () => {
    expect(seen.filter(({ titles }) => titles !== 1).map(({ path }) => path)).toEqual([]);
  });

  test("shows its tables whole at 1280 px", () => {
    expect(seen.flatMap(({ path, clipped }) => clipped.map((head) => `${path}: ${head}`))).toEqual([]);
  });

  test("does not scroll sideways at 390 px", () => {
    expect(seen.filter(({ scroll }) => scroll > 0).map(({ path }) => path)).toEqual([]);
  });

  test("keeps a table's first column in view", async () => {
    await open("docs/results.html");
    const shifts = await page.$$eval("main table", (tables) =>
      tables.map((table) => {
        table.scrollLeft = 100;
        return table.rows[1].cells[0].getBoundingClientRect().left - table.getBoundingClientRect().left;
      }),
    );
    expect(Math.min(...shifts)).toBeGreaterThan(-1);
  });

  test.skipIf(!hasCities)("has examples that run as its Copy button gives them", async () => {
    const app = scratch({ "package.json": '{ "private": true }' });
    const wanted = [...PACKAGES.map((name) => `@artrip/${name}`), "@tensorflow/tfjs@4.22.0"];
    run(process.execPath, ["scripts/install-into.mjs", app, ...wanted], { cwd: ROOT, env: PLAIN_ENV });

    // The files in examples/ have tests of their own, which give them their arguments.
    const waiting = seen
      .filter(({ path }) => !path.startsWith("examples/"))
      .flatMap(({ path, copied }) => copied.map((code) => ({ path, code })));
    expect(waiting.length).toBeGreaterThan(100);
    const failures = [];
    // Two run at once, each in a folder of its own, since examples write files.
    async function work(cwd) {
      for (const folder of [join(ROOT, "examples"), SAMPLE]) cpSync(folder, cwd, { recursive: true });
      for (let example = waiting.pop(); example; example = waiting.pop()) {
        writeFileSync(join(cwd, "copied.mjs"), withChecks(example.code));
        const running = start(process.execPath, ["copied.mjs"], { cwd, env: PLAIN_ENV });
        if ((await running.exited) !== 0)
          failures.push(`${example.path}: ${/^\w*Error.*/m.exec(running.output) ?? running.output}`);
      }
    }
    await Promise.all(["first", "second"].map((name) => work(join(app, name))));
    expect(failures).toEqual([]);
  });
});

test("a guide links to the functions and flags that it names", () => {
  const guide = (name) => readFileSync(join(ROOT, `site/docs/${name}.html`), "utf8");
  expect(guide("mechanisms")).toContain('<a href="/reference/drifting/functions/driftingLoss.html"><code>');
  expect(guide("itineraries")).toContain('<a href="/reference/cli/#artrip-recommend"><code>--start-time');
});
