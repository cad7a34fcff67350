// What the worker does with the reader's own files.

import { hasMiddle, InputError, queryOf, type Remedy } from "@artrip/core";
import {
  type InputFile,
  type ParseOptions,
  parsePois,
  parseVisits,
  type ReadReport,
} from "@artrip/data/browser";
import { formatItineraries } from "@artrip/formats";
import { counted } from "@artrip/formats/internal";
import { loadOpeningHours } from "@artrip/planner";
import { type Model, recommend, train } from "@artrip/recommenders";

/** What came of reading the files. An error's own fields would not survive the way back to the page. */
export interface Outcome {
  message: string;
  warnings: string[];
  /** The choices that may mend a refusal or a warning. */
  remedies: Remedy[];
  /** Absent if the files were refused. */
  learned?: {
    /** What the reader may type as a start or an end. */
    places: string[];
    /** A request like one of the file's own trips. */
    example: { start: string; end: string; length: number };
  };
}

const SHOWN_FAULTS = 3;
const USUAL_LENGTH = 5;

let model: Model;

const bytesOf = async (file: File): Promise<InputFile> => ({
  name: file.name,
  bytes: new Uint8Array(await file.arrayBuffer()),
});

/** Advice on the command's flags is a sentence of its own. The page has controls in their place. */
const withoutFlags = (text: string): string =>
  text
    .split(/(?<=\.) (?=[A-Z]|--)/)
    .filter((sentence, at) => at === 0 || !/(^| )--[a-z]/.test(sentence))
    .join(" ");

const firstFew = (faults: string[]): string[] =>
  faults.length > SHOWN_FAULTS ? [...faults.slice(0, SHOWN_FAULTS), "There are more of that kind."] : faults;

function warningsOf({ files, poiFile, implausibleTimes, implausibleExamples, notes }: ReadReport): string[] {
  const ofFiles = [...files, ...(poiFile ? [poiFile] : [])].flatMap((own) => [
    ...(own.skippedRows > 0 ? [`Bad rows left out of ${own.file}: ${own.skippedRows}.`] : []),
    ...firstFew(own.faults),
    ...own.notes.map((note) => `${own.file}: ${note}`),
  ]);
  const odd = `Times that are hard to believe, and were kept: ${implausibleTimes}, such as ${implausibleExamples[0]}.`;
  return [...ofFiles, ...(implausibleTimes > 0 ? [odd] : []), ...notes];
}

/** A note has no fields, but the flag that it names says which choice would answer it. */
function remediesFor(notes: string[], headers: string[]): Remedy[] {
  const text = notes.join(" ");
  const roles = headers.length > 0 ? [...text.matchAll(/--columns (\w+)=/g)] : [];
  return [
    ...roles.map(([, role]): Remedy => ({ option: "columns", role, headers })),
    ...(text.includes("--time-zone") ? [{ option: "timeZone" } as const] : []),
  ];
}

async function learned(visits: File, pois: File | undefined, options: ParseOptions): Promise<Outcome> {
  const { dataset, report, locate } = await parseVisits(await bytesOf(visits), {
    ...options,
    pois: pois && (await bytesOf(pois)),
  });
  const notes = [...warningsOf(report), ...firstFew(await loadOpeningHours(dataset.pois, { locate }))];
  const remarks = { warnings: notes.map(withoutFlags), remedies: remediesFor(notes, report.unusedColumns) };
  const trip =
    dataset.trips.find(({ visits }) => visits.length === USUAL_LENGTH) ?? dataset.trips.find(hasMiddle);
  if (!trip)
    return { ...remarks, message: `${visits.name} has no trip of three or more stops to learn from.` };
  model = await train(dataset);

  // A name that two places share would not say which one is meant.
  const uses = new Map<string | undefined, number>();
  for (const { name } of dataset.pois) uses.set(name, (uses.get(name) ?? 0) + 1);
  const places = dataset.pois.map(({ id, name }) => (name && uses.get(name) === 1 ? name : id));
  const { start, end, length } = queryOf(trip);
  return {
    ...remarks,
    message: `Learned from ${counted(dataset.trips.length, "trip")} among ${places.length} places in ${visits.name}.`,
    learned: { places, example: { start: places[start], end: places[end], length } },
  };
}

export const learnFrom = (visits: File, pois: File | undefined, options: ParseOptions): Promise<Outcome> =>
  learned(visits, pois, options).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { message: withoutFlags(error.message), warnings: [], remedies: error.remedies ?? [] };
  });

/** Which of two files is the log: the one that is no list of places or, if that does not tell, the larger. */
export async function indexOfVisits(files: File[]): Promise<number> {
  // A log names its places again and again.
  const listsPlaces = async (at: number) =>
    parsePois(await bytesOf(files[at])).then(
      ({ pois, report }) => pois.length === report.rows,
      () => false,
    );
  const larger = Number(files[1].size > files[0].size);
  return !(await listsPlaces(1 - larger)) && (await listsPlaces(larger)) ? 1 - larger : larger;
}

/** An itinerary as a whole page. */
export function planDay(start: string, end: string, length: number, startTime: string): string {
  try {
    const itineraries = recommend(model, { start, end, length, startTime });
    return formatItineraries([{ itineraries }], "html", { pois: model.pois });
  } catch (error) {
    throw new Error(withoutFlags((error as Error).message).replace(/^recommend: /, ""));
  }
}
