import { readFileSync } from "node:fs";
import { createRandom } from "@artrip/core";
import { transformer } from "@artrip/models-transformer";
import { compileStep, freshWeights, packingOf } from "@artrip/nn";
import { expect, test } from "vitest";
import { expectClose, onEachBackend } from "#test/tensors";

// Made by test/golden/transformer.py, from torch.nn.TransformerEncoderLayer.
const { sizes, feedForward, queries, logits } = JSON.parse(
  readFileSync(new URL("../../../test/golden/transformer.json", import.meta.url), "utf8"),
);

/** Weights that the script can compute too. None is 0 or 1, so that a misplaced bias or gain shows. */
function formulaWeights() {
  const weights = freshWeights(createRandom(0));
  function add(name, shape) {
    const offset = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    let at = 0;
    return weights.add(name, shape, () => 0.3 * Math.sin((at++) ** 2 + offset));
  }
  return { ...weights, add };
}

function logitsOf(options) {
  const network = transformer({ feedForward, ...options }).build(formulaWeights(), sizes);
  const packing = packingOf(
    queries.map((query) => query.length),
    queries.length,
  );
  const run = compileStep((inputs) => [network.logits(inputs)], { replayable: true });
  return run({ ...packing, ...network.inputs(queries, packing) })[0].values.slice(0, logits.flat().length);
}

onEachBackend("the Transformer", () => {
  test("gives the logits of PyTorch's with the same weights", () => expectClose(logitsOf({}), logits, 1e-4));

  test("uses its second layer", () => expect(logitsOf({ layers: 2 })).not.toEqual(logitsOf({})));
});
