// The planner beside trips that it has not seen: their durations, and their stops given only the start and the time.

import { type Dataset, f1, InputError, stopsOf, type Trip, walkingMinutes } from "@artrip/core";
import { median } from "@artrip/core/internal";
import { learnTiming, planTrip } from "@artrip/planner";
import { type Setting, settingOf } from "@artrip/planner/internal";
import { type Model, train } from "@artrip/recommenders";
import type { Table } from "../borrowed";
import { divided, foldsOf, meanOf } from "../borrowed";

const FOLDS = 5;

const minutesOf = ({ visits }: Trip): number =>
  ((visits[visits.length - 1].arrival as number) - (visits[0].arrival as number)) / 60;

/** From the first arrival to the last, as in a log. */
const minutesAlong = ({ travel, stayAt }: Setting, stops: number[]): number =>
  stops.slice(1).reduce((sum, poi, at) => sum + stayAt(stops[at]) + travel(stops[at], poi), 0);

/** What timing would be if every leg of the log had been walked. */
function onFoot(dataset: Dataset): Setting {
  const { pois, trips } = dataset;
  const travelTimes = trips
    .map(stopsOf)
    .flatMap((stops) => stops.slice(1).map((to, at) => [pois[stops[at]], pois[to]]))
    .map(([from, to]) => ({ from: from.id, to: to.id, minutes: walkingMinutes(from, to) || 0 }));
  return settingOf(pois, { ...learnTiming(dataset, { travelTimes }), pace: undefined }, { start: 0 });
}

/** Goes on to the best place that still fits, until none does or there are `most` stops. */
function greedy(
  { pois, travel, stayAt }: Setting,
  start: number,
  minutes: number,
  merit: (from: number, to: number) => number,
  most = Infinity,
): number[] {
  const stops = new Set([start]);
  for (let [here, left] = [start, minutes]; stops.size < most; ) {
    let [best, highest] = [-1, -Infinity];
    for (const poi of pois.keys()) {
      const own = merit(here, poi);
      if (own > highest && !stops.has(poi) && travel(here, poi) + stayAt(poi) <= left)
        [best, highest] = [poi, own];
    }
    if (best < 0) break;
    stops.add(best);
    [here, left] = [best, left - travel(here, best) - stayAt(best)];
  }
  return [...stops];
}

/** A request that is refused, because no visit fits, counts as the start alone. */
function planned(model: Model, start: number, maxMinutes: number): number[] {
  try {
    return planTrip(model, { start, maxMinutes })[0].stops.map(({ poi }) => poi);
  } catch (error) {
    if (error instanceof InputError && error.code === "infeasible") return [start];
    throw error;
  }
}

/** One row of figures for each held-out trip that has times. */
async function measure(dataset: Dataset) {
  const rows = [];
  for (const fold of foldsOf(dataset, { split: "random", folds: FOLDS }, 0)) {
    const { training, tests } = divided(dataset, fold);
    const model = await train(training);
    // Real trips stop at stations and offices, so the planner is not told which places those are.
    const unlabelled = {
      ...model,
      pois: model.pois.map(({ name, category, ...rest }, poi) => ({ ...rest, id: String(poi) })),
    };
    const [setting, walked] = [settingOf(model.pois, model.timing, { start: 0 }), onFoot(training)];
    const visits = new Float64Array(dataset.pois.length);
    for (const poi of training.trips.flatMap(stopsOf)) visits[poi]++;

    for (const trip of tests.filter((each) => minutesOf(each) >= 0)) {
      const [real, minutes] = [stopsOf(trip), minutesOf(trip)];
      const ours = planned(unlabelled, real[0], minutes);
      const popular = (most?: number) => greedy(setting, real[0], minutes, (_, to) => visits[to], most);
      const nearest = greedy(setting, real[0], minutes, (from, to) => -setting.travel(from, to));
      rows.push({
        f1s: [ours, popular(), nearest, popular(ours.length)].map((stops) => f1(real, stops)),
        lengths: [ours.length, real.length],
        errors: [setting, walked].map((each) => Math.abs(minutesAlong(each, real) - minutes)),
      });
    }
    model.dispose();
  }
  if (rows.length === 0)
    throw new InputError(`${dataset.name} has no times, so its trips have no duration to plan for.`, {
      field: "visits",
    });
  return rows;
}

export async function heldOutTables(
  datasets: Dataset[],
  onNotice?: (message: string) => void,
): Promise<Table[]> {
  const cities: { name: string; trips: number; open: number[]; errors: number[] }[] = [];
  for (const dataset of datasets) {
    onNotice?.(`${dataset.name}, held-out trips`);
    const rows = await measure(dataset);
    const columnsOf = (key: keyof (typeof rows)[number], summary: (values: number[]) => number) =>
      rows[0][key].map((_, column) => summary(rows.map((row) => row[key][column])));
    const open = [...columnsOf("f1s", meanOf), ...columnsOf("lengths", meanOf)];
    cities.push({ name: dataset.name, trips: rows.length, open, errors: columnsOf("errors", median) });
  }
  const means = cities[0].open.map((_, column) => meanOf(cities.map(({ open }) => open[column])));
  const protocol = `Held-out trips of three or more stops, in ${FOLDS} folds.`;
  return [
    {
      title: "Given only the start and the duration",
      notes: [
        `${protocol} The first four figures are F1, which counts the given start.`,
        "Popular and Nearest go on while a place fits, with the planner's own stays and legs. Popular, capped stops at the planner's number of stops.",
      ],
      head: ["City", "Planner", "Popular", "Nearest", "Popular, capped", "Stops", "Real stops"],
      body: [...cities, ...(cities.length > 1 ? [{ name: "Mean", open: means }] : [])].map(
        ({ name, open }) => [name, ...open.map((value, column) => value.toFixed(column < 4 ? 3 : 2))],
      ),
    },
    {
      title: "Median error of a trip's duration, in minutes",
      notes: [`${protocol} A duration runs from the first arrival to the last.`],
      head: ["City", "Trips", "At the log's pace", "If every leg is walked"],
      body: cities.map(({ name, trips, errors }) => [
        name,
        String(trips),
        ...errors.map((error) => error.toFixed(0)),
      ]),
    },
  ];
}
