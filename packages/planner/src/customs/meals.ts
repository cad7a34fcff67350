import { sum } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import type { Limit, Quota } from "../constraints/limit";
import { kindsIn } from "../place-kinds";
import type { Setting } from "../setting";
import { type Window, windowOn } from "../time/windows";
import type { Wishes } from "./wishes";

/** Visits that have their times of day, and come once in each. */
interface Sitting {
  role: "meal" | "drink";
  /** When one may begin. */
  windows: Window[];
  rule: string;
  /** What one adds to a long day, as a share of what a good stop is worth. */
  bonus: number;
}

const SITTINGS: Sitting[] = [
  {
    role: "meal",
    windows: [
      { from: 12 * 60, to: 14 * 60 },
      { from: 18 * 60, to: 20 * 60 + 30 },
    ],
    rule: "a day has one lunch, from 12:00 to 14:00, and one dinner, from 18:00 to 20:30",
    bonus: 2,
  },
  {
    role: "drink",
    windows: [{ from: 19 * 60, to: 26 * 60 }],
    rule: "a day has one stop for nightlife, from 19:00",
    bonus: 0,
  },
];

/** A shorter outing needs no meal. */
const LONG_DAY_MINUTES = 240;
/** About what a visit and the way to it take. */
const VISIT_MINUTES = 75;
/** A stop that was asked for takes the place of a mealtime that is less than this away. */
const APART_MINUTES = 60;

const placesBySitting = oncePerCatalogue((pois) => {
  const kinds = kindsIn(pois);
  // Whoever lists nothing else to see wants a tour of restaurants or bars.
  const hasSights = kinds.some((kind) => !kind || kind.role === "sight");
  return SITTINGS.map(({ role }) =>
    hasSights ? [...pois.keys()].filter((poi) => kinds[poi]?.role === role) : [],
  );
});

function limitOf(
  { windows, rule, bonus }: Sitting,
  places: number[],
  setting: Setting,
  wishes: Wishes,
  barred: Uint8Array,
): Limit[] {
  const { pois, calendar, days, start } = setting;
  const { included, counted, budget, visits } = wishes;
  // A score, or leave for more of them than there are mealtimes, shows that the user has other plans.
  const isFree = (poi: number) =>
    (wishes.isNamed(poi) && !included.has(poi)) || (counted.get(poi) ?? 0) > windows.length;
  const bound = places.filter((poi) => !barred[poi] && !isFree(poi));
  if (bound.length === 0) return [];
  const members = new Set(bound);
  const has = (poi: number) => members.has(poi);
  const about = (quotas: Quota[]) => quotas.filter((quota) => bound.some(quota.has));
  const timed = about(wishes.timed);
  const needed =
    Math.ceil([...included].filter(has).length / days) +
    sum(about(wishes.leasts).map(({ least = 0 }) => least));
  const minutes = Math.min(budget, (visits ?? Infinity) * VISIT_MINUTES);

  const kinds = kindsIn(pois);
  const made = (terms: Partial<Limit>, isDue: boolean): Limit[] => [
    {
      name: "atLeast",
      describe: () => `the rule that ${rule}, unless include, atLeast or stopFor asks for more`,
      isAside: has,
      taste: (poi, worth) =>
        has(poi)
          ? (kinds[poi]?.draw ?? 1) * (worth / 2 + (isDue && minutes >= LONG_DAY_MINUTES ? bonus : 0))
          : worth,
      ...terms,
    },
  ];
  const atAnyTime = (most: number) => made({ quotas: [{ has, most }] }, true);
  if (!calendar?.isLocal) return atAnyTime(Math.max(1, needed));

  const startsWithOne = places.includes(start.index);
  const left = windows.flatMap((window) => {
    const during = (day: number) => windowOn(calendar, day, window);
    const [from = Infinity, to] = during(0);
    const isTaken = timed.some((quota) => {
      const [first, last] = quota.during?.(0) ?? [];
      return first < to + APART_MINUTES && last > from - APART_MINUTES;
    });
    return from >= budget || isTaken || (startsWithOne && from <= 0) ? [] : [{ has, most: 1, during, from }];
  });
  const due = left.filter(({ from }) => from < minutes);
  const asAsked = atAnyTime(needed + timed.length);
  if (needed > due.length + timed.length) return asAsked;
  if (left.length + timed.length === 0) return made({ exclude: bound }, false);
  // A short day is not stretched to reach dinner, unless it has nothing else to fill its length with.
  const stretched = left.length > due.length ? made({ quotas: left, isTimedOnly: has }, false) : undefined;
  return made(
    { quotas: due, isTimedOnly: has, givesWayTo: needed > 0 ? asAsked : stretched },
    due.length > 0,
  );
}

/** Meals come at mealtimes, one each, and nightlife in the evening. */
export function meals(setting: Setting, wishes: Wishes, barred: Uint8Array): Limit[] {
  const places = placesBySitting(setting.pois);
  return SITTINGS.flatMap((sitting, at) => limitOf(sitting, places[at], setting, wishes, barred));
}
