import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inject } from "vitest";
import { ROOT, scratch } from "./files";
import { freePort, run, start } from "./processes";

export const TOOLS = join(ROOT, "test/tools/node_modules");
export const tool = createRequire(join(TOOLS, "_"));
export const nodeOf = (version) => join(TOOLS, `node${version}/bin/node`);

/** What a user's shell would have: none of the variables that pnpm and vitest set. */
export const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH|VITEST)/i.test(name),
  ),
);

export const npm = (cwd, ...args) =>
  run("npm", [...args, "--no-audit", "--no-fund"], { cwd, env: PLAIN_ENV });

/** Publishes every package to a Verdaccio that serves only our scope. Returns what makes an empty app that uses it. */
export async function publish() {
  const address = `127.0.0.1:${await freePort()}`;
  const config = `storage: ${inject("storage")}\nweb: { enable: false }\npackages:\n  "@artrip/*": { access: $all, publish: $all }\n`;
  const cwd = scratch({ "config.yaml": config });
  const server = start(
    process.execPath,
    [join(TOOLS, "verdaccio/bin/verdaccio"), "--config", "config.yaml", "--listen", address],
    { cwd },
  );
  await server.says(/http address/);

  const npmrc = `@artrip:registry=http://${address}/\n//${address}/:_authToken=anonymous\n`;
  writeFileSync(join(cwd, "npmrc"), npmrc);
  const env = { ...PLAIN_ENV, npm_config_userconfig: join(cwd, "npmrc") };
  if (!existsSync(join(inject("storage"), "@artrip")))
    run("pnpm", ["--recursive", "publish", "--no-git-checks", "--registry", `http://${address}/`], {
      cwd: ROOT,
      env,
    });
  return () => scratch({ ".npmrc": npmrc, "package.json": '{ "private": true }' });
}

/** The tarball that {@link publish} stored for a package. */
export function tarballOf(name) {
  const folder = join(inject("storage"), "@artrip", name);
  return join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(".tgz")),
  );
}
