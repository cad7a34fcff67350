import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./files";
import { freePort, run, start } from "./processes";
import { tool } from "./registry";

const browsers = [];
afterAll(() => Promise.all(browsers.map((browser) => browser.close())));

/** A headless Chromium that is closed when the test file ends. */
export async function launchBrowser(args = []) {
  const executablePath =
    process.env.CHROMIUM ??
    run("sh", ["-c", "command -v chromium || command -v google-chrome"]).stdout.trim();
  const browser = await tool("playwright-core").chromium.launch({ executablePath, args });
  browsers.push(browser);
  return browser;
}

/** Serves a folder on the loopback address until the test file ends, and returns its URL. */
export async function serve(folder) {
  const port = String(await freePort());
  const sirv = join(ROOT, "node_modules/sirv-cli/bin.js");
  await start(process.execPath, [sirv, folder, "--host", "127.0.0.1", "--port", port]).says(/Local/);
  return `http://127.0.0.1:${port}/`;
}

/** The pixels by which a page scrolls sideways. */
export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The labels of a page's drawings that are clipped, or that cover another. */
export const labelFaults = (page) =>
  page.$$eval("svg", (drawings) =>
    drawings.flatMap((svg) => {
      const frame = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll("text")].map((text) => [
        text.textContent,
        text.getBoundingClientRect(),
      ]);
      const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
      return labels.flatMap(([name, box], at) => [
        ...(shared(box, frame, "left", "right") < box.width - 1 ||
        shared(box, frame, "top", "bottom") < box.height - 2
          ? [`${name} is clipped`]
          : []),
        ...labels
          .slice(0, at)
          .filter(
            ([, other]) => shared(box, other, "left", "right") > 0 && shared(box, other, "top", "bottom") > 2,
          )
          .map(([other]) => `${name} covers ${other}`),
      ]);
    }),
  );

/** The texts that are under 10 px high on the screen, or have a contrast of under 3 with what is behind them. */
export const faintTexts = (page) =>
  page.evaluate(() => {
    const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
    function luminance(colour) {
      const [red, green, blue] = channels(colour).map((value) => (value / 255) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }
    function backgroundOf(element) {
      const colour = getComputedStyle(element).backgroundColor;
      const isOpaque = (channels(colour)[3] ?? 1) > 0.9;
      return isOpaque || !element.parentElement ? colour : backgroundOf(element.parentElement);
    }
    const hasText = ({ childNodes }) =>
      [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const texts = [...(document.querySelector("main") ?? document.body).querySelectorAll("*")];
    return texts
      .filter(
        (element) => hasText(element) && element.getClientRects().length > 0 && !element.closest(".katex"),
      )
      .flatMap((element) => {
        const style = getComputedStyle(element);
        const isDrawn = element instanceof SVGElement;
        const box = element.closest(".marker")?.querySelector("rect");
        const pair = [
          isDrawn ? style.fill : style.color,
          box ? getComputedStyle(box).fill : backgroundOf(element),
        ].map(luminance);
        const scale = isDrawn ? Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b) : 1;
        const isFaint =
          Math.max(...pair) / Math.min(...pair) < 3 || scale * Number.parseFloat(style.fontSize) < 10;
        return isFaint ? element.textContent : [];
      });
  });
