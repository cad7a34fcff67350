import { createRequire } from "node:module";
import { InputError } from "@artrip/core";

/** Loads a large or seldom needed package, which is looked for in the user's project as well as beside this one. */
export function optionalPackage(name: string, neededBy: string) {
  const require = createRequire(import.meta.url);
  try {
    return require(require.resolve(name, { paths: [process.cwd(), ...(require.resolve.paths(name) ?? [])] }));
  } catch (error) {
    throw new InputError(
      `${neededBy} needs ${name}, which could not be loaded (${(error as Error).message.split("\n")[0]}). ` +
        `Run "npm install ${name}", or set NODE_PATH to a node_modules folder that has it.`,
      { code: "missing-package", field: "model" },
    );
  }
}

export const transformers = () => optionalPackage("@huggingface/transformers", "A language model");
