import { type Dataset, stopsOf } from "@artrip/core";
import { toCsv } from "@artrip/formats/internal";
import type { Series } from "./scores";

/** A name for each trip that no other has: its id, after its user's if two users share an id. */
export function tripLabels({ trips }: Dataset): string[] {
  const idsDiffer = new Set(trips.map((trip) => trip.id)).size === trips.length;
  return trips.map(({ id, user }) => (idsDiffer ? id : JSON.stringify([user, id])));
}

const idsAsJson = ({ pois }: Dataset, stops: number[]): string =>
  JSON.stringify(stops.map((stop) => pois[stop].id));

export function predictionsCsv(all: Series[]): string {
  const blocks = all.map(({ dataset, method, protocol, predictions }) => {
    const labels = tripLabels(dataset);
    const lines = predictions.map(({ seed, trip, stops }) => [
      dataset.name,
      method,
      protocol,
      seed,
      labels[trip],
      ...[stopsOf(dataset.trips[trip]), stops].map((route) => idsAsJson(dataset, route)),
    ]);
    return lines.length > 0 ? toCsv(lines) : "";
  });
  return `dataset,method,protocol,seed,trip,real,recommended\n${blocks.join("")}`;
}
