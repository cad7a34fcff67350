import type { Method, Query, Recommender } from "@artrip/core";

/** The control that shows how much pairs-F1 pays for repeats. Nobody would want its answers, so only the bench has it. */
export const REPEAT_ENDS = "repeat-ends";

const endsOnly = ({ start, end, length }: Query) => ({
  stops: Array.from({ length }, (_, at) => (at < length / 2 ? start : end)),
});

const recommender: Recommender = {
  recommend: (queries) => queries.map(endsOnly),
  toData: () => ({}),
  dispose: () => undefined,
};

export const repeatEnds = (): Method => ({ fit: async () => recommender, restore: () => recommender });
