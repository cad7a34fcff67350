import { InputError, type MechanismFactories, type PlainData } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { checkTiming, loadOpeningHours } from "@artrip/planner";
import { loadMethod } from "./methods";
import type { Model } from "./model";

const FORMAT = "artrip-model";
/** Format 2 changed only what `route` stores, and its `restore` brings older data up to date. */
const VERSION = 2;

type Content = Omit<Model, "recommender" | "dispose"> & { data: PlainData };

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A model as the text of a model file: a line with the format version and a checksum, and a line of plain data.
 *
 * @param model - What `train` or `loadModel` gave.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const text = await saveModel(await train(syntheticTown()));
 * JSON.parse(text.split("\n")[0]).version; // => 2
 * ```
 */
export async function saveModel(model: Model): Promise<string> {
  const { method, settings, name, hoursAreUtc, pois, timing, recommender } = model;
  const content: Content = { method, settings, name, hoursAreUtc, pois, timing, data: recommender.toData() };
  const body = JSON.stringify(content);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sha256: await sha256(body) })}\n${body}\n`;
}

/**
 * Options of {@link loadModel}.
 * @expand
 */
export interface LoadOptions {
  /** The factories of any mechanisms of your own. The file never supplies code. */
  mechanisms?: MechanismFactories;
  /** Awaited with the method's name before its weights are made: the place to load a backend only if one is needed. */
  prepare?(method: string): unknown;
}

async function verifiedBody(text: string): Promise<string> {
  const [head = "", version, checksum] =
    /^\s*\{"format":"artrip-model","version":([1-9]\d*)(?:,"sha256":"(\w+)"\})?/.exec(text) ?? [];
  if (!version) throw badFile("This is not an AR-Trip model file. Make one with artrip train.");
  if (Number(version) > VERSION) {
    throw badFile(
      `This model file has format ${version}, and this release reads formats up to ${VERSION}. Upgrade AR-Trip.`,
    );
  }
  const body = text.slice(head.length).trim();
  if (checksum !== (await sha256(body))) {
    throw badFile(
      "This model file is cut short or was altered: its checksum does not match. Copy it again, or train again.",
    );
  }
  return body;
}

/** Asks one question, so that data which only looks like a model fails now and not in use. */
function tryOut(model: Model): void {
  const { pois, timing } = model;
  const texts = pois.flatMap(({ id, name, category, openingHours = "" }) => [
    id,
    name ?? "",
    category ?? "",
    openingHours,
  ]);
  if (!texts.every((text) => typeof text === "string"))
    throw new Error("a POI's id, name, category or opening hours are not text");
  checkTiming(timing, pois.length);
  model.recommender.recommend([{ start: 0, end: pois.length - 1, length: pois.length > 2 ? 3 : 2 }]);
}

/**
 * The model in a model file's text. It runs in a browser too, and runs no code from the file.
 * A cut, altered or newer file is an {@link InputError}. The caller disposes the model.
 *
 * @param text - The whole text of a model file, of this format or an earlier one.
 * @param options - What the file cannot supply.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await loadModel(await saveModel(await train(syntheticTown())))).method; // => "route"
 * ```
 */
export async function loadModel(text: string, { mechanisms, prepare }: LoadOptions = {}): Promise<Model> {
  const body = await verifiedBody(text);
  let model: Model | undefined;
  try {
    const { data, ...content }: Content = JSON.parse(body);
    const method = await loadMethod(content.method, { ...content.settings, mechanisms });
    await prepare?.(content.method);
    const recommender = method.restore(data, mechanisms);
    model = { ...content, recommender, dispose: () => recommender.dispose() };
    await loadOpeningHours(model.pois, { check: false });
    tryOut(model);
    return model;
  } catch (error) {
    model?.dispose();
    if (error instanceof InputError && error.code === "missing-package") throw error;
    // A TypeError speaks of our code, which tells the user nothing.
    const reason =
      error instanceof TypeError
        ? "a part of it is missing or of the wrong kind. Train again."
        : (error as Error).message;
    throw new InputError(`This model file cannot be used: ${reason}`, { code: "bad-file", cause: error });
  }
}
