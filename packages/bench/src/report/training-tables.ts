import { meanOf } from "../statistics";
import type { TrainingRecord } from "../training";
import type { Content, View } from "./view";
import { NONE } from "./words";

export const trainingsIn = ({ results, experiment }: View, method: string): TrainingRecord[] =>
  results.trainings.filter((own) => own.method === method && experiment.datasets.includes(own.dataset));

export function timeTable(view: View): Content {
  return {
    head: ["Method", "Training (s)", "A query (ms)"],
    body: view.experiment.methods.flatMap((method) => {
      const own = trainingsIn(view, method);
      const times = [
        own.map((entry) => entry.trainingSeconds),
        own.map((entry) => 1000 * entry.querySeconds),
      ];
      return own.length > 0
        ? [[view.nameOf(method), ...times.map((values) => meanOf(values).toFixed(2))]]
        : [];
    }),
    notes: [
      "The mean time to train on one fold, with any tuning, and to answer one query. " +
        "Methods that share a training each show all of it. Other work on the machine lengthens these times.",
    ],
  };
}

/** The settings of a chosen recipe that stand for its lists. */
function valuesIn(recipe: string, method: string): string {
  const asked = method.split(/[:+]/);
  return recipe
    .split(/[:+]/)
    .filter((setting, at) => setting !== asked[at])
    .join(" ");
}

export function choiceTable(view: View): Content {
  const tuned = view.experiment.methods
    .flatMap((method) => trainingsIn(view, method))
    .filter(({ chosen, bestEpoch }) => chosen || bestEpoch);
  const stopsEarly = view.results.settings.patience !== undefined;
  return {
    head: ["Method", "Data", "Chosen (cells)", ...(stopsEarly ? ["Median best epoch"] : [])],
    textColumns: 3,
    body: tuned.map(({ method, dataset, chosen, bestEpoch }) => [
      method,
      dataset,
      chosen?.map(({ recipe, cells }) => `${valuesIn(recipe, method)} (${cells})`).join(", ") ?? NONE,
      ...(stopsEarly ? [String(bestEpoch ?? NONE)] : []),
    ]),
    notes: [
      "Each cell set aside a fifth of its training trips, and chose by F1 on those. No test trip had a say.",
    ],
  };
}
