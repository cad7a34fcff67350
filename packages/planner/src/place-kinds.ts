// What a category says about a place, in the words of OpenStreetMap's tags, Foursquare's categories and the Flickr themes.

import type { Poi } from "@artrip/core";
import { oncePerCatalogue } from "./catalogue";

/** What is usual for one kind of place. */
export interface PlaceKind {
  name: string;
  /** A `withheld` kind is offered only if the request names the place or its category. */
  role: "sight" | "meal" | "drink" | "withheld";
  /** Minutes. */
  stay: number;
  /** The most in a varied day. */
  most?: number;
  /** How far a visit to one is what a tourist came for, up to 1. */
  draw?: number;
  /** The hours of the day between which one is likely to be open. */
  hours?: [from: number, until: number];
}

/** Words are singular and separated by commas. One in brackets counts only if it is the whole category. */
const TABLE: [kind: PlaceKind, words: string][] = [
  [
    { name: "museums", role: "sight", stay: 90, most: 3, hours: [9, 18] },
    "museum, planetarium, aquarium, castle, palace, stately home",
  ],
  [
    { name: "galleries", role: "sight", stay: 45, most: 2, hours: [10, 18] },
    "gallery, art centre, library, cultural",
  ],
  [
    { name: "days out", role: "sight", stay: 120, most: 1, hours: [9, 19] },
    "zoo, theme park, water park, amusement park, amusement",
  ],
  [
    { name: "parks", role: "sight", stay: 45, most: 3 },
    "park, garden, beach, nature reserve, outdoor, trail, cemetery",
  ],
  [
    { name: "places of worship", role: "sight", stay: 30, most: 3, hours: [8, 19] },
    "place of worship, church, cathedral, chapel, temple, shrine, mosque, synagogue, religion, spiritual center",
  ],
  [
    { name: "landmarks", role: "sight", stay: 40, most: 4 },
    "attraction, landmark, historical, historic site, ruin, structure, tower, precinct, institution, education",
  ],
  [
    { name: "views", role: "sight", stay: 20, most: 3 },
    "viewpoint, lookout, plaza, square, bridge, monument, pier, harbor, harbour, marina",
  ],
  [
    { name: "artworks", role: "sight", stay: 10, most: 2, draw: 0.5 },
    "artwork, public art, sculpture, statue, memorial, fountain, clock, wayside cross, wayside shrine",
  ],
  [
    { name: "venues", role: "sight", stay: 30, most: 1, draw: 0.6, hours: [9, 22] },
    "theatre, theater, opera house, concert hall, music venue, stadium, arena, sport, entertainment, arcade",
  ],
  [{ name: "markets", role: "sight", stay: 40, most: 2, hours: [8, 19] }, "market, marketplace, bazaar"],
  [
    { name: "shops", role: "sight", stay: 30, most: 2, draw: 0.6, hours: [9, 20] },
    `shop, store, shopping, mall, retail, boutique, bookstore, book, clothe, shoe, gift, jewelry, antique, toy,
      cosmetic, electronic, confectionery, second hand, stationery, wine, alcohol, beverage`,
  ],
  [
    { name: "restaurants", role: "meal", stay: 60 },
    `restaurant, food, dining, food court, bistro, brasserie, diner, grill, steakhouse, pizzeria, joint, eatery,
      pizza place, sandwich place, burrito place, taco place, salad place, soup place, noodle house, food truck`,
  ],
  [
    { name: "cafés", role: "meal", stay: 40, draw: 0.6 },
    `cafe, cafeteria, coffee, coffee shop, tea room, bakery, deli, snack, snack place, breakfast spot, juice bar,
      ice cream, ice cream shop, dessert shop, donut shop, bagel shop`,
  ],
  [
    { name: "nightlife", role: "drink", stay: 60 },
    "bar, pub, gastropub, biergarten, beer garden, nightlife, nightlife spot, nightclub, casino, cinema, movie theater",
  ],
  [
    { name: "homes", role: "withheld", stay: 30 },
    "(home), (house), (flat), apartment, residence, residential, residential building, housing development, dormitory, residence hall, nursing home",
  ],
  [
    { name: "workplaces", role: "withheld", stay: 30 },
    `office, work, workplace, coworking space, startup, factory, industrial, commercial, warehouse, craft, (building),
      government building, academic building, administrative building, school, kindergarten, college, university,
      classroom, convention center, conference centre, conference room, professional service, professional, embassy`,
  ],
  [
    { name: "lodging", role: "withheld", stay: 30 },
    "hotel, hostel, motel, lodging, accommodation, guest house, bed and breakfast, chalet, resort, camp site, caravan site, campground",
  ],
  [
    { name: "transport", role: "withheld", stay: 15 },
    `transport, transportation, travel, transit, station, airport, aeroway, terminal, subway, metro, train, railway,
      light rail, tram, bus, bus stop, bus line, platform, ferry, taxi, highway, road, parking, parking entrance,
      parking space, car park, fuel, rental, car sharing, rest area`,
  ],
  [
    { name: "errands", role: "withheld", stay: 15 },
    `supermarket, grocery, grocery store, convenience, convenience store, food and drink shop, kiosk, butcher,
      greengrocer, florist, furniture, tobacco, newsagent, (pet), (bicycle), car part, tyre, travel agency, funeral director, massage,
      pharmacy, drugstore, drug store, chemist, hospital, clinic, doctor, dentist, veterinary, medical, medical center, healthcare,
      health, bank, atm, police, hairdresser, salon, beauty, optician, laundry, dry cleaning, (car), repair, car wash,
      automotive shop, hardware, hardware store, doityourself, mobile phone, vacant, gym, fitness, fitness centre,
      fitness center, sport centre, athletic and sport, pitch, playground, swimming pool, social facility, childcare,
      community centre, toilet, bench, shelter, picnic table, waste basket, waste disposal, recycling, post box,
      parcel locker, telephone, vending machine, drinking water, information, tree, surveillance, mast, street cabinet`,
  ],
];

