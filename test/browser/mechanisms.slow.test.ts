import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, serve } from "#test/browser";
import { ROOT, scratch } from "#test/files";
import { expectClose, golden } from "#test/tensors";

const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");
const SOFTWARE_GPU = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  // On a busy machine, compiling a shader can take long enough to look like a hang.
  "--disable-gpu-watchdog",
];

let open;
let onCpu;
beforeAll(async () => {
  const folder = scratch({ "index.html": '<script src="page.js"></script>' });
  const entryPoints = [join(ROOT, "test/browser/mechanisms-page.mjs")];
  esbuild.buildSync({ entryPoints, bundle: true, outfile: join(folder, "page.js") });
  const [browser, url] = await Promise.all([launchBrowser(SOFTWARE_GPU), serve(folder)]);
  open = async (...settings) => {
    const page = await browser.newPage();
    await page.goto(url);
    return { page, bits: await page.evaluate((given) => globalThis.start(...given), settings) };
  };
  onCpu = await (await open("cpu")).page.evaluate(() => globalThis.padded());
});

describe.each([
  ["webgl", 32, {}, 1e-4],
  ["webgl", 16, { WEBGL_FORCE_F16_TEXTURES: true }, 2e-2],
  ["webgpu", 32, {}, 1e-4],
])("%s with %d-bit floats", (backend, precision, flags, tolerance) => {
  let page;
  let bits;
  beforeAll(async () => {
    ({ page, bits } = await open(backend, flags));
  });

  function requireBackend({ skip }) {
    skip(backend === "webgpu" && !bits, "This Chromium has no software adapter for WebGPU.");
    expect(bits).toBe(precision);
  }

  test("gives the golden values", async (context) => {
    requireBackend(context);
    const found = await page.evaluate((values) => globalThis.equations(values), golden);
    const expected = [
      golden.guiding.guided,
      golden.drifting.map(({ loss, gradient }) => [loss, gradient]),
      golden.adapting.map(({ probabilities }) => probabilities),
    ];
    expectClose([found.guided, found.drifting, found.adapting], expected, tolerance);
  });

  test("agrees with the cpu backend under padding and a ban", async (context) => {
    requireBackend(context);
    expectClose(
      Object.values(await page.evaluate(() => globalThis.padded())),
      Object.values(onCpu),
      tolerance,
    );
  });
});
