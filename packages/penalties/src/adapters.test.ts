import { banNgrams, penalizeCounts, penalizePhrases, penalizeRepeats } from "@artrip/penalties/plain";
import * as transformers from "@artrip/penalties/transformers";
import * as webLlm from "@artrip/penalties/web-llm";
import { describe, expect, test } from "vitest";
import { ADAPTERS, logitsOf, pickOf } from "#test/logits";
import { expectClose } from "#test/tensors";

describe.each(Object.entries({ transformers, webLlm }))("%s", (name, { repetitionProcessor }) => {
  // A first call's ids would all be taken for the prompt.
  const noPrompt = name === "transformers" ? { promptLength: 0 } : {};
  const process = (options, logits, history) =>
    ADAPTERS[name](repetitionProcessor({ ...options, ...noPrompt }), logits, history);
  const [logits, history] = [Float32Array.of(1, 2, 3, 4), [0, 1, 2, 0, 1]];

  test("the default breaks a loop among ids that have all been seen", () => {
    expect(pickOf(process({}, [0.1, 0], [1, ...new Array(200).fill(0)]))).toBe(1);
  });

  test("an end token that stood in the prompt can still end the text", () => {
    expect(pickOf(process({}, [0, 0, 20, 0], [2, 1]))).toBe(2);
  });

  test.each([-Infinity, -3.4028235e38])("a ban spares the only id that a mask of %d left", (mask) => {
    const forced = Float32Array.of(mask, mask, 0, mask);
    expect(process({ ngram: 1 }, forced, [2, 1])).toEqual(forced);
  });

  test.each([[[-1, 0]], [[0n]], [[0, 99]]])("the history %o counts as the id 0", (ids) => {
    expectClose(process({}, [0, 0], ids), [-0.24, 0]);
  });

  test.each([
    [{}, penalizePhrases],
    [{ dry: { base: 2 }, strength: 3 }, penalizePhrases],
    [{ frequency: 1, presence: 2 }, penalizeCounts],
    [{ penalty: 2, window: 2 }, penalizeRepeats],
    [{ ngram: 3 }, banNgrams],
  ])("%j gives what the plain rule gives", (options, rule) => {
    const phrases = rule === penalizePhrases;
    expect(process({ ...options, phrases }, logits, history)).toEqual(rule(logits, history, options));
  });

  test("rules add up, and the strength multiplies them all", () => {
    expectClose(process({ frequency: 1, strength: 2 }, [0, 0], [0]), [-2.48, 0]);
  });

  test("a strength of 0 turns every rule off", () => {
    expect(process({ strength: 0, ngram: 1, frequency: 1 }, logits, history)).toEqual(logits);
  });

  test.each([
    [{ strenght: 2 }, 'Did you mean "strength"?'],
    [{ strength: -1 }, "strength must be a finite number from 0 up"],
    [{ phrases: false, dry: {} }, "do nothing with phrases: false"],
  ])("refuses %j at once", (options, message) => {
    expect(() => repetitionProcessor(options)).toThrow(message);
  });

  test("refuses probabilities", () => {
    expect(() => process({}, [0.99, 0.01], [])).toThrow("but got probabilities");
  });
});

test("in transformers.js each row has its own history, less the prompt", () => {
  const processor = transformers.repetitionProcessor({ promptLength: 1 });
  const logits = logitsOf([new Float32Array(2), new Float32Array(2)]);
  expectClose(processor([BigInt64Array.of(0n, 1n), [1n, 0n]], logits).data, [0, -0.24, -0.24, 0]);
  expectClose(logits.data, [0, 0, 0, 0]);
});

test("in transformers.js a rule for items counts the prompt as history", () => {
  const processor = transformers.repetitionProcessor({ phrases: false, presence: 1 });
  expectClose(processor([[0n]], logitsOf([new Float32Array(2)])).data, [-1, 0]);
});

test("in web-llm resetState forgets the history", () => {
  const processor = webLlm.repetitionProcessor();
  processor.processSampledToken(0);
  processor.resetState();
  expectClose(processor.processLogits(new Float32Array(2)), [0, 0]);
});

test("in web-llm promptLength is refused", () => {
  expect(() => webLlm.repetitionProcessor({ promptLength: 3 })).toThrow("never shows a processor the prompt");
});
