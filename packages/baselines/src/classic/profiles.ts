import type { Dataset } from "@artrip/core";
import { categoryNumbers } from "@artrip/core/internal";

/** What Chen et al.'s methods know of a POI, from trips of any length. */
export type Statistics = {
  /** Distinct travellers. A trip with no user counts as one. */
  travellers: number;
  visits: number;
  /** Mean seconds, zeros included. */
  stay: number;
};

export function statisticsOf({ pois, trips }: Dataset): Statistics[] {
  const totals = pois.map(() => ({ users: new Set<string | number>(), visits: 0, seconds: 0 }));
  trips.forEach(({ user, visits }, index) => {
    for (const { poi, stay = 0 } of visits) {
      totals[poi].users.add(user ?? index);
      totals[poi].visits++;
      totals[poi].seconds += stay;
    }
  });
  return totals.map(({ users, visits, seconds }) => ({
    travellers: users.size,
    visits,
    stay: seconds / Math.max(1, visits),
  }));
}

/** A POI's statistics with its place and kind. Unknown coordinates are `null`. */
export type Profile = Statistics & {
  category: number;
  neighbourhood: number;
  lat: number | null;
  lon: number | null;
};

export function profilesOf(dataset: Dataset, neighbourhoods: readonly number[]): Profile[] {
  const categories = categoryNumbers(dataset.pois);
  return statisticsOf(dataset).map((statistics, index) => {
    const { lat = null, lon = null } = dataset.pois[index];
    return {
      ...statistics,
      category: categories[index],
      neighbourhood: neighbourhoods[index],
      lat,
      lon,
    };
  });
}
