import { type Dataset, InputError } from "@artrip/core";
import { loadCity, type ReadOptions, type ReadReport, readVisits } from "@artrip/data";

export interface VisitsFlags extends ReadOptions {
  visits?: string;
}

/** The files that these flags read, which no output may replace. */
export const inputsOf = ({ visits, pois, travelTimes }: VisitsFlags & { travelTimes?: string }): string[] =>
  [visits, pois, travelTimes].flatMap((paths) => paths ?? []);

/** A flag that would do nothing is refused. */
export function refuseFlags(flags: object, reason: string): void {
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name)
    throw new InputError(
      `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} does nothing ${reason}. Leave it out.`,
    );
}

/** Reads `--visits` if it is given, and returns the other flags. */
export async function readOwnData<Flags extends VisitsFlags>({
  visits,
  pois,
  columns,
  encoding,
  gapHours,
  dateFormat,
  timeZone,
  ...rest
}: Flags) {
  const options = { pois, columns, encoding, gapHours, dateFormat, timeZone };
  if (visits === undefined) refuseFlags(options, "without --visits");
  const own = visits === undefined ? undefined : await readVisits(visits, options);
  if (own?.report.columns.trip) refuseFlags({ gapHours }, "with a trip column");
  return { own, rest };
}

export async function readData<Flags extends VisitsFlags & { city?: string }>(
  flags: Flags,
): Promise<{ dataset: Dataset; report?: ReadReport }> {
  if ((flags.city === undefined) === (flags.visits === undefined))
    throw new InputError("Give either --visits FILE or --city NAME.");
  return (await readOwnData(flags)).own ?? { dataset: await loadCity(flags.city as string) };
}
