// Every method by name, and all that is known of it before its code is loaded.

import type { Method } from "@artrip/core";
import type { Part } from "./recipe";

/** What the first part of a recipe can name. */
interface Kind {
  /** One sentence for someone who has not read the paper. */
  description: string;
  /** The settings that it takes. */
  settings: readonly string[];
  /** True if its file can give trips back even with these settings and no `personalize`, as any network's can. */
  recallsTrips?(settings: Part["options"]): boolean;
  /** Absent for a network, which needs TensorFlow.js and is made in networks.ts. */
  load?(settings: Part["options"]): Promise<Method>;
}

const baselines = () => import("@artrip/baselines/plain");
const TRAINING = ["epochs", "batchSize", "learningRate", "hideTimes"];

export const KINDS: Record<string, Kind> = {
  route: {
    description:
      "AR-Trip's own model of whole paths, from counts of visits and moves, distances and categories.",
    settings: ["personalize", "fewestTravellers"],
    recallsTrips: ({ fewestTravellers }) => Number(fewestTravellers) < 3,
    load: async (settings) => (await import("@artrip/models-route")).route(settings),
  },
  random: {
    description: "A control that draws different stops evenly.",
    settings: [],
    load: async () => (await baselines()).randomStops(),
  },
  popularity: {
    description: "The places with the most visitors, in that order.",
    settings: [],
    load: async () => (await baselines()).popularity(),
  },
  "popularity-draws": {
    description: "A control that draws different stops in proportion to their visitors.",
    settings: [],
    load: async () => (await baselines()).popularityDraws(),
  },
  perstour: {
    description: "The route with the most popularity and personal interest that fits the time.",
    settings: ["personalize"],
    load: async (settings) => (await baselines()).persTour(settings),
  },
  poirank: {
    description: "A linear model that ranks the places for the trip's two ends.",
    settings: [],
    load: async () => (await baselines()).poiRank(),
  },
  "c-ilp": {
    description: "The best route that fits the time, by learned vectors of places and travellers.",
    settings: ["personalize"],
    recallsTrips: () => true,
    load: async (settings) => (await baselines()).cIlp(settings),
  },
  markov: {
    description: "The likeliest walk, by how often travellers move between kinds of place.",
    settings: [],
    load: async () => (await baselines()).markov(),
  },
  "rank-markov": {
    description: "The best walk under a blend of POIRank's and Markov's scores.",
    settings: [],
    load: async () => (await baselines()).rankMarkov(),
  },
  deeptrip: {
    description: "A recurrent autoencoder of trips, with a generator that is trained against a critic.",
    settings: [...TRAINING, "size", "embedding", "hourEmbedding", "hidden", "critic"],
  },
  ctltr: {
    description: "A two-level recurrent network, first trained to fill in hidden stops.",
    settings: [...TRAINING, "embedding", "hidden"],
  },
  selftrip: {
    description: "A recurrent network, first trained on random walks and to match two views of a trip.",
    settings: [...TRAINING, "size", "embedding", "hourEmbedding", "hidden"],
  },
  "bert-trip": {
    description: "A masked language model of trips that fills in the stops from left to right.",
    settings: [...TRAINING, "size", "width", "layers", "heads", "feedForward"],
  },
  transformer: {
    description: "The paper's Transformer, which scores every position of a trip at once.",
    settings: [...TRAINING, "embedding", "layers", "heads", "feedForward", "dropout"],
  },
  rnn: {
    description: "The paper's recurrent network, which emits one stop at a time.",
    settings: [...TRAINING, "cell", "embedding", "hidden", "dropout"],
  },
};

// The paper's settings of its three mechanisms, and adapting with the sampler of its authors' released code.
const G = "guiding";
const D = "drifting:reduction=sum";
const A = "adapting:confidence=paper:distinct=false";
const RELEASED = `${A}:sampler=released`;

/** Names that stand for recipes. */
export const RECIPES: Record<string, string> = {
  base: "transformer",
  a: `transformer+${A}`,
  g: `transformer+${G}`,
  d: `transformer+${D}`,
  ag: `transformer+${G}+${A}`,
  ad: `transformer+${D}+${A}`,
  gd: `transformer+${G}+${D}`,
  agd: `transformer+${G}+${D}+${A}`,
  "ar-trip": `transformer+${G}+${D}+${A}`,
  "ar-trip-distinct": `transformer+${G}+${D}+distinct`,
  rnn: "rnn",
  "rnn-tp": `rnn+${G}+${D}`,
  "rnn-dp": `rnn+${A}`,
  "rnn-al": `rnn+${G}+${D}+${A}`,
  "a-released": `transformer+${RELEASED}`,
  "ag-released": `transformer+${G}+${RELEASED}`,
  "ad-released": `transformer+${D}+${RELEASED}`,
  "ar-trip-released": `transformer+${G}+${D}+${RELEASED}`,
  "rnn-dp-released": `rnn+${RELEASED}`,
  "rnn-al-released": `rnn+${G}+${D}+${RELEASED}`,
};
