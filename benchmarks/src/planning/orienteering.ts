import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { writeWhole } from "@artrip/data/write";
import { toCsv } from "@artrip/formats/internal";
import { recommend, train } from "@artrip/recommenders";
import type { Table } from "../borrowed";
import { inScratchFolder } from "../scratch";
import { runPeer } from "../speed/peers";
import type { Instance } from "./instances";

/** The best published scores for one day. */
const PUBLISHED: Record<string, number> = {
  c101: 320,
  r101: 198,
  rc101: 219,
  r201: 797,
  rc201: 795,
  pr01: 308,
};

export interface OrienteeringOptions {
  /** How long OR-Tools searches. 0 leaves it out. */
  peerSeconds: number;
  /** The path of the `artrip` command's script. */
  command?: string;
  onNotice?(message: string): void;
}

async function timed<Result>(work: () => Result | Promise<Result>): Promise<[Result, string]> {
  const began = performance.now();
  const result = await work();
  return [result, ((performance.now() - began) / 1000).toFixed(2)];
}

/** The score of the whole command, which reads the instance as a POI file and a file of travel times. */
async function scoreByCommand(command: string, folder: string, instance: Instance, days: number) {
  const { pois, travelTimes, maxMinutes } = instance;
  const places = pois.map(({ id, score, stayMinutes, openingHours }) => [
    id,
    score,
    stayMinutes,
    openingHours,
  ]);
  const legs = travelTimes.map(({ from, to, minutes }) => [from, to, minutes]);
  await writeWhole(
    join(folder, "pois.csv"),
    toCsv([["poi", "score", "stay_minutes", "opening_hours"], ...places]),
  );
  await writeWhole(join(folder, "travel.csv"), toCsv([["from", "to", "minutes"], ...legs]));
  const flags = `--pois pois.csv --travel-times travel.csv --start 0 --end 0 --start-time 00:00 --max-minutes ${maxMinutes} --days ${days} --format json`;
  return timed((): number => {
    const args = [command, "recommend", ...flags.split(" ")];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    if (status !== 0) throw new Error(`artrip recommend failed on ${instance.name}: ${stderr}`);
    return JSON.parse(stdout).results[0].itineraries[0].score;
  });
}

/** The total score that `recommend` collects in so many days, beside OR-Tools and the best published. */
export async function orienteeringTable(
  instances: Instance[],
  days: number,
  { peerSeconds, command, onNotice }: OrienteeringOptions,
): Promise<Table> {
  const body: string[][] = [];
  let hasPeer = peerSeconds > 0;
  await inScratchFolder(async (folder) => {
    for (const instance of instances) {
      const { name, text, pois, travelTimes, maxMinutes } = instance;
      onNotice?.(`${name}, ${days} ${days > 1 ? "days" : "day"}`);
      const model = await train({ name, pois, trips: [] });
      const request = { start: "0", end: "0", startTime: "00:00", maxMinutes, days, travelTimes };
      const [[{ score }], seconds] = await timed(() => recommend(model, request));
      const [commandScore, commandSeconds] = command
        ? await scoreByCommand(command, folder, instance, days)
        : [score];
      if (commandScore !== score)
        throw new Error(`On ${name}, the command scored ${commandScore} and the library ${score}.`);

      const file = join(folder, `${name}.txt`);
      await writeWhole(file, text);
      const args = [file, "--days", days, "--seconds", peerSeconds];
      const peer = hasPeer ? runPeer<{ score: number }>("orienteering_ortools.py", args, 1) : undefined;
      if (typeof peer === "string") {
        onNotice?.(`OR-Tools is left out (${peer}). Set ARTRIP_PYTHON to a Python that has ortools.`);
        hasPeer = false;
      }
      const published = days === 1 ? PUBLISHED[name] : undefined;
      const cells = [
        score,
        seconds,
        commandSeconds,
        typeof peer === "object" ? peer.score : undefined,
        published,
      ];
      body.push([name, ...cells.map((cell) => String(cell ?? ""))]);
    }
  });
  const head = [
    "Instance",
    "Score",
    "Seconds",
    "Whole command",
    `OR-Tools, ${peerSeconds} s`,
    "Best published",
  ];
  const isFilled = (_: string, column: number) => body.some((row) => row[column] !== "");
  return {
    title: `Orienteering, ${days === 1 ? "one day" : `${days} days`}`,
    notes: [
      "The total score collected. Seconds are for one call of recommend. The whole command also starts Node and reads the files.",
    ],
    head: head.filter(isFilled),
    body: body.map((row) => row.filter(isFilled)),
  };
}
