// What @artrip/recommenders and the command build on. Any release may change it, so the reference leaves it out.

export { type CheckedRequest, checkedRequestOf } from "./checked-request";
export { offsetText } from "./itinerary";
export { planSteps } from "./plan";
export type { Field, Naming } from "./request/kinds";
export { FIELDS, readRequest } from "./request/schema";
export { type Setting, settingOf } from "./setting";
export { runAtOnce, runInSlices } from "./steps";
