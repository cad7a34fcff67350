import { type Dataset, hasMiddle } from "@artrip/core";
import { textTable } from "@artrip/formats/internal";
import { readingSummary } from "../output/summary";
import { print } from "../output/terminal";
import { readData, type VisitsFlags } from "./data";

const TOP_POIS = 10;
/** Longer trips share one row of the table. */
const LONGEST_SHOWN = 12;

function overview({ pois, trips }: Dataset): string {
  const lengths = new Array<number>(LONGEST_SHOWN + 1).fill(0);
  const visits = pois.map(() => 0);
  for (const trip of trips) {
    lengths[Math.min(trip.visits.length, LONGEST_SHOWN)]++;
    for (const { poi } of trip.visits) visits[poi]++;
  }
  const byLength = lengths.flatMap((count, length) =>
    count > 0 ? [[`${length}${length === LONGEST_SHOWN ? "+" : ""}`, String(count)]] : [],
  );
  const top = [...visits.keys()].sort((a, b) => visits[b] - visits[a]).slice(0, TOP_POIS);
  return [
    textTable([["Stops", "Trips"], ...byLength], "rr"),
    textTable(
      [
        ["Top POI", "Name", "Visits"],
        ...top.map((poi) => [pois[poi].id, pois[poi].name ?? "", String(visits[poi])]),
      ],
      "llr",
    ),
  ].join("\n\n");
}

export async function trips(flags: VisitsFlags & { city?: string; format: string }): Promise<void> {
  const { dataset, report } = await readData(flags);
  if (flags.format === "table") {
    return print(`${readingSummary(dataset, report)}\n\n${overview(dataset)}\n`);
  }
  const long = dataset.trips.filter(hasMiddle).map(({ id, user, returned, visits }) => ({
    id,
    user,
    returned,
    stops: visits.map(({ poi, hour }) => ({ id: dataset.pois[poi].id, hour })),
  }));
  await print(
    `${JSON.stringify({
      trips: long,
      shorterTrips: dataset.trips.length - long.length,
      pois: dataset.pois,
      report,
    })}\n`,
  );
}
