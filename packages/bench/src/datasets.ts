import { type Dataset, InputError } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import { loadCity, syntheticTown, UnavailableError } from "@artrip/data";

/** Where the data came from. Only public cities are shown beside published figures. */
export type Source = "public" | "own" | "synthetic";

export interface Data {
  source: Source;
  /** The datasets that stand for an experiment's own cities. */
  datasetsFor(cities: readonly string[]): Dataset[];
}

/** `wanted` are the cities to load if the options name none. */
export async function loadData(
  { cities, dataset, personalize }: { cities?: string[]; dataset?: Dataset; personalize?: boolean },
  wanted: readonly string[],
  onNotice?: (message: string) => void,
): Promise<Data> {
  if (cities && dataset) throw conflict("Give either --city or --visits, not both.");
  if (dataset && personalize && dataset.trips.every(({ user }) => user === undefined))
    throw new InputError(`--personalize needs users, and ${dataset.name} has none.`, {
      field: "personalize",
    });
  if (dataset) return { source: "own", datasetsFor: () => [dataset] };
  if (!cities) {
    try {
      await loadCity("glasgow");
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      onNotice?.(
        `${error.message}\nRunning on a synthetic town instead. Its scores say nothing about real trips.`,
      );
      const town = syntheticTown();
      return { source: "synthetic", datasetsFor: () => [town] };
    }
  }
  const loaded: Dataset[] = [];
  for (const city of new Set((cities ?? wanted).map((name) => name.toLowerCase())))
    loaded.push(await loadCity(city));
  return {
    source: "public",
    datasetsFor: (own) =>
      cities ? loaded : [...new Set(own)].flatMap((city) => loaded.filter(({ name }) => name === city)),
  };
}
