import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, type MechanismFactories, type Method } from "@artrip/core";
import { badFile, conflict } from "@artrip/core/internal";
import { loadMethod, METHOD_NAMES } from "@artrip/recommenders";
import { REPEAT_ENDS, repeatEnds } from "./controls";
import type { Settings } from "./job";
import { additionsIn, nameIn } from "./recipes";

/** What a plug-in module exports: one of these, or both. */
export interface Plugin {
  /**
   * Methods by name. Each is made from the bench's `--epochs`, `--batch-size`, `--feed-forward` and `--personalize`,
   * and from any settings in its recipe, as in `NAME:depth=3`.
   */
  methods?: Record<string, (settings: Settings) => Method | Promise<Method>>;
  /** Mechanism factories by name, for recipes such as `transformer+NAME`. */
  mechanisms?: MechanismFactories;
}

export interface Registry {
  /** A method for each plugged-in recommender, and one on each backbone for each plugged-in mechanism. */
  added: string[];
  load(name: string, settings: Settings): Promise<Method>;
}

async function importPlugin(file: string): Promise<Plugin> {
  if (!existsSync(file)) throw badFile(`The plug-in ${file} does not exist.`, "plugins");
  const module = await import(pathToFileURL(resolve(file)).href).catch((error: Error) => {
    throw badFile(`The plug-in ${file} could not be loaded: ${error.message}`, "plugins");
  });
  const { methods, mechanisms } = { ...module.default, ...module };
  const factories = Object.values({ ...methods, ...mechanisms });
  if (factories.length === 0 || factories.some((factory) => typeof factory !== "function")) {
    throw badFile(
      `The plug-in ${file} must export "methods" or "mechanisms": an object of factory functions.`,
      "plugins",
    );
  }
  const taken = Object.keys(methods ?? {}).find((name) => [...METHOD_NAMES, REPEAT_ENDS].includes(name));
  if (taken)
    throw conflict(
      `The plug-in ${file} names a method "${taken}", which exists. Choose another name.`,
      "plugins",
    );
  return { methods, mechanisms };
}

export async function registryOf(files: readonly string[]): Promise<Registry> {
  const plugins = await Promise.all(files.map(importPlugin));
  const methods: Required<Plugin>["methods"] = Object.assign({}, ...plugins.map((plugin) => plugin.methods));
  const mechanisms: MechanismFactories = Object.assign({}, ...plugins.map((plugin) => plugin.mechanisms));
  return {
    added: [
      ...Object.keys(methods),
      ...Object.keys(mechanisms).flatMap((name) => [`transformer+${name}`, `rnn+${name}`]),
    ],
    async load(name, settings) {
      if (name === REPEAT_ENDS) return repeatEnds();
      const own = [name, nameIn(name)].find((key) => Object.hasOwn(methods, key));
      if (own === undefined) return loadMethod(name, { ...settings, mechanisms });
      if (own === name) return methods[own](settings);
      const given = additionsIn(name);
      if (given.mechanisms.length > 0)
        throw new InputError(`The plug-in's method ${own} takes no mechanisms, as in "${name}".`, {
          field: "methods",
        });
      return methods[own]({ ...settings, ...given.settings });
    },
  };
}

const IMPORTED_FILE = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"']+)["']/g;

/** The text of each plug-in and of the files that it imports by relative path. */
export function pluginSources(files: readonly string[]): string[] {
  const sources = new Map<string, string>();
  function visit(file: string): void {
    if (sources.has(file)) return;
    const source = readFileSync(file, "utf8");
    sources.set(file, source);
    for (const [, path] of source.matchAll(IMPORTED_FILE)) {
      try {
        visit(createRequire(file).resolve(path));
      } catch {
        // The plug-in did load, so this match was only a comment or a string.
      }
    }
  }
  for (const file of files) visit(resolve(file));
  return [...sources.values()];
}
