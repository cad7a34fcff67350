import { InputError } from "@artrip/core";
import { suggest } from "@artrip/core/internal";
import { distance } from "fastest-levenshtein";
import { bestOf, type Grid } from "./grid";

/** For each role, the headers that usually mean it, likeliest first, in lower case and without punctuation. */
export type Roles<Role extends string> = Record<Role, string>;

/** A column's header, or its number from 1 in a file that has no header. */
export type ColumnChoices = Record<string, string | number>;

const POI_ATTRIBUTES = {
  name: "poiname venuename placename locationname",
  category: "category poicategory poicat poitheme theme venuecategory categoryname cat osmcategory type kind",
  lat: "geometrylat lat latitude poilat poilatitude venuelat locationlat venuelocationlat",
  lon: "geometrylon lon lng long longitude poilon poilng poilong poilongitude venuelon venuelng locationlon locationlng venuelocationlng",
};
/** Headers that may hold an id. In a map export they are more often tags, as in `location=indoor`. */
const LOOSE_IDS = "venue place location spot stop";
const POI_ID = `poiid poi venueid placeid locationid locid spotid businessid attractionid stopid itemid ${LOOSE_IDS}`;

export const VISIT_ROLES = {
  poi: POI_ID,
  trip: "tripid trip trajid trajectoryid trajectory traj seqid sequenceid sessionid session tourid tour journeyid journey itineraryid itinerary",
  user: "userid user uid username visitorid visitor travellerid travelerid traveller traveler touristid tourist personid person customerid customer",
  time: "timestamp datetime time starttime arrival arrivaltime arrivedat checkintime checkedinat checkin visittime visitedat datetaken localtime utctime utctimestamp createdat unixtime epoch ts when",
  date: "date visitdate checkindate day",
  offset: "timezoneoffset timezoneoffsetinminutes utcoffset tzoffset offset offsetminutes",
  departure: "endtime departure departuretime departedat leftat checkouttime checkedoutat checkout",
  records: "photo photos records",
  order: "order position stoporder visitorder step seq sequence",
  ...POI_ATTRIBUTES,
};

export const POI_ROLES = {
  poi: `elementid ${POI_ID} id osmid featureid`,
  name: `name ${POI_ATTRIBUTES.name} title label venue place`,
  category: POI_ATTRIBUTES.category,
  lat: `${POI_ATTRIBUTES.lat} y`,
  lon: `${POI_ATTRIBUTES.lon} x`,
  stayMinutes: "stayminutes staymins staymin visitminutes durationminutes dwellminutes",
  openingHours: "openinghours openhours businesshours",
  popularity: "popularity",
  score: "score",
  wikidata: "wikidata",
  wikipedia: "wikipedia",
};

export const simplified = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The roles of a map's features, in which a loose header is the id only if it tells every feature from the others. */
export function featureRoles({ header, each }: Grid): typeof POI_ROLES {
  const telling = LOOSE_IDS.split(" ").filter((name) => {
    const column = header.map(simplified).indexOf(name);
    if (column < 0) return false;
    const values: string[] = [];
    each((cells) => cells.some(Boolean) && values.push(cells[column]));
    return values.every(Boolean) && new Set(values).size === values.length;
  });
  return { ...POI_ROLES, poi: POI_ROLES.poi.replace(` ${LOOSE_IDS}`, ["", ...telling].join(" ")) };
}

/** A role as a header would usually spell it. */
export const asHeader = (role: string): string =>
  role.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The role whose usual headers come nearest to this one, and how many letters apart they are. */
export function nearestRole(header: string, roles: Roles<string>): { role: string; slips: number } {
  const wanted = simplified(header).slice(0, 100);
  const candidates = Object.entries(roles).flatMap(([role, usual]) =>
    usual.split(" ").map((name) => ({ role, slips: distance(wanted, name) })),
  );
  return bestOf(candidates, ({ slips }) => -slips);
}

export function checkChoices(roles: Roles<string>, choices: ColumnChoices, flag: string): void {
  for (const [role, column] of Object.entries(choices)) {
    if (!Object.hasOwn(roles, role))
      throw new InputError(`${flag} has the unknown role "${role}". ${suggest(role, Object.keys(roles))}`, {
        code: "unknown-option",
        field: role,
      });
    if (typeof column === "number" ? !Number.isInteger(column) || column < 1 : !column) {
      throw new InputError(`${flag} must give ${role} a header or a number from 1 up, but has "${column}".`, {
        field: role,
      });
    }
  }
}

/** The index of each role's column. A chosen column comes first, and no column serves twice. */
export function matchColumns<Role extends string>(
  header: string[],
  roles: Roles<Role>,
  choices: ColumnChoices,
): Partial<Record<Role, number>> {
  const names = header.map(simplified);
  const found: Record<string, number> = {};
  for (const [role, column] of Object.entries(choices)) {
    const index = typeof column === "number" ? column - 1 : names.indexOf(simplified(column));
    if (index >= 0 && index < names.length) found[role] = index;
  }
  for (const [role, usual] of Object.entries<string>(roles)) {
    const isFree = (index: number) => index >= 0 && !Object.values(found).includes(index);
    const index = usual
      .split(" ")
      .map((name) => names.indexOf(name))
      .find(isFree);
    if (index !== undefined && !(role in choices)) found[role] = index;
  }
  return found as Partial<Record<Role, number>>;
}
