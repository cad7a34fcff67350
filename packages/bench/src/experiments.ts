import { CITY_NAMES } from "@artrip/data";
import { PAPER_CITIES } from "./published";

/** A curve of accuracy against REP. */
export interface Sweep {
  title: string;
  points: { value: number; method: string }[];
}

interface Experiment {
  title: string;
  cities: readonly string[];
  methods: string[];
  sweeps?: Sweep[];
}

const sweep = (title: string, values: number[], methodAt: (value: number) => string): Sweep => ({
  title,
  points: values.map((value) => ({ value, method: methodAt(value) })),
});

const THRESHOLDS = [0.2, 0.4, 0.6, 0.8, 1];
const SWEEPS = [
  sweep(
    "α, summed drifting (the paper's)",
    [0, 0.01, 0.1, 1, 10],
    (alpha) => `g+drifting:reduction=sum:alpha=${alpha}`,
  ),
  sweep("α, averaged drifting (the default)", [0.1, 1, 10], (alpha) => `g+drifting:alpha=${alpha}`),
  sweep(
    "Threshold, the paper's adapting",
    THRESHOLDS,
    (topP) => `gd+adapting:confidence=paper:distinct=false:topP=${topP}`,
  ),
  sweep("Threshold, the default adapting", THRESHOLDS, (topP) => `gd+adapting:topP=${topP}`),
];

export const EXPERIMENTS: Record<string, Experiment> = {
  ablation: {
    title: "Ablation (Table 2)",
    cities: ["glasgow"],
    methods: ["base", "a", "g", "d", "ag", "ad", "gd", "agd", "ar-trip-distinct"],
  },
  versatility: {
    title: "Versatility (Figure 3)",
    cities: ["osaka", "glasgow"],
    methods: ["rnn", "rnn-tp", "rnn-dp", "rnn-al"],
  },
  comparison: {
    title: "Comparison (Table 1)",
    cities: CITY_NAMES,
    methods: [
      "random",
      "popularity-draws",
      "popularity",
      "perstour",
      "poirank",
      "c-ilp",
      "markov",
      "rank-markov",
      "deeptrip",
      "ctltr",
      "selftrip",
      "bert-trip",
      "ar-trip",
      "ar-trip-distinct",
      "route",
    ],
  },
  repetition: {
    title: "Repetition (section 2.2)",
    cities: PAPER_CITIES,
    methods: ["base", "base+topK", "base+topP", "a", "rnn", "rnn+topK", "rnn+topP", "rnn-dp"],
    sweeps: SWEEPS,
  },
  penalties: {
    title: "Penalties",
    cities: PAPER_CITIES,
    methods: [
      "base",
      "g",
      "d",
      "a",
      "gd",
      "agd",
      "base+drifting",
      "base+unlikelihood",
      "base+repetitionPenalty",
      "base+adapting",
      "gd+adapting",
      "base+distinct",
      "rnn",
      "rnn+guiding",
      "rnn+drifting:reduction=sum",
      "rnn-dp",
      "rnn-tp",
      "rnn-al",
      "rnn+drifting",
      "rnn+unlikelihood",
      "rnn+repetitionPenalty",
      "rnn+adapting",
      "rnn-tp+adapting",
      "rnn+distinct",
    ],
  },
};

/** The names that {@link runBench} takes. `all` runs the others. */
export const EXPERIMENT_NAMES: readonly string[] = [...Object.keys(EXPERIMENTS), "all"];
