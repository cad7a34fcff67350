import { mechanismContract } from "@artrip/core/testing";
import { countPenalty, ngramBan, phrasePenalty } from "@artrip/penalties";
import { banNgrams, penalizeCounts, penalizePhrases, penalizeRepeats } from "@artrip/penalties/plain";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, use } from "#test/tensors";
import { phraseLengths } from "./phrase-lengths";

beforeAll(() => use("cpu"));
const zeros = (count) => new Float32Array(count);
const histories = fc.array(fc.nat(2), { maxLength: 40, size: "max" });

test("phrase lengths are those that comparing backwards finds", () => {
  fc.assert(
    fc.property(histories, (ids) => {
      const expected = ids.map((_, at) => {
        let length = 1;
        while (length <= at && ids[at - length] === ids[ids.length - length]) length++;
        return length;
      });
      expect([...phraseLengths(Int32Array.from(ids))]).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

describe("the phrase penalty", () => {
  const history = [0, 1, 2, 3, 1, 2, 4, 0, 1, 2];

  test("takes 0.04 for each bit of the longest phrase that an id would repeat", () => {
    expectClose(penalizePhrases(zeros(512), history).slice(0, 6), [-0.36, -0.36, -0.36, -1.44, -1.08, 0]);
  });

  test("takes at most 2 nats outside a loop", () => {
    expect(penalizePhrases(zeros(512), [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 4, 5, 6, 7])[8]).toBe(-2);
  });

  test("follows DRY's curve on request", () => {
    expectClose(penalizePhrases(zeros(5), history, { dry: {} }), [0, 0, 0, -0.8 * 1.75, -0.8]);
  });

  test("stops a match at a breaker, and spares the breaker", () => {
    const options = { dry: { multiplier: 1, base: 2, allowed: 1 }, breakers: [0, 4] };
    expectClose(penalizePhrases(zeros(5), history, options), [0, 0, 0, -2, 0]);
  });

  test("leaves an id to pick when DRY's curve overflows", () => {
    const logits = Float32Array.of(1, -Infinity);
    expect(penalizePhrases(logits, new Array(5000).fill(0), { dry: {} })).toEqual(logits);
  });
});

test("frequency counts each occurrence, and presence only the first", () => {
  expectClose(penalizeCounts(zeros(3), [0, 1, 0, 0], { frequency: 1, presence: 0.5 }), [-3.5, -1.5, 0]);
});

test("the n-gram ban bans just the ids that would repeat an n-gram", () => {
  fc.assert(
    fc.property(histories, fc.integer({ min: 1, max: 4 }), (ids, ngram) => {
      const isRepeat = (id) =>
        ids.length >= ngram && ids.join("").includes([...ids, id].slice(-ngram).join(""));
      expect([...banNgrams(zeros(4), ids, { ngram })]).toEqual(
        [0, 1, 2, 3].map((id) => (isRepeat(id) ? -Infinity : 0)),
      );
    }),
  );
});

describe.each([
  [penalizePhrases, {}],
  [penalizeCounts, { frequency: 1 }],
  [penalizeRepeats, {}],
  [banNgrams, { ngram: 2 }],
])("%o", (rule, options) => {
  const history = [2, 3, 1, 0, 1];
  const apply = (ids, more = {}) => rule(zeros(5), ids, { ...options, ...more });

  test("looks no further back than the window", () => {
    expect(apply([1, 4, ...history], { window: 5 })).toEqual(apply(history));
  });

  test("leaves the prompt out", () => {
    expect(apply([1, 4, ...history], { promptLength: 2 })).toEqual(apply(history));
  });

  test("spares exempt ids, and no others", () => {
    expect(apply(history)[0]).toBeLessThan(0);
    expect(apply(history, { exempt: [0n] })).toEqual(apply(history).fill(0, 0, 1));
  });

  test("reads bigints, and passes over ids outside the vocabulary", () => {
    expect(apply(BigInt64Array.from([...history, -1, 5, 2 ** 32], BigInt))).toEqual(apply(history));
  });

  test("changes no input", () => {
    const logits = zeros(5);
    rule(logits, Object.freeze([...history]), options);
    expect(logits).toEqual(zeros(5));
  });

  test("refuses probabilities", () => {
    expect(() => rule(Float32Array.of(0.99, 0.01), [], options)).toThrow("but got probabilities");
  });
});

test.each([
  [() => penalizePhrases([0, 0], []), "logits must be a Float32Array, but got an array of length 2"],
  [() => penalizePhrases(zeros(2), "ab"), 'history must be an array of ids, but got "ab"'],
  [() => penalizePhrases(zeros(2), [0, "1"]), 'history[1] must be a whole number, but got "1"'],
  [() => penalizePhrases(zeros(2), [], { dry: { bse: 2 } }), 'Did you mean "base"?'],
  [() => penalizePhrases(zeros(2), [], { breakers: ["\n"] }), "breakers[0] must be a whole number from 0 up"],
  [() => penalizeCounts(zeros(2), [], {}), "give frequency, presence or both"],
  [() => banNgrams(zeros(2), [], {}), "ngram must be a whole number from 1 up, but got undefined"],
])("fault %# is named", (call, message) => {
  expect(call).toThrow(message);
});

for (const mechanism of [
  countPenalty({ frequency: 1 }),
  phrasePenalty({ strength: 2 }),
  ngramBan({ ngram: 2 }),
]) {
  for (const { name, run } of mechanismContract(mechanism, { countPenalty, phrasePenalty, ngramBan }))
    test(`${mechanism.name} ${name}`, run);
}
