/** A file in memory. An object is written as JSON. */
export const fileOf = (content, name = "file") => ({
  name,
  bytes:
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
});

export const POIS = `poi,name,category,lat,lon
a,Lantern Hall,Museum,48.1,11.5
b,Moth Museum,Museum,48.103,11.504
c,Otter Park,Park,48.106,11.501
d,Tin Bridge,Bridge,48.104,11.497
`;

/** Three people who each go to a, b, c and d, an hour apart. */
export const VISIT_ROWS = [3, 4, 5].flatMap((day) =>
  [..."abcd"].map((poi, stop) => [`u${day}`, poi, `2024-05-1${day} ${10 + stop}:00`]),
);
export const VISITS = `user,poi,time\n${VISIT_ROWS.join("\n")}\n`;

const PLACES = POIS.trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(","))
  .map(([id, name, category, lat, lon]) => ({ id, name, category, lat: Number(lat), lon: Number(lon) }));

/** The same places in other formats. */
export const GEOJSON = {
  type: "FeatureCollection",
  features: PLACES.map(({ id, name, category, lat, lon }) => ({
    type: "Feature",
    id,
    properties: { name, category },
    geometry: { type: "Point", coordinates: [lon, lat] },
  })),
};
export const OVERPASS = {
  version: 0.6,
  elements: PLACES.map(({ id, name, category, lat, lon }) => ({
    type: "node",
    id,
    lat,
    lon,
    tags: { name, tourism: category },
  })),
};

/** OSRM's table for them: from the nth to the mth takes 10n + m minutes. */
export const OSRM = {
  code: "Ok",
  durations: PLACES.map((_, from) => PLACES.map((_, to) => (from === to ? 0 : 60 * (10 * from + to)))),
  sources: PLACES.map(({ lat, lon }) => ({ location: [lon, lat], distance: 0 })),
  destinations: PLACES.map(({ lat, lon }) => ({ location: [lon, lat], distance: 0 })),
};
