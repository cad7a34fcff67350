// What any traveller expects of a day without saying so. A request overrules a custom by naming a place or a category.

import type { Limit } from "../constraints/limit";
import type { Asked } from "../request/schema";
import type { Setting } from "../setting";
import { daytime } from "./daytime";
import { leftOut } from "./left-out";
import { meals } from "./meals";
import { reach } from "./reach";
import { variety } from "./variety";
import { wishesOf } from "./wishes";

/** The limits to add to a request's own. */
export function customsOf(asked: Asked, setting: Setting, limits: readonly Limit[]): Limit[] {
  const wishes = wishesOf(asked, setting, limits);
  const barred = new Uint8Array(setting.pois.length + 2);
  barred[setting.start.index] = barred[setting.end.index] = 1;
  function barring(some: readonly Limit[]): readonly Limit[] {
    for (const { exclude = [] } of some) for (const poi of exclude) barred[poi] = 1;
    return some;
  }
  barring(limits);
  return [
    ...barring(reach(setting, wishes, barred)),
    ...barring(leftOut(setting, wishes, barred)),
    ...meals(setting, wishes, barred),
    ...variety(setting, wishes, barred),
    ...daytime(setting, wishes),
  ];
}
