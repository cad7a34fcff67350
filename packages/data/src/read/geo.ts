// GeoJSON's features and Overpass's elements, as flat rows.

export type Item = Record<string, unknown>;

/** The tags by which OpenStreetMap says what a place is, the most telling first. */
const KINDS = ["tourism", "historic", "leisure", "amenity", "shop", "natural", "man_made"];
/** Tags whose values mean little alone, so that the category has both, as `office:lawyer` does. */
const EVERYDAY_KINDS = [
  "railway",
  "public_transport",
  "aeroway",
  "highway",
  "office",
  "craft",
  "healthcare",
  "building",
];
/** Values of `historic` that alone would pass for a place in daily use. */
const IN_USE = /building|house|station|railway|road|highway|factory|industrial|school|hospital|hotel|office/;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const itemOf = (value: unknown): Item => (typeof value === "object" && value !== null ? (value as Item) : {});

/** A single point as it is written, or the middle of the box around several. Each is `[lon, lat]`. */
function centreOf(points: unknown[][]): Item {
  if (points.length === 0) return {};
  if (points.length === 1) return { geometry: { lon: points[0][0], lat: points[0][1] } };
  function middle(axis: number): number {
    // Measured from the first point, so that a shape across the date line stays in one piece.
    const origin = Number(points[0][axis]);
    const wrapped = (degrees: number) => degrees - 360 * Math.round(degrees / 360);
    const offsets = points.map((point) => wrapped(Number(point[axis]) - origin)).sort((a, b) => a - b);
    const centre = origin + (offsets[0] + offsets[offsets.length - 1]) / 2;
    return Math.abs(origin) <= 180 ? wrapped(centre) : centre;
  }
  return { geometry: { lon: middle(0), lat: middle(1) } };
}

function pointsIn(coordinates: unknown, depth = 0): unknown[][] {
  const list = listOf(coordinates);
  if (list.length === 0) return [];
  return Array.isArray(list[0]) && depth < 3 ? list.flatMap((inner) => pointsIn(inner, depth + 1)) : [list];
}

function withCategory(tags: Item, isFromOsm = true): Item {
  const has = (key: string) => typeof tags[key] === "string" && tags[key] !== "no";
  const kind = KINDS.find(has) ?? (isFromOsm ? EVERYDAY_KINDS.find(has) : undefined);
  if (!kind) return tags;
  const { [kind]: value, ...others } = tags;
  const needsKey = EVERYDAY_KINDS.includes(kind) || (kind === "historic" && IN_USE.test(value as string));
  return { ...others, osm: { category: value === "yes" ? kind : needsKey ? `${kind}:${value}` : value } };
}

export function featureRow(feature: unknown): Item {
  const { id, properties, geometry } = itemOf(feature);
  const shapes = [geometry, ...listOf(itemOf(geometry).geometries)];
  const isFromOsm = /^(node|way|relation)\/\d+$/.test(typeof id === "string" ? id : "");
  return {
    ...(id !== undefined && { [isFromOsm ? "element.id" : "feature.id"]: id }),
    ...withCategory(itemOf(properties), isFromOsm),
    ...centreOf(shapes.flatMap((shape) => pointsIn(itemOf(shape).coordinates))),
  };
}

/** An element without tags is only a corner of some way, so it gives an empty row. */
export function elementRows(list: unknown[]): (Item | undefined)[] {
  const elements = list.map(itemOf);
  const places = elements.filter(({ tags }) => tags);
  const nodes = new Map(elements.filter(({ type }) => type === "node").map((node) => [node.id, node]));
  const types = new Map(places.map(({ id, type }) => [id, type]));
  // A node and a way may have the same number.
  const shared = new Set(places.filter(({ id, type }) => types.get(id) !== type).map(({ id }) => id));

  function pointsOf(element: Item): unknown[][] {
    const { minlat, minlon, maxlat, maxlon } = itemOf(element.bounds);
    const corners = [
      { lat: minlat, lon: minlon },
      { lat: maxlat, lon: maxlon },
    ];
    const sources = [[element], [element.center], corners, listOf(element.nodes).map((id) => nodes.get(id))];
    const located = sources.map((points) => points.map(itemOf).filter(({ lat }) => lat !== undefined));
    return located.find((points) => points.length > 0)?.map(({ lat, lon }) => [lon, lat]) ?? [];
  }
  return elements.map((element) => {
    const { id, type, tags } = element;
    if (!tags && places.length > 0) return undefined;
    return {
      "element.id": shared.has(id) ? `${type}/${id}` : id,
      ...withCategory(itemOf(tags)),
      ...centreOf(pointsOf(element)),
    };
  });
}
