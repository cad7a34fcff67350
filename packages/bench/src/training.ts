import { groupedBy, median } from "@artrip/core/internal";
import type { Slot } from "./grid";
import type { CellResult } from "./job";
import { slotsByRow } from "./scores";
import { meanOf } from "./statistics";

/** How one method's training went on one dataset, over all folds and seeds. */
export interface TrainingRecord {
  /** The dataset's name. */
  dataset: string;
  /** The method's name or recipe. */
  method: string;
  /** How many cells finished. */
  cells: number;
  /** The mean time of a training, with any tuning. Methods that share a training each show all of its time. */
  trainingSeconds: number;
  /** The mean time taken to answer one held-out query. */
  querySeconds: number;
  /** The training loss of each epoch, as a mean over the cells that reached it. Empty for a method with no epochs. */
  losses: number[];
  /** For a recipe with lists: each combination that won on validation trips, and in how many cells. */
  chosen?: { recipe: string; cells: number }[];
  /** Under early stopping: the median of the epochs that won on validation trips. */
  bestEpoch?: number;
}

function curveOf(cells: CellResult[]): number[] {
  const epochs = cells.reduce((most, { losses }) => Math.max(most, losses.length), 0);
  const means = Array.from({ length: epochs }, (_, at) =>
    meanOf(cells.flatMap(({ losses }) => losses[at] ?? [])),
  );
  // A control may count its draws as epochs, with a loss of 0.
  return means.some((loss) => loss !== 0) && means.every(Number.isFinite) ? means : [];
}

export function trainingsOf(slots: Slot[]): TrainingRecord[] {
  return slotsByRow(slots).flatMap((own) => {
    const [{ dataset, outcome }] = own;
    const cells = own.flatMap(({ outcome }) => outcome.cell ?? []);
    if (cells.length === 0) return [];
    const recipes = cells.flatMap(({ choice }) =>
      choice && choice.recipe !== outcome.method ? choice.recipe : [],
    );
    const epochs = cells.flatMap(({ choice }) => choice?.epoch ?? []);
    const chosen = groupedBy(recipes, (recipe) => recipe).map((wins) => ({
      recipe: wins[0],
      cells: wins.length,
    }));
    return {
      dataset: dataset.name,
      method: outcome.method,
      cells: cells.length,
      trainingSeconds: meanOf(cells.map((cell) => cell.trainingSeconds)),
      querySeconds:
        meanOf(cells.map((cell) => cell.answeringSeconds)) /
        meanOf(cells.map((cell) => cell["held-out"]?.length ?? 0)),
      losses: curveOf(cells),
      ...(chosen.length > 0 && { chosen: chosen.sort((a, b) => b.cells - a.cells) }),
      ...(epochs.length > 0 && { bestEpoch: median(epochs) }),
    };
  });
}
