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
