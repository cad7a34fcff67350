// What ties predictions that were made elsewhere to the folds that they were made on.

import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Dataset, hasMiddle, InputError, stopsOf } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import type { DataOptions } from "../options";
import { tripLabels } from "../predictions";
import type { Results } from "../results";
import type { SplitOptions } from "../splits";
import { checksumOf } from "../version";

export const MANIFEST = "manifest.json";

/** What an export, or a run of the bench, says of its folds. */
export interface Manifest extends SplitOptions {
  path: string;
  personalize: boolean;
  /** `trips` counts those that are tested. A run's results have no `tripsChecksum`. */
  datasets: { name: string; trips: number; tripsChecksum?: string }[];
  /** Only a run's results have these two. */
  failures: Results["failures"];
  unconfirmed: string[];
}

const entryFor = (dataset: Dataset) => ({
  name: dataset.name,
  trips: dataset.trips.filter(hasMiddle).length,
  tripsChecksum: checksumOf(
    JSON.stringify([
      tripLabels(dataset),
      dataset.trips.map((trip) => stopsOf(trip).map((poi) => dataset.pois[poi].id)),
    ]),
  ),
});

/** The text of an export's manifest. It is laid out as that part of `results.json` is. */
export function manifestOf(
  datasets: Dataset[],
  settings: SplitOptions & { personalize: boolean },
  seeds: number[],
): string {
  return `${JSON.stringify({ format: 1, settings, seeds, datasets: datasets.map(entryFor) }, null, 2)}\n`;
}

async function readManifest(path: string): Promise<Manifest> {
  try {
    const { settings, datasets, failures = [], unconfirmed = [] } = JSON.parse(await readFile(path, "utf8"));
    const { split, folds, personalize = false } = settings;
    if (!split || !folds || !datasets.every(({ name }: Dataset) => name))
      throw new Error("it lacks the folds");
    return { path, split, folds, personalize, datasets, failures, unconfirmed };
  } catch (cause) {
    throw new InputError(
      `${path} cannot be read as a manifest. Name the ${MANIFEST} that bench export wrote.`,
      {
        code: "bad-file",
        field: "manifest",
        cause,
      },
    );
  }
}

/** The bench's own predictions have their run's results. Others have the manifest that is named, or one beside them. */
export async function manifestFor(file: string, named: string | undefined): Promise<Manifest | undefined> {
  const [results, beside] = ["results.json", MANIFEST].map((name) => join(dirname(file), name));
  if (basename(file) === "predictions.csv" && existsSync(results)) return readManifest(results);
  if (named !== undefined)
    return readManifest(
      statSync(named, { throwIfNoEntry: false })?.isDirectory() ? join(named, MANIFEST) : named,
    );
  return existsSync(beside) ? readManifest(beside) : undefined;
}

/** The split that the manifests and the options agree on. */
export function agreedSplit(manifests: Manifest[], options: DataOptions): DataOptions {
  const [first] = manifests;
  if (!first) return options;
  for (const key of ["split", "folds"] as const) {
    const other = manifests.find((manifest) => manifest[key] !== first[key]);
    const says = `${first.path} says that the predictions were made with --${key} ${first[key]}`;
    if (other) {
      throw conflict(
        `${says}, but ${other.path} says ${other[key]}. Methods can be compared only on the same folds.`,
        key,
      );
    }
    if (options[key] !== undefined && options[key] !== first[key])
      throw conflict(`${says}, not ${options[key]}. Leave out --${key}.`, key);
  }
  // A method that was not told the traveller is not wronged by this label, but one that was must not pass without it.
  const personalize = manifests.some((manifest) => manifest.personalize) || options.personalize;
  return {
    ...options,
    split: first.split,
    folds: first.split === "time" ? undefined : first.folds,
    personalize,
  };
}

/** Folds are dealt from the trips, so other trips would mean other folds. */
export function checkSameTrips({ path, datasets }: Manifest, dataset: Dataset): void {
  const { name, trips, tripsChecksum } = entryFor(dataset);
  const found = datasets.find((entry) => entry.name === name);
  if (found?.trips === trips && (found.tripsChecksum ?? tripsChecksum) === tripsChecksum) return;
  throw conflict(
    found
      ? `The trips of ${name} are not those that ${path} was written for. Give the same data, with the same flags.`
      : `${path} does not cover ${name}. Name the manifest of the export that the predictions were made from.`,
    "manifest",
  );
}
