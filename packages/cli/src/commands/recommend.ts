import { InputError } from "@artrip/core";
import { type FORMAT_NAMES, formatItineraries, type Result } from "@artrip/formats";
import { checkRequest, type Model, recommend as recommendTrips, train } from "@artrip/recommenders";
import { placeOf } from "../output/place";
import { note, print } from "../output/terminal";
import { readTravel, refuseFlags } from "./data";
import { readSource, type SourceFlags } from "./model";
import { type Listed, type RequestFlags, requestsOf } from "./requests";

interface Flags extends SourceFlags, RequestFlags {
  travelTimes?: string;
  format: (typeof FORMAT_NAMES)[number];
}

const MOST_FAULTS_SHOWN = 10;

/** The fault in the input that some work throws, with its line. Any other error is passed on. */
function faultIn(work: () => void, { where }: Listed): InputError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!where || !(error instanceof InputError)) throw error;
    return new InputError(`${where()}: ${error.message}`, { code: error.code, field: error.field });
  }
}

function together(faults: InputError[], summary: string): InputError {
  const lines = faults.slice(0, MOST_FAULTS_SHOWN).map(({ message }) => message);
  if (faults.length > lines.length) lines.push(`And ${faults.length - lines.length} more.`);
  return new InputError([...lines, summary].join("\n"), { code: faults[0].code, field: faults[0].field });
}

/** A mistake in any row stops the whole file. A row that is well formed but asks too much does not. */
function checkAll(model: Model, all: Listed[]): void {
  const faults = all
    .flatMap((listed) => faultIn(() => checkRequest(model, listed.request), listed) ?? [])
    .filter(({ code }) => code !== "infeasible");
  if (faults.length > 0) throw together(faults, "No query was answered.");
}

function noteWhatWasLeft(model: Model, all: Listed[]): void {
  const requests = all.map(({ request }) => request);
  const hasHours = model.pois.some((poi) => poi.openingHours);
  if (hasHours && requests.some(({ startTime }) => !startTime))
    note("Opening hours were not used for a request with no start time.");
  if (!hasHours && requests.some(({ country }) => country))
    note("No place has opening hours, so --country was not used.");
  if (
    requests.some(({ timeZone }) => timeZone) &&
    !requests.some(({ startTime, endTime }) => /^\d{4}-/.test(`${startTime ?? endTime}`))
  )
    note("No time has a date, so --time-zone was not used.");
}

export async function recommend(flags: Flags): Promise<void> {
  const { pois, queries, encoding, skipBadRows } = flags;
  if ((pois ?? flags.travelTimes) === undefined) {
    refuseFlags({ skipBadRows }, "without --pois or --travel-times");
    if (queries === undefined) refuseFlags({ encoding }, "with no file to read");
  }
  const given = await requestsOf(flags);
  const source = await readSource(flags);
  const travelTimes = await readTravel(flags, source.pois);
  const model = "trips" in source ? await train(source, { travelTimes }) : source;
  const all = given.map(({ request, where }) => ({ request: { travelTimes, ...request }, where }));
  checkAll(model, all);

  const results: Result[] = [];
  for (const listed of all) {
    const error = faultIn(() => results.push({ itineraries: recommendTrips(model, listed.request) }), listed);
    if (error) results.push({ error });
  }
  const place = flags.format === "html" ? placeOf(model) : undefined;
  await print(formatItineraries(results, flags.format, { pois: model.pois, place }));
  noteWhatWasLeft(model, all);
  const unmet = results.flatMap((result) => ("error" in result ? (result.error as InputError) : []));
  if (unmet.length > 0) throw together(unmet, `${unmet.length} of ${all.length} queries could not be met.`);
}
