/** How one mechanism did at one strength. */
export interface StudyPoint {
  /** Its name. */
  mechanism: string;
  /** Absent if the mechanism has none. */
  strength?: number;
  /** The model, if the study has several. */
  group?: string;
  /** A share from 0 to 1. */
  repeats: number;
  /** By the key of each of the study's measures. One that does not apply is absent. */
  values: Record<string, number>;
  /** Half the width of each value's 95% interval, where it has one. */
  margins?: Record<string, number>;
}

/** One thing that a study measures. */
export interface Measure {
  /** Its key in a point's values. */
  key: string;
  /** Its name for a reader. */
  label: string;
  /** Whether it is shown as a percentage. */
  isShare?: boolean;
  /** Whether it is a share of repeats, to be compared with the real data's. */
  isRepeats?: boolean;
  /** Whether a phone's table leaves it out, for want of room. */
  isAside?: boolean;
  /** The title of a further table, if it belongs there and not in the main table and the plots. */
  detail?: string;
}

/** What each mechanism gains in repeats, and what it costs. */
export interface Study {
  /** Names the data and the model. */
  title: string;
  /** What the figures show, in sentences. */
  findings?: string[];
  /** The study's words, each with its meaning. */
  key?: [term: string, meaning: string][];
  /** Sentences on the method. */
  notes: string[];
  /** What `repeats` counts. */
  repeatsLabel: string;
  /** The axis of the repeats. `"sqrt"` spreads out points that are near 0. The default is `"linear"`. */
  repeatsScale?: "linear" | "sqrt";
  /** The share of repeats in the real data. */
  dataRepeats?: number;
  /** What is measured beside the repeats. */
  measures: Measure[];
  /** The first is the plain model. */
  points: StudyPoint[];
}

export const nameOf = ({ mechanism, strength }: StudyPoint): string =>
  strength === undefined ? mechanism : `${mechanism}, ${strength}`;
