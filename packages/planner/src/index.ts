/**
 * {@include ../README.md}
 * @module @artrip/planner
 */

export {
  type LocalClock,
  type LocalTime,
  localTime,
  type Recommendation,
  type RecommendedStop,
  type TravelMode,
} from "./itinerary";
export { type PlannedStop, type PlannedTrip, type Planner, planTrip } from "./plan";
export type { Request } from "./request";
export { type HoursOptions, loadOpeningHours } from "./time/hours-reader";
export type { Pace } from "./time/pace";
export type { StopCount } from "./time/stop-count";
export { checkTiming, learnTiming, type Timing, type TimingOptions } from "./time/timing";
