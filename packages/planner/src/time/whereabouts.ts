// The country, state and time zone of a place, for its holidays and its sunsets. The maps are loaded only when needed.

import { InputError } from "@artrip/core";
import type * as CountryCoder from "@rapideditor/country-coder";
import type { Coordinates } from "../request/kinds";
import { statesOf } from "./states";

/** Whose holidays a place keeps. The country is two letters in lower case. */
export interface Region {
  country: string;
  state?: string;
}

let maps: { coder: typeof CountryCoder; zoneAt(lat: number, lon: number): string } | undefined;

export async function loadMaps(): Promise<void> {
  const [coder, zones] = await Promise.all([
    import("@rapideditor/country-coder"),
    import("@photostructure/tz-lookup"),
  ]);
  maps = { coder, zoneAt: zones.default };
}

export const zoneAt = ({ lat, lon }: Coordinates): string | undefined => maps?.zoneAt(lat, lon);

/** The map has a few states, such as Scotland and Hawaii, and gives a territory such as Jersey its own code. */
export function regionAt({ lat, lon }: Coordinates): Region | undefined {
  const country = maps?.coder.iso1A2Code([lon, lat], { level: "territory" })?.toLowerCase();
  if (!country) return undefined;
  const names = maps?.coder.featuresContaining([lon, lat]).map(({ properties }) => properties.nameEn);
  return { country, state: statesOf(country).find(({ name }) => names?.includes(name))?.name };
}

const folded = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Reads `fr`, `de/Bayern` or `de/BY`. `hasHolidays` says whether any public holidays are known there. */
export function regionNamed(text: string, hasHolidays: (region: Region) => boolean): Region {
  const [first, ...rest] = text.split("/");
  const [country, given] = [first.trim().toLowerCase(), folded(rest.join(""))];
  const states = statesOf(country);
  const state = states.find(({ code, name }) => given === folded(name) || given === folded(code))?.name;
  if ((state || !given) && hasHolidays({ country, state })) return { country, state };
  const list = states.map(({ code, name }) => `${name} (${code.toUpperCase()})`).join(", ");
  const advice = list
    ? `Give one of these states after "${country}/", by name or by code: ${list}.`
    : hasHolidays({ country })
      ? `They are known only for the whole country, so give "${country}".`
      : 'Give a country\'s two letters, such as "fr", and its state if they differ by state, as in "gb/Scotland".';
  throw new InputError(`No public holidays are known for "${text}". ${advice}`, {
    code: "unknown-name",
    field: "country",
  });
}
