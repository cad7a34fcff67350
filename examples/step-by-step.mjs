// Generation one id at a time, from a model that was trained without any mechanism.

import { adaptingStep } from "@artrip/adapting";
import { guidanceMatrix, guideLogProbs } from "@artrip/guiding";
import * as tf from "@tensorflow/tfjs";

const DISHES = ["leftovers", "pasta", "curry", "soup", "salad", "pie"];
const LEFTOVERS = 0;
// A stand-in for your model. Left to itself it serves pasta every day.
const nextLogits = () => tf.tensor([2, 4, 1.5, 1, 0.5, 0]);
const pastWeeks = guidanceMatrix(
  [
    [3, 1, 0, 2, 4, 0, 5],
    [3, 2, 1, 0, 4, 1, 5],
  ],
  { poiCount: DISHES.length },
);

const week = [];
while (week.length < 7) {
  tf.tidy(() => {
    const logits = guideLogProbs(nextLogits(), pastWeeks, { position: week.length });
    week.push(
      adaptingStep(logits, week, { distinct: true, window: 3, exempt: [LEFTOVERS], seed: 0 }).arraySync(),
    );
  });
}
console.log(week.map((dish) => DISHES[dish]).join(", "));
