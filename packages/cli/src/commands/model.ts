import { readFile } from "node:fs/promises";
import { type Dataset, InputError } from "@artrip/core";
import { badFile, conflict } from "@artrip/core/internal";
import type { PoiOptions } from "@artrip/data";
import { loadModel, type Model } from "@artrip/recommenders";
import { prepareBackend } from "./backend";
import { readers, readPlaces, refuseFlags } from "./data";

export interface SourceFlags extends PoiOptions {
  model?: string;
  city?: string;
  pois?: string;
  backend?: string;
}

/** The model of `--model`, or else the dataset of `--city` or `--pois` to make one from. */
export async function readSource(flags: SourceFlags): Promise<Model | Dataset> {
  const { model: path, city, pois, poiColumns, backend } = flags;
  if ([path, city, pois].filter((source) => source !== undefined).length !== 1)
    throw conflict("Give either --model FILE, --city NAME or --pois FILE.", "model");
  if (pois === undefined) refuseFlags({ poiColumns }, "without --pois");
  if (path === undefined) {
    refuseFlags({ backend }, "without --model");
    return city === undefined ? (await readPlaces(flags)).dataset : (await readers()).loadCity(city);
  }
  const text = await readFile(path, "utf8").catch((error: Error) => {
    throw badFile(`Cannot read ${path} (${error.message}).`, "model");
  });
  return loadModel(text, { prepare: (method) => prepareBackend(method, backend) }).catch(
    ({ message, code, field }: InputError) => {
      throw new InputError(`${path}: ${message}`, { code, field });
    },
  );
}
