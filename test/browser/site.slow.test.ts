// The site as a reader meets it.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findLoop } from "@artrip/penalties/stream";
import { beforeAll, describe, expect, test } from "vitest";
import { faintTexts, launchBrowser, serve, sidewaysScroll } from "#test/browser";
import { SAMPLE } from "#test/cities";
import { PACKAGES, withChecks } from "#test/doc-examples";
import { hasData, ROOT, scratch } from "#test/files";
import { run, start } from "#test/processes";
import { PLAIN_ENV } from "#test/registry";

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1280, height: 900 };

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
  const SOON = { timeout: 30_000 };
  const textOf = (selector) => expect.poll(() => page.textContent(selector), SOON);
  const repeatsWith = async (label) =>
    Number.parseInt(await page.textContent(`#scores tr:has(td:text-is("${label}")) td:nth-child(2)`), 10);
  const planned = () => page.frameLocator("#itinerary").locator(".stop b");
  const csv = (name, content) => ({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
  const giveVisits = (file) => page.setInputFiles("[name=visits]", file);
  const logOf = (header, rowOf) =>
    [header, ...[..."abcd"].flatMap((user) => [0, 1, 2].map((stop) => rowOf(user, stop)))].join("\n");

  beforeAll(async () => {
    page.context().on("request", (request) => requests.push(request));
    await page.setViewportSize(PHONE);
    await open("playground.html");
  });

  test("opens on a repeat, with its boxes and its figures, all on a phone's first screen", async () => {
    await page.waitForSelector("#map .marker.repeat");
    for (const selector of ["#map .marker.repeat", "#mechanisms"]) {
      const { y, height } = await page.locator(selector).first().boundingBox();
      expect(y + height).toBeLessThan(PHONE.height);
    }
    expect(await page.getAttribute("progress", "value")).toBe("1");
  });

  test("has fewer with guiding and drifting, and says so beside the boxes", async () => {
    for (const name of ["g", "d"]) await page.check(`[name=${name}]`);
    const [before, after] = [await repeatsWith("no mechanism"), await repeatsWith("drifting + guiding")];
    expect(after).toBeLessThan(before);
    await textOf("#status").toContain(`Repeats: ${before}% → ${after}%`);
  });

  test("has none with the ban", async () => {
    for (const name of ["a", "distinct"]) await page.check(`[name=${name}]`);
    expect(await repeatsWith("drifting + adapting + guiding + a ban")).toBe(0);
    await page.waitForSelector("#map .marker.repeat", { state: "detached" });
  });

  test.each([
    ["A story that loops", /^A loop/],
    ["A list that counts", /^A loop/],
    ["A right answer", /^No loop/],
  ])("judges the sample %s", async (name, verdict) => {
    await page.click(`#samples >> text=${name}`);
    await textOf("#verdict").toMatch(verdict);
  });

  test("marks where a pasted text would be stopped, and keeps it text", async () => {
    const text = `<img src=x> Dear Ann, ${"thank you so much for the lovely present that you sent. ".repeat(9)}`;
    const { start, end } = findLoop(text);
    await page.fill("#pasted", text);
    expect(await page.textContent("#marked mark")).toBe(text.slice(start, end));
    expect(await page.textContent("#marked del")).toBe(text.slice(end));
    expect(await page.locator("#marked img").count()).toBe(0);
  });

  test.each([
    ["a column", logOf("user,where", (user, stop) => `${user},p${stop}`), "columns.poi", "where"],
    [
      "an encoding",
      Buffer.from(
        logOf("user,poi", (user, stop) => `${user},café ${stop}`),
        "latin1",
      ),
      "encoding",
      "windows-1252",
    ],
    [
      "an order of dates",
      logOf("user,poi,time", (user, stop) => `${user},p${stop},01/02/2024 1${stop}:00`),
      "dateFormat",
      "dmy",
    ],
  ])("offers %s where the command would name a flag", async (_, content, name, value) => {
    await giveVisits(csv(`${name}.csv`, content));
    await page.waitForSelector(`[name="${name}"]`);
    expect(await page.textContent("#outcome")).not.toMatch(/--|Learn/);
    await page.selectOption(`[name="${name}"]`, value);
    await textOf("#outcome").toBe(`Learned from 4 trips among 3 places in ${name}.csv.`);
  });

  test("shows the reader's warnings", async () => {
    await giveVisits(csv("holes.csv", `${logOf("user,poi", (user, stop) => `${user},p${stop}`)}\n,p1`));
    await page.check("[name=skipBadRows]");
    await textOf("#warnings").toMatch(/left out of holes\.csv: 1\..*line 14.*no time column/s);
  });

  test.each([
    ["small", logOf("user,poi", (user, stop) => `${user},p${stop}`), /^Learned from 4 trips/],
    ["wrong", "a,b\n1,2\n", /^wrong\.csv has no column/],
  ])(
    "shows only a %s file that is chosen while a large one is being read",
    async (name, content, outcome) => {
      const rows = Array.from({ length: 300_000 }, (_, at) => `u${at >> 2},p${(at * at + (at >> 2)) % 997}`);
      const started = page.waitForEvent("worker");
      await giveVisits(csv("large.csv", `user,poi\n${rows.join("\n")}`));
      const closed = (await started).waitForEvent("close");
      await page.waitForTimeout(300);
      expect(await page.textContent("#outcome")).toBe("Learning from large.csv…");
      await giveVisits(csv(`${name}.csv`, content));
      await textOf("#outcome").toMatch(outcome);
      // With its worker gone, the large file has no way left to answer.
      await closed;
      expect(await page.textContent("#outcome")).toMatch(outcome);
    },
  );

  test("plans a day from two files that are dropped together", async () => {
    const files = ["pois.csv", "visits.csv"].map((name) => [name, readFileSync(join(SAMPLE, name), "utf8")]);
    const dataTransfer = await page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, content] of files) transfer.items.add(new File([content], name));
      return transfer;
    }, files);
    await page.dispatchEvent(".drop", "drop", { dataTransfer });
    await textOf("#outcome").toMatch(/^Learned .* visits\.csv/);
    for (const [name, value] of Object.entries({ start: "Station", end: "Harbour", length: "4" }))
      await page.fill(`[name=${name}]`, value);
    await page.click("#request button");
    await expect.poll(() => planned().last().textContent(), SOON).toBe("4. Harbour");
  });

  test.each([1280, 390])("shows the whole itinerary after a change to %d px", async (width) => {
    await page.setViewportSize({ ...PHONE, width });
    const slack = () =>
      page.$eval("#itinerary", ({ clientWidth, clientHeight, contentDocument: { documentElement: inner } }) =>
        Math.max(Math.abs(inner.offsetHeight - clientHeight), inner.scrollWidth - clientWidth),
      );
    await expect.poll(slack).toBeLessThan(2);
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test("follows the site's dark switch, itinerary and all", async () => {
    const isLight = () =>
      planned()
        .first()
        .evaluate((stop) => getComputedStyle(stop).color.match(/\d+/)[0] > 128);
    const flip = () => page.dispatchEvent(".VPSwitchAppearance", "click");
    expect(await isLight()).toBe(false);
    await flip();
    await expect.poll(isLight).toBe(true);
    await expect.poll(() => faintTexts(page)).toEqual([]);
    await flip();
  });

  test("lets a file be removed", async () => {
    await page.click("[aria-label='Remove the places']");
    await expect.poll(() => planned().first().textContent(), SOON).toMatch(/^1\. p\d+/);
    await page.click("[aria-label='Remove the visits']");
    expect([await page.textContent("#outcome"), await page.isVisible("#itinerary")]).toEqual(["", false]);
  });

  test("sends nothing anywhere", () => {
    expect(
      requests.filter(
        (request) =>
          request.method() !== "GET" || !request.url().startsWith(url) || request.url().includes("?"),
      ),
    ).toEqual([]);
  });

  test("says so if its worker does not load", async () => {
    await page.context().route("**/worker-*.js", (route) => route.abort());
    await open("playground.html");
    await giveVisits(join(SAMPLE, "visits.csv"));
    for (const selector of ["#status", "#outcome"]) await textOf(selector).toContain("did not load");
    await page.context().unrouteAll();
    await page.setViewportSize(DESKTOP);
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

test("a search says whose each export is", async () => {
  await open("");
  await page.click("#local-search button");
  await page.fill("#localsearch-input", "repetitionProcessor");
  for (const host of ["transformers", "web-llm"])
    await page.waitForSelector(
      `a.result[href*="${host}/"][aria-label*="repetitionProcessor() in @artrip/penalties/${host}"]`,
    );
});

describe("every page", () => {
  const seen = [];

  beforeAll(async () => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const path of pagesOfSite()) {
      await page.setViewportSize(DESKTOP);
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
      await page.setViewportSize(PHONE);
      seen.push({ path, ...found, scroll: await sidewaysScroll(page), faint: await faintTexts(page) });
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

  test("can be read in dark mode", async () => {
    expect(await page.getAttribute("html", "class")).toContain("dark");
    expect(seen.flatMap(({ path, faint }) => faint.map((text) => `${path}: ${text}`))).toEqual([]);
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

  test.skipIf(!hasData())("has examples that run as its Copy button gives them", async () => {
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

test("the site has the licences of what it bundles, and the LGPL's library in a file of its own", () => {
  const notices = readFileSync(join(ROOT, "site/licences.txt"), "utf8");
  expect(notices).toMatch(
    /^opening_hours .*LGPL.*\n.*\nSource: https:.*\n\nGNU LESSER GENERAL PUBLIC LICENSE/m,
  );
  for (const name of ["vue", "katex", "comlink", "@tensorflow/tfjs-core"])
    expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("a bundled copy of munkres");
  expect(
    readdirSync(join(ROOT, "site/assets")).filter((file) => file.startsWith("opening_hours")),
  ).toHaveLength(1);
});
