import type { Limit, Spans } from "../constraints/limit";
import { kindsIn } from "../place-kinds";
import type { Setting } from "../setting";
import { hoursAreUnknown } from "../time/hours-reader";
import { windowOn } from "../time/windows";
import type { Wishes } from "./wishes";

const DAYTIME = [7, 22];

/** A place whose hours are not known is not visited at night. If it can be, it is visited while its kind is usually open. */
export function daytime({ pois, calendar }: Setting, wishes: Wishes): Limit[] {
  if (!calendar?.isLocal) return [];
  const kinds = kindsIn(pois);
  // A clock is slow to read, and there are few kinds.
  const known = new Map<number[], Spans[]>();
  const spansOf = (hours: number[], day: number): Spans => {
    if (!known.has(hours)) known.set(hours, []);
    const byDay = known.get(hours) as Spans[];
    byDay[day] ??= windowOn(calendar, day, { from: 60 * hours[0], to: 60 * hours[1] });
    return byDay[day];
  };
  const within = (hoursAt: (poi: number) => number[] | undefined): Limit => ({
    name: "startTime",
    describe: () =>
      "the rule that a place whose hours are not known is visited only from 07:00 to 22:00, unless it is in include",
    beginnings(poi, day, stay, isAskedFor) {
      const hours = hoursAt(poi);
      if (!hours || isAskedFor || !hoursAreUnknown(pois, poi)) return undefined;
      const [from, to] = spansOf(hours, day);
      return Math.max(0, from) <= to - stay ? [Math.max(0, from), to - stay] : [];
    },
  });
  const byDay = within((poi) => (wishes.isNamed(poi) ? undefined : DAYTIME));
  const isScored = (poi: number) => wishes.isNamed(poi) && !wishes.included.has(poi);
  return [
    { ...within((poi) => (isScored(poi) ? undefined : (kinds[poi]?.hours ?? DAYTIME))), givesWayTo: [byDay] },
  ];
}
