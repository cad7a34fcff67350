import { join } from "node:path";
import { ROOT } from "./files";

export const SAMPLE = join(ROOT, "examples/data");
export const SAMPLE_FLAGS = ["--visits", join(SAMPLE, "visits.csv"), "--pois", join(SAMPLE, "pois.csv")];

/** A dataset with no coordinates, categories, users or times. */
export const bare = ({ name, pois, trips }) => ({
  name,
  pois: pois.map(({ id }) => ({ id })),
  trips: trips.map(({ id, visits }) => ({ id, visits: visits.map(({ poi }) => ({ poi })) })),
});
