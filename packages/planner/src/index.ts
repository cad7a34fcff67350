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
export { learnTiming, type Timing } from "./timing";
