import { MAX_STOPS } from "@artrip/core";
import { field, wholeNumber } from "../request/kinds";
import { builtIn } from "./limit";

export const length = builtIn({
  fields: {
    /** The number of stops in each day, with both ends. A request needs this, `maxMinutes` or both. */
    length: field(wholeNumber(2, MAX_STOPS), "stops in a day, with both ends", { aliases: "stops n" }),
  },
  limitsOf: ({ length: stops }, { end }) =>
    stops
      ? [{ name: "length", describe: () => `length (${stops} stops)`, visits: stops - (end.place ? 2 : 1) }]
      : [],
});
