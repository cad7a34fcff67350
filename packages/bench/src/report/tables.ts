import type { Protocol } from "../job";
import type { Metric } from "../scores";
import { cycleTable, positionTable, sweepTable } from "./repeat-tables";
import { cityTable, scoreTable } from "./score-tables";
import { contrastTable, leaderTable, networkTable } from "./test-tables";
import { choiceTable, timeTable } from "./training-tables";
import type { Content, View } from "./view";
import { METRICS } from "./words";

/** A table in no particular format. */
export interface Table extends Content {
  title: string;
}

const FAILED_NOTE = "† marks a score that leaves out failed cells.";
const BEST_NOTE = "Bold marks the best, which need not be significantly ahead.";

export const isBest = ({ best = [] }: Table, row: number, column: number): boolean =>
  best.some((cell) => cell[0] === row && cell[1] === column);

/** An experiment's tables, each with an id that no other has. The brief ones are those for a terminal. */
export function tablesOf(view: View, brief = false): (Table & { id: string })[] {
  const { experiment, results, data } = view;
  const byCity = (protocol: Protocol, metrics: Metric[]) =>
    (experiment.datasets.length > 1 ? view.metrics : [])
      .filter((metric) => metrics.includes(metric) && (!brief || metric === "f1"))
      .map(
        (metric) => [`${METRICS[metric].name} by city`, cityTable(view, protocol, metric, brief)] as const,
      );
  const contents: Record<Protocol, (readonly [string, Content | false])[]> = {
    "held-out": [
      ["scores", scoreTable(view, "held-out", brief)],
      ["effect of each mechanism", !brief && contrastTable(view)],
      ["RNN against Transformer", !brief && networkTable(view)],
      [
        "paired tests",
        (!brief || experiment.contrasts.length === 0 || !experiment.question) && leaderTable(view, brief),
      ],
      ...byCity("held-out", ["f1", "pairsF1", "strictPairsF1", "rep"]),
      ["repeats by position", positionTable(view)],
      ["sparsity and PMR", cycleTable(view)],
      ["sweeps", sweepTable(view)],
      ["tuning", choiceTable(view)],
      ["run times", !brief && timeTable(view)],
    ],
    oracle: [["scores", scoreTable(view, "oracle", brief)], ...byCity("oracle", ["f1", "pairsF1", "rep"])],
  };
  return results.settings.protocols.flatMap((protocol) =>
    contents[protocol].flatMap(([what, content]) => {
      if (!content || content.body.length === 0) return [];
      const best = brief ? [] : (content.best ?? []);
      const hasHoles = content.body.some(([name]) => name.endsWith("†"));
      return {
        ...content,
        best,
        id: `${experiment.name} ${protocol} ${what}`.toLowerCase().replaceAll(" ", "-"),
        title: `${experiment.title}, ${data}: ${protocol} ${what}`,
        notes: [
          ...content.notes,
          ...(best.length > 0 ? [BEST_NOTE] : []),
          ...(hasHoles ? [FAILED_NOTE] : []),
        ],
      };
    }),
  );
}
