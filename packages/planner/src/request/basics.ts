import type { TravelTime } from "@artrip/core";
import { checkNumber, reject } from "@artrip/core/internal";
import { time } from "../time/calendar";
import { type OwnMinutes, ownMinutesOf } from "../time/travel-times";
import {
  amount,
  checked,
  field,
  type Kind,
  oneOf,
  pairs,
  placeOrCoordinates,
  text,
  wholeNumber,
  yesOrNo,
} from "./kinds";

const MOST_DAYS = 31;
const MOST_ALTERNATIVES = 20;

const scores = pairs(amount, "poi=n", "Castle=5,Zoo=2");
const scoresByPoi: Kind<Readonly<Record<string, number>> | string, Map<number, number>> = {
  ...scores,
  read: (given, name, naming) =>
    new Map(scores.read(given, name, naming).map(([poi, score]) => [naming.split(poi, name)[0], score])),
};

const travelList: Kind<readonly TravelTime[], OwnMinutes> = {
  type: "code",
  read: (given, _, { pois }) => ownMinutesOf(given, pois),
};

const travelFunction: Kind<(from: string, to: string) => number | undefined, OwnMinutes> = {
  type: "code",
  read(given, name, { caller, pois, keyOf }) {
    if (typeof given !== "function") reject(caller, name, "a function", given);
    return (from, to) => {
      const minutes = given(keyOf(from) as string, keyOf(to) as string);
      if (minutes === undefined || (typeof minutes === "number" && minutes >= 0)) return minutes;
      return reject(
        caller,
        `${name} from "${pois[from].id}" to "${pois[to].id}"`,
        "a number from 0 up",
        minutes,
      );
    };
  },
};

const seed = checked<number>("number", "n", (caller, name, given) =>
  checkNumber(caller, name, given, "a whole number"),
);

const offset = checked<number>("code", undefined, (caller, name, given) => {
  checkNumber(caller, name, given, "a whole number");
  if (Math.abs(given) > 18 * 60) reject(caller, name, "at most 18 hours, in minutes", given);
});

/** The fields that say what to plan. The constraints add their own. */
export const BASIC_FIELDS = {
  /** Where each day begins: a POI, or coordinates such as `"55.86,-4.25"`. */
  start: field(placeOrCoordinates, "an id, a name or coordinates", { aliases: "startpoi from origin" }),
  /** Where each day ends. Give the start again for a round trip. With none, a day ends with its last visit. */
  end: field(placeOrCoordinates, "the start again for a round trip (default: anywhere)", {
    aliases: "endpoi to destination",
  }),
  /** How many days to plan together, with no place repeated. The default is 1. */
  days: field(wholeNumber(1, MOST_DAYS), "plans so many days, with no place repeated (default: 1)"),
  /** When the traveller leaves the start. With it, stops get clock times and opening hours are kept. */
  startTime: field(time, "such as 09:30 or 2025-06-01T09:30; gives clock times, and keeps opening hours"),
  /** When they expect to finish. It informs the model; `maxMinutes` is the hard limit. */
  endTime: field(time, "when you expect to finish; a hint, where --max-minutes is a limit"),
  /** The city's zone, such as `"Europe/London"`. */
  timeZone: field(text("zone"), "such as Europe/London", { aliases: "zone tz" }),
  /** Minutes that local clocks are ahead of UTC, in place of `timeZone`. */
  utcOffset: field(offset),
  /** How the traveller moves. The default is the log's own pace, `"observed"`, if it shows one, and else `"walk"`. */
  travel: field(
    oneOf("observed", "walk", "bike", "drive"),
    "observed (the log's own pace), walk, bike or drive (default: observed, else walk)",
  ),
  /** Your own minutes between POIs. Other legs are timed by `travel`. */
  travelTimes: field(travelList),
  /** The same as a function of two ids, which may give `undefined`. Infinity means that there is no way. */
  travelMinutes: field(travelFunction),
  /** What places are worth to this traveller, such as `{ Castle: 5 }`. It comes before the places' own `score`. */
  score: field(scoresByPoi, "what places are worth, such as Castle=5,Zoo=2; the plan collects the most"),
  /** How many itineraries to return, at most 20. The default is 1. No two have the same set of stops. */
  alternatives: field(wholeNumber(1, MOST_ALTERNATIVES), "how many different itineraries (default: 1)"),
  /** The traveller's id, for a model that was trained with `personalize`. */
  user: field(text("id"), "for a model trained with --personalize", { aliases: "userid" }),
  /** Lets the method's own answer through even if it repeats a stop. The default is false. */
  allowRepeats: field(yesOrNo, "let the method's own answer repeat a stop"),
  /** For the search, and for methods that draw at random. The default is 0. */
  seed: field(seed, "for the search, and methods that draw at random (default: 0)"),
};
