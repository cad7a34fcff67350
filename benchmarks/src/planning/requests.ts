import { createRandom } from "@artrip/core";
import { median, quantile } from "@artrip/core/internal";
import { syntheticTown } from "@artrip/data";
import { recommend, type TripRequest, train } from "@artrip/recommenders";
import type { Table } from "../borrowed";

const PLACES = 1000;
const STARTS = 30;

/** Milliseconds for each kind of request, from many starts in a town whose places all have opening hours. */
export async function requestsTable(): Promise<Table> {
  const random = createRandom(0);
  const town = syntheticTown({ pois: PLACES, trips: 2000 });
  const pois = town.pois.map((poi) => ({
    ...poi,
    openingHours: `${["Mo-Su", "Tu-Su", "Mo-Fr"][random.integer(3)]} ${10 + random.integer(3)}:${random.integer(6)}0-${15 + random.integer(6)}:00`,
  }));
  const model = await train({ ...town, pois });
  const scored = { ...model, pois: pois.map((poi) => ({ ...poi, score: 1 + random.integer(20) })) };
  const kinds: [string, (start: string) => Partial<TripRequest>, typeof model?][] = [
    ["Four hours from here", () => ({ maxMinutes: 240 })],
    ["Six stops back to the start, in five hours", (end) => ({ end, length: 6, maxMinutes: 300 })],
    [
      "Eight hours, with lunch and at most two museums",
      (end) => ({ end, maxMinutes: 480, atMost: { Museum: 2 }, stopFor: { Market: "12:00-14:00" } }),
    ],
    ["Three days of eight hours", (end) => ({ end, maxMinutes: 480, days: 3 })],
    ["Four hours, for the greatest score", (end) => ({ end, maxMinutes: 240 }), scored],
  ];
  const body = kinds.map(([name, requestFrom, own = model]) => {
    const times = Array.from({ length: STARTS }, () => {
      const start = pois[random.integer(PLACES)].id;
      const began = performance.now();
      recommend(own, { start, startTime: "2025-06-02T09:30", ...requestFrom(start) });
      return performance.now() - began;
    });
    return [name, ...[median(times), quantile(times, 0.9), times[0]].map((ms) => ms.toFixed(1))];
  });
  return {
    title: "Milliseconds for a request among 1,000 places",
    notes: [
      `A synthetic town in which every place has opening hours. Each request is made from ${STARTS} starts.`,
    ],
    head: ["Request", "Median", "90th percentile", "First"],
    body,
  };
}
