import { distanceKm, InputError, type Poi } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import { oncePerCatalogue } from "./catalogue";
import type { RecommendedStop, TravelMode } from "./itinerary";
import { usualStay } from "./place-kinds";
import type { BASIC_FIELDS } from "./request/basics";
import type { Coordinates, Values } from "./request/kinds";
import type { Calendar } from "./time/calendar";
import { minutesAt, onTheGround, PACES, type Pace } from "./time/pace";
import { SHORTEST_STAY_MINUTES } from "./time/stays";
import type { Timing } from "./time/timing";
import type { OwnMinutes } from "./time/travel-times";

/** One end of a day. */
export interface End {
  /** Its index in {@link Setting.travel}. Coordinates, and the end of a day that may end anywhere, come after the catalogue. */
  index: number;
  /** Absent for "anywhere". */
  place?: Poi;
  /** The POI that stands in for it where only POIs will do: itself, the nearest, or else the start's. */
  poi: number;
}

/** Where and when a request takes place, before any constraint. */
export interface Setting {
  pois: readonly Poi[];
  start: End;
  end: End;
  days: number;
  /** Absent with no start time. */
  calendar?: Calendar;
  /** False if minutes would be made up. */
  hasTimes: boolean;
  /** True if times were learned from a log. */
  hasLog: boolean;
  /** Absent if no place has coordinates. */
  mode?: TravelMode;
  own?: OwnMinutes;
  /** Minutes by the mode alone. */
  estimate(from: number, to: number): number;
  /** The user's own minutes, or else the estimate. */
  travel(from: number, to: number): number;
  /** How a leg is made, where the estimate times it. */
  legOf(from: number, to: number): RecommendedStop["leg"];
  /** Whether going by way of a third place is never quicker. */
  isMetric: boolean;
  stayAt(poi: number): number;
}

type Basics = Values<typeof BASIC_FIELDS>;

/** Coordinates further than this from every place are a slip. */
const FURTHEST_END_KM = 300;

export const nameOf = ({ id, name }: Poi): string => `"${name ?? id}"`;
const locatedCount = oncePerCatalogue(
  (pois) => pois.filter(({ lat, lon }) => lat !== undefined && lon !== undefined).length,
);

function endAt(given: number | Coordinates, field: "start" | "end", pois: readonly Poi[]): End {
  if (typeof given === "number") return { index: given, place: pois[given], poi: given };
  const place = { id: `${given.lat},${given.lon}`, ...given };
  let nearest = { poi: -1, km: Infinity };
  for (const [poi, other] of pois.entries()) {
    const km = distanceKm(place, other);
    if (km < nearest.km) nearest = { poi, km };
  }
  if (nearest.km <= FURTHEST_END_KM)
    return { index: pois.length + (field === "end" ? 1 : 0), place, poi: nearest.poi };
  throw new InputError(
    nearest.poi < 0
      ? `${field} is at coordinates, but no POI has any. Name a POI.`
      : `${field} is at ${place.id}, ${Math.round(nearest.km)} km from the nearest POI. Give the latitude first.`,
    { field },
  );
}

function paceOf(
  pois: readonly Poi[],
  { pace }: Timing,
  asked?: TravelMode,
): { mode?: TravelMode; pace: Pace } {
  const refusal = (reason: string) => conflict(`travel is ${asked}, but ${reason}. Leave it out.`, "travel");
  if (locatedCount(pois) === 0) {
    if (asked) throw refusal("no POI has coordinates to measure a leg by");
    return { pace: PACES.walk };
  }
  const mode = asked ?? (pace ? "observed" : "walk");
  if (mode !== "observed") return { mode, pace: PACES[mode] };
  if (!pace) throw refusal("this model has learned no pace from a log");
  return { mode, pace };
}

export function settingOf(pois: readonly Poi[], timing: Timing, asked: Basics, calendar?: Calendar): Setting {
  if (asked.start === undefined)
    throw new InputError("A request needs a start: a POI or coordinates.", { field: "start" });
  const start = endAt(asked.start, "start", pois);
  const end =
    asked.end === undefined ? { index: pois.length + 1, poi: start.poi } : endAt(asked.end, "end", pois);
  const { mode, pace } = paceOf(pois, timing, asked.travel);
  const { travelMinutes: first, travelTimes: second } = asked;
  const own: OwnMinutes | undefined =
    first && second ? (from, to) => first(from, to) ?? second(from, to) : (first ?? second);

  const placeAt = (index: number) =>
    index < pois.length ? pois[index] : (index === start.index ? start : end).place;
  const minutesFor = (km: number) => (mode === "observed" ? onTheGround(pace, km) : minutesAt(pace, km));
  function estimate(from: number, to: number): number {
    const origin = placeAt(from);
    const destination = placeAt(to);
    if (from === to || !origin || !destination) return 0;
    const km = distanceKm(origin, destination);
    return Number.isNaN(km) ? timing.typicalWalk : minutesFor(km);
  }
  function legOf(from: number, to: number): RecommendedStop["leg"] {
    const km = distanceKm(placeAt(from) as Poi, placeAt(to) as Poi);
    if (Number.isNaN(km) || (isOwn(from, to) && own?.(from, to) !== undefined)) return undefined;
    if (minutesFor(km) >= (60 * km) / pace.walkKmPerHour) return "walk";
    return mode === "observed" ? "ride" : mode;
  }
  const hasLog = (timing.pace ?? timing.stopCount) !== undefined;
  // Older model files took a single photo for a stay of no time.
  const learnedStay = (poi: number) =>
    hasLog && timing.stays[poi] < SHORTEST_STAY_MINUTES ? usualStay(pois, poi) : timing.stays[poi];
  const isOwn = (from: number, to: number) => from !== to && from < pois.length && to < pois.length;
  return {
    pois,
    start,
    end,
    days: asked.days ?? 1,
    calendar,
    hasTimes: timing.isKnown || own !== undefined,
    hasLog,
    mode,
    own,
    estimate,
    legOf,
    travel: own
      ? (from, to) => (isOwn(from, to) ? own(from, to) : undefined) ?? estimate(from, to)
      : estimate,
    isMetric: !own && (mode === undefined || locatedCount(pois) === pois.length),
    stayAt: (poi) => pois[poi].stayMinutes ?? learnedStay(poi),
  };
}
