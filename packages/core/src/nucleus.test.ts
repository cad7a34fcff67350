import { createRandom } from "@artrip/core";
import { nucleus } from "@artrip/core/internal";
import { expect, test } from "vitest";

const random = createRandom(0);
const VOCABULARIES = {
  flat: Float32Array.from({ length: 5000 }, () => 2 * random.normal()),
  peaked: Float32Array.from(
    random.shuffled(Array.from({ length: 5000 }, (_, rank) => -1.5 * Math.log1p(rank))),
  ),
  "tied and banned": Float32Array.from({ length: 5000 }, () => [0, 1, -1e9, -Infinity][random.integer(4)]),
};

function bySorting(scores, { confidence, topP, topK }) {
  const ranked = [...scores.keys()]
    .filter((id) => scores[id] > -Infinity)
    .sort((a, b) => scores[b] - scores[a]);
  const weights = ranked.map((id) => Math.exp(confidence * scores[id]));
  let missing = (topP - 1e-6) * weights.reduce((sum, weight) => sum + weight);
  let count = 0;
  while (missing > 0) missing -= weights[count++];
  return ranked.slice(0, topK ?? count).sort((a, b) => a - b);
}

test.for(Object.keys(VOCABULARIES))("among many %s scores, the cut is where sorting puts it", (name) => {
  for (const confidence of [0, 0.3, 1, 8]) {
    for (const cut of [{ topP: 0.1 }, { topP: 0.95 }, { topP: 1 }, { topK: 40 }, { topK: 9999 }]) {
      const options = { confidence, ...cut };
      expect(nucleus(VOCABULARIES[name], options).ids.join()).toBe(
        bySorting(VOCABULARIES[name], options).join(),
      );
    }
  }
});

test.each([[[0, Number.NaN, 1]], [[0, Infinity]], [[-Infinity]], [[]]])("%o has no candidate", (scores) => {
  expect(nucleus(Float32Array.from(scores), {}).ids).toEqual([]);
});
