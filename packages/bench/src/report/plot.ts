import type * as Plot from "@observablehq/plot";

type PlotLibrary = typeof Plot;

/** All can be seen on white and on a dark page. */
export const [BLUE, ORANGE, GREEN] = ["#2f81f7", "#d4690a", "#1a9850"];
/** About a phone's width, so that a figure's text is not scaled down there. */
export const WIDTH = 360;

/** Draws a plot without a browser. The libraries load slowly, so they load only now. */
export async function svgOf(optionsFor: (plot: PlotLibrary) => Plot.PlotOptions): Promise<string> {
  const [plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
  const svg = plot.plot({
    ...optionsFor(plot),
    document: parseHTML("<html></html>").document,
  });
  svg.setAttribute("style", "font-size: 12px");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return svg.outerHTML.replace(/<(\/?)clippath/gi, "<$1clipPath");
}
