import { join } from "node:path";
import { expect, test } from "vitest";
import { hasData, scratch } from "#test/files";
import { runPlanning } from "./planning";

const beside = (path) => join(process.env.ARTRIP_DATA ?? "", "..", path);

/** The numbers of each row that starts with `name`. */
const rowsOf = (text, name) =>
  text
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .filter((cells) => cells[1] === name)
    .map((cells) => cells.slice(2, -1).map(Number));

test.skipIf(!hasData("orienteering"))(
  "one day collects 99% of the best published scores, and three days beat OR-Tools'",
  async () => {
    const options = {
      sections: ["orienteering"],
      instances: beside("orienteering"),
      peerSeconds: 0,
      out: scratch(),
    };
    const text = await runPlanning(options);
    // What peers/orienteering_ortools.py finds for three days in ten seconds.
    const peer = { c101: 810, r101: 457, rc101: 575, r201: 1407, rc201: 1643, pr01: 584 };
    for (const [name, least] of Object.entries(peer)) {
      const [[oneDay, , published], [threeDays]] = rowsOf(text, name);
      expect(oneDay).toBeGreaterThanOrEqual(0.99 * published);
      expect(threeDays).toBeGreaterThanOrEqual(least);
    }
  },
);

test.skipIf(!hasData("orienteering"))(
  "open requests match held-out trips better than simple rules, at about their length",
  async () => {
    const [[planner, popular, nearest, , stops, real]] = rowsOf(
      await runPlanning({ sections: ["trips"], out: scratch() }),
      "Mean",
    );
    expect(planner).toBeGreaterThan(Math.max(popular, nearest));
    expect(Math.abs(stops / real - 1)).toBeLessThan(0.25);
  },
);
