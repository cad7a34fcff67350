import { createRandom } from "@artrip/core";

/**
 * The log that is easiest to read back: 30 trips of four stops, each by its own traveller, and no two sharing a place.
 * Coordinates and categories are random, so they give no hint of the trips.
 */
export function sparseLog() {
  const random = createRandom(0);
  const pois = Array.from({ length: 120 }, (_, id) => ({
    id: String(id),
    lat: random.uniform() / 50,
    lon: random.uniform() / 50,
    category: `kind ${random.integer(4)}`,
  }));
  const order = random.shuffled([...pois.keys()]);
  const trips = Array.from({ length: 30 }, (_, day) => ({
    id: `outing ${day}`,
    user: `traveller ${day}`,
    visits: order.slice(4 * day, 4 * day + 4).map((poi, at) => ({
      poi,
      arrival: 86_400 * day + 3600 * (9 + at),
      hour: 9 + at,
      stay: 600 + random.integer(600),
    })),
  }));
  return { name: "sparse", pois, trips };
}
