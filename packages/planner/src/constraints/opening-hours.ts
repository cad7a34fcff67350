import type { Poi } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import { field, text } from "../request/kinds";
import { nameOf } from "../setting";
import { type Calendar, DAY_MINUTES } from "../time/calendar";
import { hasHolidays } from "../time/hours-library";
import { dependsOnDate, hoursAreUnknown, hoursOf } from "../time/hours-reader";
import { regionNamed } from "../time/whereabouts";
import { builtIn, includedBy, listed } from "./limit";

/** Hours are looked up no further ahead than this. */
const LONGEST_DAY_MINUTES = 31 * DAY_MINUTES;

const hasHours = oncePerCatalogue((pois) => pois.some((poi) => poi.openingHours));
const firstDatedIn = oncePerCatalogue((pois) =>
  pois.find(
    ({ openingHours }, poi) => openingHours && dependsOnDate(openingHours) && !hoursAreUnknown(pois, poi),
  ),
);

const withHours = ({ openingHours, ...poi }: Poi): string => `${nameOf(poi)} is open ${openingHours}`;

/** Hours that were read against the wrong day or clock would send the traveller to a closed door. */
function checkCalendar(pois: readonly Poi[], { isLocal, clock }: Calendar): void {
  if (!isLocal) {
    throw conflict(
      'These places have opening hours, so a startTime that is a Date needs a timeZone. Or give the local time as text, such as "2025-06-01T09:30".',
      "timeZone",
    );
  }
  if (clock.hasDate) return;
  const dated = firstDatedIn(pois);
  if (!dated) return;
  throw conflict(`${withHours(dated)}, so startTime needs a date, as in 2025-06-01T09:30.`, "startTime");
}

/** A stay begins and ends within one opening. With no start time there is no clock to keep hours by. */
export const openingHours = builtIn({
  fields: {
    /** The country whose public holidays `PH` means in opening hours, such as `"fr"` or `"gb/Scotland"`. By default the coordinates give it. */
    country: field(
      text("code"),
      "such as de/Bayern, for the holidays in opening hours (default: by coordinates)",
    ),
  },
  limitsOf({ country }, { pois, calendar, stayAt }, earlier) {
    if (!calendar || !hasHours(pois)) return [];
    checkCalendar(pois, calendar);
    const region = country === undefined ? undefined : regionNamed(country, hasHolidays);
    const budget = earlier.find((limit) => limit.minutes !== undefined)?.minutes ?? 0;
    const horizon = Math.min(LONGEST_DAY_MINUTES, Math.max(DAY_MINUTES, budget));

    const beginnings = (poi: number, day: number, stay: number) => {
      const hours = hoursOf(pois, poi, calendar.clock, region);
      if (!hours) return undefined;
      const shown = calendar.shownAtStartOf(day);
      const midnight = Math.floor(shown / DAY_MINUTES) * DAY_MINUTES;
      const spans: number[] = [];
      for (const [opens, closes] of hours(midnight, midnight + horizon + 2 * DAY_MINUTES)) {
        const first = Math.max(0, calendar.minutesUntil(opens, day));
        const last = calendar.minutesUntil(closes, day) - stay;
        if (first <= last && first < horizon) spans.push(first, last);
      }
      return spans;
    };
    function describe(): string {
      const required = includedBy(earlier).filter((poi) => !hoursAreUnknown(pois, poi));
      if (required.length > 0)
        return `the opening hours (${listed(required.map((poi) => withHours(pois[poi])))})`;
      const shut = pois.find(
        (_, poi) => !hoursAreUnknown(pois, poi) && beginnings(poi, 0, stayAt(poi))?.[0] !== 0,
      );
      return `the opening hours${shut ? ` (for example, ${withHours(shut)})` : ""}`;
    }
    return [{ name: "openingHours", describe, beginnings }];
  },
});
