import { CITY_NAMES } from "@artrip/data";
import { REPEAT_ENDS } from "./controls";
import type { Data } from "./datasets";
import { PAPER_CITIES } from "./published";

/** What an experiment runs. */
export interface Outline {
  /** Such as `"ablation"`. */
  name: string;
  /** A heading for it. */
  title: string;
  /** What it asks. A grid of your own has none. */
  question?: string;
  /** Names, in table order. */
  datasets: string[];
  /** Names, in table order. */
  methods: string[];
  /** Methods that differ in one value. */
  sweeps?: { title: string; points: { value: number; method: string }[] }[];
}

interface Experiment extends Omit<Outline, "name" | "datasets"> {
  /** The part of the paper that it repeats. */
  paper?: string;
  cities: readonly string[];
}

const sweep = (title: string, values: number[], methodAt: (value: number) => string) => ({
  title,
  points: values.map((value) => ({ value, method: methodAt(value) })),
});

/** The cell that the paper cites for its RNN. Ours is a GRU by default. */
export const ELMAN = "rnn:cell=elman";
const NEURAL_BASELINES = ["deeptrip", "ctltr", "selftrip", "bert-trip"];
const THRESHOLDS = [0.2, 0.4, 0.6, 0.8, 1];
const SWEEPS = [
  sweep(
    "α of the paper's drifting",
    [0, 0.01, 0.1, 1, 10],
    (alpha) => `g+drifting:reduction=sum:alpha=${alpha}`,
  ),
  sweep("α of the default drifting", [0.1, 1, 10], (alpha) => `g+drifting:alpha=${alpha}`),
  sweep(
    "Threshold of the paper's adapting",
    THRESHOLDS,
    (topP) => `gd+adapting:confidence=paper:distinct=false:topP=${topP}`,
  ),
  sweep("Threshold of the default adapting", THRESHOLDS, (topP) => `gd+adapting:topP=${topP}`),
];

export const EXPERIMENTS: Record<string, Experiment> = {
  ablation: {
    title: "Ablation",
    paper: "Table 2",
    question: "What does each of the paper's three mechanisms add to its Transformer?",
    cities: ["glasgow"],
    methods: [
      "base",
      "a",
      "g",
      "d",
      "ag",
      "ad",
      "gd",
      "agd",
      "a-released",
      "ag-released",
      "ad-released",
      "ar-trip-released",
      "ar-trip-distinct",
    ],
  },
  versatility: {
    title: "Versatility",
    paper: "Figure 3",
    question: "Do the mechanisms work as well when they are plugged into other networks?",
    cities: ["osaka", "glasgow"],
    methods: [
      ...["rnn", "rnn-tp", "rnn-dp", "rnn-al", "rnn-dp-released", "rnn-al-released"],
      ...NEURAL_BASELINES.flatMap((name) => [name, `${name}+drifting`, `${name}+distinct`]),
    ],
  },
  comparison: {
    title: "Comparison",
    paper: "Table 1",
    question: "Which method best predicts the trips that people really took?",
    cities: CITY_NAMES,
    methods: [
      "random",
      "popularity-draws",
      REPEAT_ENDS,
      "popularity",
      "perstour",
      "poirank",
      "c-ilp",
      "markov",
      "rank-markov",
      ...NEURAL_BASELINES,
      "ar-trip",
      "ar-trip-released",
      "ar-trip-distinct",
      "route",
    ],
  },
  repetition: {
    title: "Repetition",
    paper: "section 2.2",
    question: "Where in a trip do repeats arise, and how does the way of picking stops change them?",
    cities: PAPER_CITIES,
    methods: [
      "base",
      "base+topK",
      "base+topP",
      "a",
      "a-released",
      "rnn",
      ELMAN,
      "rnn+topK",
      "rnn+topP",
      "rnn-dp",
      "rnn-dp-released",
    ],
    sweeps: SWEEPS,
  },
  penalties: {
    title: "Penalties",
    question: "Which mechanism cuts repeats most, and at what cost in accuracy?",
    cities: PAPER_CITIES,
    methods: [
      "base",
      "g",
      "d",
      "a",
      "a-released",
      "gd",
      "agd",
      "ar-trip-released",
      "base+drifting",
      "base+unlikelihood",
      "base+repeatBias",
      "base+repetitionPenalty",
      "base+adapting",
      "gd+adapting",
      "base+distinct",
      "rnn",
      "rnn+guiding",
      "rnn+drifting:reduction=sum",
      "rnn-dp",
      "rnn-dp-released",
      "rnn-tp",
      "rnn-al",
      "rnn-al-released",
      "rnn+drifting",
      "rnn+unlikelihood",
      "rnn+repeatBias",
      "rnn+repetitionPenalty",
      "rnn+adapting",
      "rnn-tp+adapting",
      "rnn+distinct",
    ],
  },
};

/** The names that {@link runBench} takes. `all` runs the others. */
export const EXPERIMENT_NAMES: readonly string[] = [...Object.keys(EXPERIMENTS), "all"];

/**
 * What an experiment runs here. `chosen` methods replace its own, and `added` ones join them.
 * Only its own methods on its own cities are titled as a part of the paper.
 */
export function outlineOf(name: string, data: Data, chosen: string[] | undefined, added: string[]): Outline {
  const { title, paper, question, cities, methods, sweeps } = EXPERIMENTS[name];
  const datasets = data.datasetsFor(cities).map((dataset) => dataset.name);
  if (chosen) return { name, title: "Chosen methods", datasets, methods: [...new Set(chosen)] };
  const isPapers =
    paper && data.source === "public" && String(datasets.toSorted()) === String(cities.toSorted());
  return {
    name,
    title: isPapers ? `${title} (the paper's ${paper})` : title,
    question,
    datasets,
    methods: [...new Set([...methods, ...added])],
    sweeps,
  };
}
