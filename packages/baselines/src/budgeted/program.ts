import { InputError } from "@artrip/core";
import type { Highs } from "highs";

/** An orienteering problem. Node 0 is the start, node 1 the end, and the others may be visited once. */
interface Program {
  profits: number[];
  /** Minutes from leaving one node to leaving another: the walk, and the stay at the second. */
  costs: number[][];
  budget: number;
  /** The number of nodes between the ends. Without it, any number will do. */
  count?: number;
}

/** A limit in nodes and not in seconds, so that every machine finds the same route. */
const LIMITS = { mip_max_nodes: 50, mip_rel_gap: 0.005, mip_heuristic_effort: 0, output_flag: false };

let highs: Highs | undefined;

/** In a variable, so that bundlers leave it alone: its build names Node's modules, which fails a page's bundle. */
const SOLVER = "highs";

/** Must finish before {@link solve} is called. */
export async function loadSolver(): Promise<void> {
  const solver = await import(/* webpackIgnore: true */ /* @vite-ignore */ SOLVER).catch((cause) => {
    throw new InputError("PersTour and C-ILP need an integer solver. Install it with: npm install highs", {
      code: "missing-package",
      cause,
    });
  });
  highs ??= await solver.default();
}

/** The nodes between the ends in order, or `undefined` if the search found no route. */
export function solve({ profits, costs, budget, count }: Program): number[] | undefined {
  if (!highs)
    throw new Error(
      "The integer program solver is not loaded. Get this method from loadMethod, or await it.",
    );
  const inner = [...profits.keys()].slice(2);
  const soonest = (node: number) => (node === 0 ? 0 : costs[0][node]);
  const homeward = (node: number) => (node === 1 ? 0 : costs[node][1]);
  const arcs = [0, ...inner]
    .flatMap((from) => [1, ...inner].map((to) => ({ from, to, name: `x${from}_${to}` })))
    .filter(({ from, to }) => from !== to && soonest(from) + costs[from][to] + homeward(to) <= budget);
  if (arcs.length === 0) return undefined;
  type Arc = (typeof arcs)[number];
  const sum = (factorOf: (arc: Arc) => number) =>
    arcs
      .flatMap((arc) =>
        factorOf(arc) === 0
          ? []
          : `${factorOf(arc) < 0 ? "-" : "+"} ${Math.abs(factorOf(arc)).toFixed(9)} ${arc.name}`,
      )
      .join(" ") || `0 ${arcs[0].name}`;

  const size = count ?? inner.length;
  const hasArc = new Set(arcs.map((arc) => arc.name));
  const constraints = [
    `${sum(({ from }) => +(from === 0))} = 1`,
    `${sum(({ from, to }) => costs[from][to])} <= ${budget.toFixed(9)}`,
    ...(count === undefined ? [] : [`${sum(() => 1)} = ${count + 1}`]),
    ...inner.flatMap((node) => [
      `${sum(({ from, to }) => +(to === node) - +(from === node))} = 0`,
      `${sum(({ to }) => +(to === node))} <= 1`,
    ]),
    // Miller, Tucker and Zemlin's order variables rule out separate loops, here in Desrochers and Laporte's tighter form.
    ...arcs
      .filter(({ from, to }) => from > 1 && to > 1)
      .map(({ from, to, name }) => {
        const back = size > 2 && hasArc.has(`x${to}_${from}`) ? ` + ${size - 2} x${to}_${from}` : "";
        return `u${from} - u${to} + ${size} ${name}${back} <= ${size - 1}`;
      }),
  ];
  const program = [
    `Maximize\n profit: ${sum(({ to }) => (to > 1 ? profits[to] : 0))}`,
    `Subject To\n${constraints.map((constraint, row) => ` c${row}: ${constraint}`).join("\n")}`,
    `Bounds\n${inner.map((node) => ` 1 <= u${node} <= ${size}`).join("\n")}`,
    `Binaries\n ${arcs.map((arc) => arc.name).join(" ")}\nEnd`,
  ].join("\n");

  const columns = highs.solve(program, LIMITS).Columns as Record<string, { Primal?: number }>;
  const next = new Map(
    arcs.filter(({ name }) => (columns[name]?.Primal ?? 0) > 0.99).map(({ from, to }) => [from, to]),
  );
  const route: number[] = [];
  for (let node = next.get(0); node !== 1; node = next.get(node)) {
    if (node === undefined || route.length >= size) return undefined;
    route.push(node);
  }
  return count === undefined || route.length === count ? route : undefined;
}
