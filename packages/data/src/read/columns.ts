import { InputError } from "@artrip/core";
import { suggest } from "@artrip/core/internal";

/** For each role, the headers that usually mean it, likeliest first, in lower case and without punctuation. */
export type Roles<Role extends string> = Record<Role, string>;

/** A column's header, or its number from 1 in a file that has no header. */
export type ColumnChoices = Record<string, string | number>;

const POI_ATTRIBUTES = {
  name: "poiname venuename placename locationname",
  category: "category poicategory poicat poitheme theme venuecategory categoryname cat type kind",
  lat: "lat latitude poilat poilatitude venuelat",
  lon: "lon lng long longitude poilon poilng poilong poilongitude venuelon",
};
const POI_ID =
  "poiid poi venueid placeid locationid locid spotid businessid attractionid stopid itemid venue place location spot stop";

export const VISIT_ROLES = {
  poi: POI_ID,
  trip: "tripid trip trajid trajectoryid trajectory traj seqid sequenceid sessionid session tourid tour journeyid journey itineraryid itinerary",
  user: "userid user uid username visitorid visitor travellerid travelerid traveller traveler touristid tourist personid person customerid customer",
  time: "timestamp datetime time starttime arrival arrivaltime arrivedat checkintime checkedinat checkin visittime visitedat datetaken localtime utctime utctimestamp createdat unixtime epoch ts when",
  date: "date visitdate checkindate day",
  offset: "timezoneoffset timezoneoffsetinminutes utcoffset tzoffset offset offsetminutes",
  departure: "endtime departure departuretime leftat checkouttime",
  records: "photo photos records",
  order: "order position stoporder visitorder step seq sequence",
  ...POI_ATTRIBUTES,
};

export const POI_ROLES = {
  poi: `${POI_ID} id`,
  ...POI_ATTRIBUTES,
  name: `name ${POI_ATTRIBUTES.name} title label venue place`,
};

export const QUERY_ROLES = {
  start: "start startpoi from origin",
  end: "end endpoi to destination",
  length: "length stops n",
  startTime: "starttime",
  endTime: "endtime",
  user: "user userid",
  include: "include",
  exclude: "exclude",
  maxMinutes: "maxminutes",
  alternatives: "alternatives",
};

export const TRAVEL_ROLES = {
  from: "from origin start",
  to: "to destination end",
  minutes: "minutes travelminutes mins",
};

export const simplified = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function checkChoices(roles: Roles<string>, choices: ColumnChoices): void {
  for (const [role, column] of Object.entries(choices)) {
    if (!Object.hasOwn(roles, role))
      throw new InputError(`--columns has the unknown role "${role}". ${suggest(role, Object.keys(roles))}`);
    if (typeof column === "number" ? !Number.isInteger(column) || column < 1 : !column) {
      throw new InputError(
        `--columns must give ${role} a header or a number from 1 up, but has "${column}".`,
      );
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
