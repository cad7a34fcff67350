import { escaped } from "../text";
import { type Marker, RADIUS } from "./markers";
import type { Point, View } from "./view";

/** Each colour in light and in dark mode. */
const COLOURS = {
  paper: ["#f6f8fa", "#161b22"],
  ink: ["#1f2328", "#e6edf3"],
  faint: ["#afb8c1", "#59636e"],
  repeat: ["#b3261e", "#ff8a80"],
  route0: ["#0b5cd5", "#6cb0ff"],
  route1: ["#b35900", "#f5b04d"],
  route2: ["#1a7f37", "#56d364"],
  route3: ["#8250df", "#c8a1ff"],
};
type Colour = keyof typeof COLOURS;

/** Routes differ in their dashes too, for print and for readers who see no colour. */
const DASHES = ["none", "7 4", "2 4", "10 3 2 3", "14 7"];
export const LINE_HEIGHT = 18;

/** The attribute serves programs that know no `light-dark`, and the style serves browsers. */
export function colour(name: Colour): string {
  const [light, dark] = COLOURS[name];
  return `color="${light}" style="color:light-dark(${light},${dark})"`;
}

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const textAt = ({ x, y }: Point, text: string): string =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}">${escaped(text)}</text>`;

export const dots = (points: Point[], name: Colour): string =>
  `<path ${colour(name)} stroke="currentColor" stroke-width="4" stroke-linecap="round" d="${points.map((point) => `M${at(point)}h0`).join("")}"/>`;

/** Draws `shapes` in the colour and dashes of a route. */
export const inStyleOf = (route: number, shapes: string): string =>
  `<g class="route" ${colour(`route${route % 4}` as Colour)} fill="none" stroke="currentColor" stroke-width="2" ` +
  `stroke-dasharray="${DASHES[route % DASHES.length]}">${shapes}</g>`;

function arrowhead(centre: Point, angle: number): string {
  const corners = [0, 2.4, -2.4].map((turn) =>
    at({ x: centre.x + 5.5 * Math.cos(angle + turn), y: centre.y + 5.5 * Math.sin(angle + turn) }),
  );
  return `<path d="M${corners.join("L")}z" fill="currentColor" stroke="none"/>`;
}

/** An arrow that bends to its left, so that the way back is another line. One from a stop to itself is a loop. */
export function leg(from: Point, to: Point, bend: number): string {
  if (from === to) {
    const top = { x: from.x, y: from.y - 24 };
    return `<path class="leg" d="M${at(from)}c-24 -32 24 -32 0 0"/>${arrowhead(top, 0)}`;
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = (share: number) => ({ x: from.x + dx / 2 + share * dy, y: from.y + dy / 2 - share * dx });
  return `<path class="leg" d="M${at(from)}Q${at(aside(bend))} ${at(to)}"/>${arrowhead(aside(bend / 2), Math.atan2(dy, dx))}`;
}

/** A thin line from each marker that had to move to where its place is. */
export function pointers(markers: Marker[]): string {
  const moved = markers.filter(({ x, y, spot }) => x !== spot.x || y !== spot.y);
  const lines = moved.map((marker) => `M${at(marker)}L${at(marker.spot)}`).join("");
  const spots = moved.map(({ spot }) => spot);
  return `<path ${colour("ink")} stroke="currentColor" stroke-width="0.7" d="${lines}"/>${dots(spots, "ink")}`;
}

/** A repeated stop differs in shape as well as in colour. */
export function markerShape({ x, y, halfWidth, label }: Marker, name: string, isRepeated: boolean): string {
  const box = `x="${(x - halfWidth).toFixed(1)}" y="${(y - RADIUS).toFixed(1)}" width="${2 * halfWidth}" height="${2 * RADIUS}"`;
  return (
    `<g class="marker${isRepeated ? " repeat" : ""}"><title>${escaped(name)}</title>` +
    `<rect ${box} rx="${isRepeated ? 2 : RADIUS}" ${colour(isRepeated ? "repeat" : "ink")} fill="currentColor"/>` +
    `<g ${colour("paper")} fill="currentColor">${textAt({ x, y: y + 4 }, label)}</g></g>`
  );
}

/** A bar of a round length, at the height `y`. */
export function scaleBar({ width, pixelsPerKm }: View, y: number): string {
  const mostKm = width / 4 / pixelsPerKm;
  const unit = 10 ** Math.floor(Math.log10(mostKm));
  const km = unit * ([5, 2].find((times) => times * unit <= mostKm) ?? 1);
  const label = km < 1 ? `${Math.round(1000 * km)} m` : `${km} km`;
  return (
    `<path d="M10 ${y - 7}v5h${(km * pixelsPerKm).toFixed(1)}v-5" fill="none" stroke="currentColor"/>` +
    textAt({ x: 16 + km * pixelsPerKm, y }, label)
  );
}
