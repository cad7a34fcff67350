/**
 * {@include ../README.md}
 * @module @artrip/planner
 */

export type { Planner } from "./checked-request";
export {
  type LeftOut,
  type LocalClock,
  type LocalTime,
  localTime,
  type Recommendation,
  type RecommendedStop,
  type TravelMode,
} from "./itinerary";
export { type PlannedStop, type PlannedTrip, planTrip, type Request } from "./plan";
export type { Coordinates } from "./request/kinds";
export type { TripRequest } from "./request/schema";
export { type HoursOptions, loadOpeningHours } from "./time/hours-reader";
export type { Pace } from "./time/pace";
export type { StopCount } from "./time/stop-count";
export { checkTiming, learnTiming, type Timing, type TimingOptions } from "./time/timing";
