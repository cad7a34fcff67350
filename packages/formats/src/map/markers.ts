import type { Located, Point, View } from "./view";

export const RADIUS = 10;
/** Room between markers, so that a leg and its arrow show between any two. */
const GAP = 13;
const CHARACTER_WIDTH = 7;

/** A place's label on the map. */
export interface Marker extends Point {
  place: Located;
  label: string;
  halfWidth: number;
  /** Where the place really is, or the nearest edge if that is off the map. */
  spot: Point;
}

const halfWidthOf = (label: string): number => Math.max(RADIUS, (CHARACTER_WIDTH * label.length + 6) / 2);

/** The side of a square in which markers with these labels fit with room to spare. */
export function sideFor(labels: string[]): number {
  const widths = labels.map((label) => 2 * halfWidthOf(label) + GAP);
  const area = widths.reduce((sum, width) => sum + width * (2 * RADIUS + GAP), 0);
  return Math.ceil(Math.max(1.7 * Math.sqrt(area), ...widths));
}

/** The point itself if it is on the map, and else where the line to it from the centre meets the edge. */
function onMap({ x, y }: Point, { width, height }: View): Point {
  const [dx, dy] = [x - width / 2, y - height / 2];
  const excess = Math.max(
    1,
    Math.abs(dx) / (width / 2 - RADIUS - 2),
    Math.abs(dy) / (height / 2 - RADIUS - 2),
  );
  return { x: width / 2 + dx / excess, y: height / 2 + dy / excess };
}

/** Puts each marker on its place or, if another is in the way, at the nearest free point of a spiral around it. */
export function placeMarkers(labels: Map<Located, string>, view: View): Marker[] {
  const markers: Marker[] = [];
  for (const [place, label] of labels) {
    const spot = onMap(view.pointOf(place), view);
    const marker = { ...spot, place, label, spot, halfWidth: halfWidthOf(label) };
    const isInside = () =>
      Math.min(marker.x, view.width - marker.x) > marker.halfWidth &&
      Math.min(marker.y, view.height - marker.y) > RADIUS;
    const hides = (other: Marker) =>
      Math.abs(other.x - marker.x) < other.halfWidth + marker.halfWidth + GAP &&
      Math.abs(other.y - marker.y) < 2 * RADIUS + GAP;
    // The spiral of a sunflower covers the plane evenly, nearest points first.
    for (let step = 1; step < view.width ** 2 / 4 && (!isInside() || markers.some(hides)); step++) {
      marker.x = spot.x + 3 * Math.sqrt(step) * Math.cos(2.4 * step);
      marker.y = spot.y + 3 * Math.sqrt(step) * Math.sin(2.4 * step);
    }
    markers.push(marker);
  }
  return markers;
}
