import { readFile } from "node:fs/promises";
import { InputError } from "@artrip/core";
import type { FileOptions, QueryRow, Time } from "@artrip/data";
import {
  loadModel,
  type Model,
  poiFinder,
  recommend as recommendTrips,
  type TripRequest,
  train,
} from "@artrip/recommenders";
import { type Answer, FORMATS } from "../output/itineraries";
import { prepareBackend } from "./backend";
import { readTravel, refuseFlags } from "./data";

interface Flags
  extends FileOptions,
    Pick<TripRequest, "maxMinutes" | "alternatives" | "user" | "allowRepeats" | "seed"> {
  model?: string;
  city?: string;
  start?: string;
  end?: string;
  length?: number;
  queries?: string;
  startTime?: string;
  endTime?: string;
  include?: string[];
  exclude?: string[];
  travelTimes?: string;
  backend?: string;
  format: string;
}

const DAY_SECONDS = 86_400;

/** A plain request reads no table and no time, so it need not wait for these to load. */
const readers = () => import("@artrip/data");

async function modelFor({ model: path, city, backend }: Flags): Promise<Model> {
  if ((path === undefined) === (city === undefined))
    throw new InputError("Give either --model FILE or --city NAME.");
  if (path === undefined) return train(await (await readers()).loadCity(city as string));
  const text = await readFile(path, "utf8").catch((error: Error) => {
    throw new InputError(`Cannot read ${path} (${error.message}).`);
  });
  return loadModel(text, { prepare: (method) => prepareBackend(method, backend) }).catch((error: Error) => {
    throw new InputError(`${path}: ${error.message}`);
  });
}

/** The flags' times serve the queries that have none of their own. */
async function queriesFor(flags: Flags): Promise<QueryRow[]> {
  const { start, end, length, queries } = flags;
  const timeOf = async (text?: string) =>
    text === undefined ? text : (await readers()).parseTime(text, flags);
  const [startTime, endTime] = [await timeOf(flags.startTime), await timeOf(flags.endTime)];
  if (queries !== undefined) {
    refuseFlags({ start, end, length }, "with --queries");
    const rows = await (await readers()).readQueries(queries, flags);
    return rows.map((row) => ({
      ...row,
      startTime: row.startTime ?? startTime,
      endTime: row.endTime ?? endTime,
    }));
  }
  if (start === undefined || end === undefined || length === undefined) {
    throw new InputError("Give --start, --end and --length, or --queries FILE.");
  }
  return [{ start, end, length, startTime, endTime, where: () => "" }];
}

/** A pair that is listed one way only takes as long the other way. */
async function travelMinutesFor({ pois }: Model, flags: Flags): Promise<TripRequest["travelMinutes"]> {
  const legs = await readTravel(flags, pois);
  if (!legs) return undefined;
  const minutes = new Map(legs.map((leg) => [`${leg.from}\0${leg.to}`, leg.minutes]));
  return (from, to) => minutes.get(`${from}\0${to}`) ?? minutes.get(`${to}\0${from}`);
}

/** An end time with no date is the next such time after the start. */
function endSeconds(start: Time | undefined, end: Time): number {
  if (!start) return end.seconds;
  if (end.hasDate && !start.hasDate)
    throw new InputError("The end time has a date and the start time has none. Give both a date.");
  const seconds = end.seconds - (end.offset === undefined ? 60 * (start.offset ?? 0) : 0);
  return end.hasDate
    ? seconds
    : start.seconds + ((((seconds - start.seconds) % DAY_SECONDS) + DAY_SECONDS) % DAY_SECONDS);
}

/** A row's own values come first, and flags fill in the rest. Stops to include or exclude add up. */
function answer(
  model: Model,
  query: QueryRow,
  flags: Flags,
  travelMinutes: TripRequest["travelMinutes"],
): Answer {
  const listOf = (key: "include" | "exclude") =>
    [...(flags[key] ?? []), ...(query[key] ? [query[key]] : [])].flatMap(poiFinder(model.pois).split);
  const { startTime, endTime } = query;
  const {
    start,
    end,
    length,
    user = flags.user,
    maxMinutes = flags.maxMinutes,
    alternatives = flags.alternatives,
  } = query;
  const itineraries = recommendTrips(model, {
    start,
    end,
    length,
    user,
    maxMinutes,
    alternatives,
    travelMinutes,
    allowRepeats: flags.allowRepeats,
    seed: flags.seed,
    include: listOf("include"),
    exclude: listOf("exclude"),
    startTime: startTime && new Date(1000 * startTime.seconds),
    endTime: endTime && new Date(1000 * endSeconds(startTime, endTime)),
    utcOffset: (startTime ?? endTime)?.offset,
  });
  return { itineraries, startTime };
}

export async function recommend(flags: Flags): Promise<void> {
  const queries = await queriesFor(flags);
  const model = await modelFor(flags);
  const travelMinutes = await travelMinutesFor(model, flags);
  const answers = queries.map((query) => {
    try {
      return answer(model, query, flags, travelMinutes);
    } catch (error) {
      if (flags.queries !== undefined)
        (error as Error).message = `${flags.queries}, ${query.where()}: ${(error as Error).message}`;
      throw error;
    }
  });
  process.stdout.write(await FORMATS[flags.format](answers, model.pois));
}
