/** A point of interest: a place that a trip can stop at. */
export interface Poi {
  /** The id exactly as the data has it. */
  id: string;
  /** A name to show to people. */
  name?: string;
  /** The kind of place, such as "Museum". */
  category?: string;
  /** Latitude in degrees. */
  lat?: number;
  /** Longitude in degrees. */
  lon?: number;
  /** How long a visit takes. It overrides what the log suggests. */
  stayMinutes?: number;
  /** When it is open, in OpenStreetMap's syntax, such as `"Tu-Su 10:00-17:00"`. */
  openingHours?: string;
  /** How much it is visited, from 0 up, in any unit that all the places share. */
  popularity?: number;
  /** What a visit is worth to the traveller, from 0 up. */
  score?: number;
}

/** How long it takes to get from one place to another. A pair that is given one way only takes as long the other way. */
export interface TravelTime {
  /** A POI's id. */
  from: string;
  /** A POI's id. */
  to: string;
  /** From the first to the second, or `Infinity` if there is no way. */
  minutes: number;
}

/** One stop of a real trip. */
export interface Visit {
  /** The POI's index in {@link Dataset.pois}. */
  poi: number;
  /** Seconds since 1970, UTC. */
  arrival?: number;
  /** The hour of arrival, 0 to 23. */
  hour?: number;
  /** Seconds spent there. */
  stay?: number;
  /** Seconds since 1970, UTC, only if the log says when the visit ended. `stay` is then the whole stay. */
  departure?: number;
  /** How many photos or check-ins the visit was made from. */
  records?: number;
}

/** The visits of one outing. */
export interface Trip {
  /** The id exactly as the data has it. */
  id: string;
  /** The traveller's id. */
  user?: string;
  /** In order of arrival. */
  visits: Visit[];
  /** True if the traveller went back to the first stop at the end. That return is not among the visits. */
  returned?: boolean;
}

/** A catalogue of places and the trips made among them. */
export interface Dataset {
  /** What results call it. */
  name: string;
  /** Every place that exists, visited or not. The order owes nothing to popularity. */
  pois: Poi[];
  /** Trips of any length. */
  trips: Trip[];
  /** True if the visits' hours are not what local clocks showed, so that a traveller's hours cannot be compared. */
  hoursAreUtc?: boolean;
}

/**
 * A trip's POI indices, in order.
 *
 * @param trip - One of a dataset's trips.
 * @example
 * ```js
 * stopsOf({ id: "t1", visits: [{ poi: 4 }, { poi: 2 }] }); // => [4, 2]
 * ```
 */
export function stopsOf(trip: Trip): number[] {
  return trip.visits.map((visit) => visit.poi);
}

/**
 * Whether a trip has a stop between its ends. Only such trips are tested, and networks learn from no others.
 *
 * @param trip - One of a dataset's trips.
 * @example
 * ```js
 * hasMiddle({ id: "t1", visits: [{ poi: 4 }, { poi: 2 }] }); // => false
 * ```
 */
export function hasMiddle(trip: Trip): boolean {
  return trip.visits.length >= 3;
}

/**
 * The round trip that a trip stands for if it returned to its start, as a list of one; else an empty list.
 */
export function roundTripOf(trip: Trip): Trip[] {
  return trip.returned
    ? [{ ...trip, returned: false, visits: [...trip.visits, { poi: trip.visits[0].poi }] }]
    : [];
}