const BY_WORDS = new Map(
  TABLE.flatMap(([kind, words]) => words.split(/,\s+/).map((word): [string, PlaceKind] => [word, kind])),
);

const singular = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=ch)es$|(?<=[^su])s$/, "");
const wordsIn = (name: string): string[] => name.match(/\p{L}+/gu)?.map(singular) ?? [];

/** An English name ends with what the thing is: a railway museum is a museum. So the longest known ending decides. */
function kindByEnding(name: string): PlaceKind | undefined {
  const words = wordsIn(name);
  const endings = words.map((_, from) => words.slice(from).join(" "));
  return [`(${endings[0]})`, ...endings].map((ending) => BY_WORDS.get(ending)).find(Boolean);
}

/** A name may list several things, as `Home / Work / Other` and `Parks & Outdoors` do. The first known one decides. */
function kindByName(name: string): PlaceKind | undefined {
  const whole = BY_WORDS.get(wordsIn(name).join(" "));
  return (
    whole ??
    name
      .split(/[/,;]| and /)
      .map(kindByEnding)
      .find(Boolean)
  );
}

/** A category's kind, or `undefined` for one that is not known, which is a sight like any other. */
export function kindOf(category?: string): PlaceKind | undefined {
  const plain = (category ?? "")
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\([^)]*\)/gu, "");
  const levels = plain.replaceAll("&", " and ").split(/[:>]/).map(kindByName);
  // OpenStreetMap's `historic:school` is no school any more.
  if (/^historic\b/.test(plain))
    return levels.findLast((kind) => kind?.role === "sight") ?? BY_WORDS.get("historical");
  const finest = levels.findLast(Boolean);
  // The food court of an airport is still in the airport.
  return (
    (finest?.role !== "withheld" && levels.slice(1).find((kind) => kind?.name === "transport")) || finest
  );
}

/** Each POI's kind. */
export const kindsIn = oncePerCatalogue((pois) => {
  const categories = new Set(pois.map(({ category }) => category));
  const kinds = new Map(Array.from(categories, (category) => [category, kindOf(category)]));
  return pois.map(({ category }) => kinds.get(category));
});

/** At a place of no known kind. */
const ANY_STAY_MINUTES = 30;

export const usualStay = (pois: readonly Poi[], poi: number): number =>
  kindsIn(pois)[poi]?.stay ?? ANY_STAY_MINUTES;
