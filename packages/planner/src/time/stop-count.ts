import { hasMiddle, type Trip } from "@artrip/core";
import { sum } from "@artrip/core/internal";

/** How many places people go on to after their start, given their time: `stopsInAnHour × hours ^ growth`. */
export type StopCount = {
  /** In an outing of one hour. */
  stopsInAnHour: number;
  /** From 0, if a longer outing has no more stops, to 1, if twice the time means twice the stops. */
  growth: number;
};

/** Fewer trips than this say little about a city's habits. */
const FEWEST_TRIPS = 5;
/** Keeps the growth at 1 where all trips take about as long, and so cannot show it. */
const PULL_TO_PROPORTION = 1;
/** A shorter trip has a wrong clock, and a longer one is no outing. */
const OUTING_HOURS = { least: 1 / 12, most: 16 };

/** Fits a line to the logarithms of time and stops, and scales it to give the real mean. */
export function fitStopCount(trips: readonly Trip[]): StopCount | undefined {
  const outings = trips
    .filter(hasMiddle)
    .map(({ visits }) => ({
      stops: visits.length - 1,
      hours: ((visits[visits.length - 1].arrival as number) - (visits[0].arrival as number)) / 3600,
    }))
    .filter(({ hours }) => hours >= OUTING_HOURS.least && hours <= OUTING_HOURS.most);
  if (outings.length < FEWEST_TRIPS) return undefined;
  const centre = sum(outings.map(({ hours }) => Math.log(hours))) / outings.length;
  const spreads = outings.map(({ hours }) => Math.log(hours) - centre);
  const slope =
    (sum(outings.map(({ stops }, at) => spreads[at] * Math.log(stops))) + PULL_TO_PROPORTION) /
    (sum(spreads.map((spread) => spread ** 2)) + PULL_TO_PROPORTION);
  const growth = Math.min(1, Math.max(0, slope));
  const stopsInAnHour =
    sum(outings.map(({ stops }) => stops)) / sum(outings.map(({ hours }) => hours ** growth));
  return { stopsInAnHour, growth };
}

export function stopsIn({ stopsInAnHour, growth }: StopCount, minutes: number): number {
  return Math.max(1, Math.round(stopsInAnHour * (minutes / 60) ** growth));
}
