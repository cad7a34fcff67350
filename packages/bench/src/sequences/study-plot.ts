import { printable } from "@artrip/formats/internal";
import { BLUE, GREEN, ORANGE, svgOf, WIDTH } from "../report/plot";
import { type Measure, nameOf, type Study } from "./study-data";

const COLOURS = [BLUE, ORANGE, GREEN];
const SYMBOLS = ["circle", "diamond", "square"] as const;
/** In pixels: a mechanism's name, each of its models' dots, and the margins above and below all the rows. */
const [NAME, DOT, ABOVE, BELOW] = [24, 10, 26, 44];

/** A row for each mechanism, with its name above its dots, so that no label can cover another. */
export async function plotOf(
  { points, dataRepeats, repeatsScale = "linear" }: Study,
  { key, label, isShare, isRepeats }: Measure,
): Promise<{ svg: string; caption: string }> {
  const shown = points.filter(({ values }) => values[key] !== undefined);
  const names = [...new Set(shown.map(nameOf))];
  const groups = [...new Set(shown.map(({ group }) => group))];
  const rowHeight = NAME + DOT * groups.length + 2;
  const scale = isShare ? 100 : 1;
  const dots = shown.map((point) => {
    const [value, margin = 0] = [point.values[key], point.margins?.[key]];
    const group = groups.indexOf(point.group);
    const y = names.indexOf(nameOf(point)) * rowHeight + NAME + DOT * group + 2;
    return {
      group,
      y,
      x: scale * value,
      x1: scale * Math.max(0, value - margin),
      x2: scale * (value + margin),
    };
  });
  const real = isRepeats && dataRepeats !== undefined ? [scale * dataRepeats] : [];
  const height = rowHeight * names.length;

  const svg = await svgOf((plot) => ({
    width: WIDTH,
    height: ABOVE + height + BELOW,
    marginTop: ABOVE,
    marginBottom: BELOW,
    marginLeft: 8,
    marginRight: 12,
    x: {
      type: isRepeats ? repeatsScale : "linear",
      label: isShare ? `${label} (%)` : label,
      labelAnchor: "center",
      labelArrow: "none",
      zero: isRepeats,
      grid: true,
      ticks: 4,
      inset: 8,
    },
    y: { domain: [height, 0], axis: null },
    marks: [
      plot.ruleY(names, { y: (_, row) => row * rowHeight, strokeOpacity: 0.25 }),
      plot.ruleX(real, { stroke: "gray", strokeDasharray: "4 3" }),
      plot.text(names.map(printable), { y: (_, row) => row * rowHeight + NAME / 2, frameAnchor: "left" }),
      groups.map((name, group) => {
        const own = dots.filter((dot) => dot.group === group);
        const mark = { fill: COLOURS[group], symbol: SYMBOLS[group], r: 4 };
        const legend = name === undefined ? [] : [printable(name)];
        const place = { frameAnchor: "top-left", dy: -14 } as const;
        return [
          plot.ruleY(own, { y: "y", x1: "x1", x2: "x2", stroke: COLOURS[group] }),
          plot.dot(own, { x: "x", y: "y", ...mark }),
          plot.dot(legend, { ...place, ...mark, dx: 5 + 90 * group }),
          plot.text(legend, { ...place, lineAnchor: "middle", dx: 15 + 90 * group }),
        ];
      }),
    ],
  }));
  const hasIntervals = shown.some(({ margins }) => margins?.[key] !== undefined);
  const caption = `${label}${hasIntervals ? ", with 95% intervals" : ""}.${real.length > 0 ? " The dashed line is the real data." : ""}`;
  return { svg, caption };
}
