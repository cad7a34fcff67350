import { hasMiddle, InputError, queryOf } from "@artrip/core";
import { type InputFile, parseVisits } from "@artrip/data/browser";
import { formatItineraries } from "@artrip/formats";
import { type Model, recommend, train } from "@artrip/recommenders";

export interface Learned {
  /** What the reader may type as a start or an end. */
  places: string[];
  /** A request like one of the file's own trips. */
  example: { start: string; end: string; length: number };
  summary: string;
}

let model: Model;

const bytesOf = async (file: File): Promise<InputFile> => ({
  name: file.name,
  bytes: new Uint8Array(await file.arrayBuffer()),
});

export async function learnFrom(visits: File, pois?: File): Promise<Learned> {
  const { dataset, report } = await parseVisits(await bytesOf(visits), {
    pois: pois && (await bytesOf(pois)),
  });
  const trip = dataset.trips.find(hasMiddle);
  if (!trip) throw new InputError(`${visits.name} has no trip of three or more stops to learn from.`);
  model = await train(dataset);

  // A name that two places share would not say which one is meant.
  const uses = new Map<string | undefined, number>();
  for (const { name } of dataset.pois) uses.set(name, (uses.get(name) ?? 0) + 1);
  const places = dataset.pois.map(({ id, name }) => (name && uses.get(name) === 1 ? name : id));
  const { start, end, length } = queryOf(trip);
  return {
    places,
    example: { start: places[start], end: places[end], length },
    summary: [
      `Learned from ${dataset.trips.length} trips among ${places.length} places.`,
      ...report.notes,
    ].join(" "),
  };
}

/** An itinerary as a whole page. */
export function planDay(start: string, end: string, length: number, startTime: string): string {
  const itineraries = recommend(model, { start, end, length, startTime });
  return formatItineraries([{ itineraries }], "html", { pois: model.pois });
}
