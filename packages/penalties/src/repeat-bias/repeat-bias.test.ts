import { createRandom } from "@artrip/core";
import { mechanismContract } from "@artrip/core/testing";
import { applyRepeatBias, fitRepeatBias, repeatBias, repeatOffsets } from "@artrip/penalties";
import * as plain from "@artrip/penalties/plain";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { expectClose, expectTidy, normal, use } from "#test/tensors";
import released from "../../../../test/golden/released/repeat-bias.json";

beforeAll(() => use("cpu"));
const BIAS = { recency: [1, 2, 3, 4, 5, 6, 7, 8], frequency: [10, 20, 30, 40] };
const SLOPED = { ...BIAS, slopes: { lift: -0.5, count: 2, distinct: 3, repeats: 4 } };

describe("applyRepeatBias", () => {
  test("weighs the logarithms of an id's lift and count, and of the history's different ids and repeats", () => {
    const logits = [0.5, 0.125, 0.125, 0.25].map((chance) => 7 + Math.log(chance));
    const shared = 3 * Math.log(2) + 4 * Math.log(3);
    const offsets = [22 - 0.5 * Math.log(2) + 2 * Math.log(3) + shared, 1 + 0.5 * Math.log(2) + shared, 0, 0];
    expectClose(applyRepeatBias(tf.tensor(logits), [0, 0, 0, 1], SLOPED), tf.add(logits, offsets));
  });

  test("gives what it gave for a stored bias of twelve numbers", () => {
    const { logits, histories, bias, result } = released.fitted;
    expect(applyRepeatBias(tf.tensor(logits), histories, bias).arraySync()).toEqual(result);
  });

  test.each([
    ["nested arrays", (rows) => rows, (result) => result],
    [
      "typed rows",
      (rows) => rows.map((row) => Float32Array.from(row)),
      (result) => result.map((row) => [...row]),
    ],
    ["data and dims", (rows) => ({ data: Float32Array.from(rows.flat()), dims: [2, 3] }), ({ data }) => data],
  ])("gives %s what it gives a tensor, and leaves them as they were", (_, formOf, valuesOf) => {
    const rows = normal([2, 3]).arraySync();
    const [given, ids] = [formOf(rows), { data: BigInt64Array.of(0n, 2n, 1n, 1n), dims: [2, 2] }];
    const expected = applyRepeatBias(
      tf.tensor(rows),
      [
        [0, 2],
        [1, 1],
      ],
      SLOPED,
    );
    for (const apply of [applyRepeatBias, plain.applyRepeatBias])
      expectClose(valuesOf(apply(given, ids, SLOPED)), expected);
    expect(given).toEqual(formOf(rows));
  });

  test.each([-Infinity, -1e9, -1e4])("keeps a ban of %d, even if the lift's slope would undo it", (ban) => {
    const bias = { ...BIAS, slopes: { ...SLOPED.slopes, lift: -1.2 } };
    expect(applyRepeatBias([ban, ban, 0, 1], [0, 2], bias)[0]).toBeLessThan(-9000);
  });

  test("sums the softmax rightly, however far apart the logits are", () => {
    const bias = {
      recency: new Array(8).fill(0),
      frequency: [0, 0, 0, 0],
      slopes: { lift: 1, count: 0, distinct: 0, repeats: 0 },
    };
    for (const [seed, spread] of [0.01, 1, 10, 300].entries()) {
      const logits = tf.add(tf.mul(normal([500], seed), spread), -50);
      const [values, second] = [logits.arraySync(), tf.topk(logits, 2).indices.arraySync()[1]];
      const logLift = Math.max(Math.log(1e-4), tf.logSoftmax(logits).arraySync()[second] + Math.log(500));
      expectClose(applyRepeatBias(values, [second], bias)[second] - values[second], logLift, 1e-4);
    }
  });

  test("adds an id's latest distance and its count", () => {
    expectClose(applyRepeatBias(tf.zeros([4]), [2, 0, 0, 0, 1, 1], BIAS), [23, 11, 5, 0]);
  });

  test("shows each position only the ids up to it", () => {
    expectClose(applyRepeatBias(tf.zeros([1, 3, 2]), tf.tensor([[0, 1, 0]]), BIAS), [1, 0, 2, 1, 11, 2]);
  });

  test("passes over padding and ids that have no logit, and takes bigints", () => {
    const history = [1n, -1, 0, 7, 2n, 0];
    expectClose(applyRepeatBias(tf.zeros([3]), history, { ...BIAS, padId: 0 }), [0, 2, 1]);
  });

  test("takes histories of any length, and keeps a ban", () => {
    const logits = tf.tensor([0, 0, -Infinity, 0], [2, 2]);
    expectClose(applyRepeatBias(logits, [[], [0, 1]], BIAS), [0, 0, -Infinity, 1]);
  });

  test("changes no input and leaks nothing", () => {
    const [logits, ids] = [normal([2, 3]), tf.ones([2, 4], "int32")];
    expectTidy([logits, ids], () => applyRepeatBias(logits, ids, BIAS));
  });

  test.each([
    ["probabilities", () => [tf.softmax(normal([1, 3])), [[0]], BIAS], "got probabilities"],
    ["ids of another length", () => [tf.zeros([1, 2, 3]), [[0]], BIAS], "histories must be of shape [1, 2]"],
    ["a flat batch", () => [new Float32Array(6), [[0], [1]], BIAS], "{ data, dims } or an array of rows"],
    [
      "dims that do not fit",
      () => [{ data: [0, 0, 0], dims: [2, 2] }, [[0], [1]], BIAS],
      "4, as its dims say",
    ],
    ["rows of two lengths", () => [[[0, 0], [0]], [[0], [1]], BIAS], "2 floating-point numbers"],
    ["the bits of 16-bit floats", () => [new Uint16Array(2), [0], BIAS], "floating-point"],
    ["a slope that is missing", () => [[0, 0], [0], { ...BIAS, slopes: { lift: 1 } }], "any slopes as"],
    ["a fit that was not awaited", () => [tf.zeros([3]), [0], Promise.resolve(BIAS)], "await fitRepeatBias"],
  ])("refuses %s", (_, argumentsOf, message) => {
    expect(() => applyRepeatBias(...argumentsOf())).toThrow(message);
  });
});

describe("repeatOffsets", () => {
  test("gives what applyRepeatBias adds, and reads only the history's ids", () => {
    const values = tf.logSoftmax(normal([50])).arraySync();
    const read = new Set();
    const watched = new Proxy(values, { get: (list, key) => read.add(key) && list[key] });
    const biased = applyRepeatBias(values, [3, 9, 3], SLOPED);
    expectClose(
      [...repeatOffsets(watched, [3, 9, 3], SLOPED)],
      [3, 9].map((id) => [id, biased[id] - values[id]]),
      1e-4,
    );
    expect([...read].sort()).toEqual(["3", "9", "length"]);
  });

  test("refuses probabilities", () => {
    expect(() => repeatOffsets([0.5, 0.5], [0], SLOPED)).toThrow("at most 1 in all");
  });
});

describe("fitRepeatBias", () => {
  /** Histories of one to eight ids out of six, each followed by a draw from the model's logits under `bias`. */
  function sample(bias, count) {
    const random = createRandom(0);
    const ids = Array.from({ length: count }, () =>
      Array.from({ length: 1 + random.integer(8) }, () => random.integer(6)),
    );
    const logits = normal([count, 6]);
    const noise = Float32Array.from({ length: logits.size }, () => -Math.log(-Math.log(random.uniform())));
    const targets = tf.argMax(tf.add(applyRepeatBias(logits, ids, bias), tf.tensor(noise, logits.shape)), 1);
    return [logits, ids, targets];
  }
  const TRUE = {
    recency: [-2, -1, 0.5, 1, 1, 1, 1, 1],
    frequency: [1, 1, 1, 1],
    slopes: { lift: -0.7, count: 0, distinct: -0.5, repeats: 0.4 },
  };

  test("finds the bias that made the data, and carries it on to bands that the data lacks", async () => {
    const bias = await fitRepeatBias(...sample(TRUE, 9000));
    const { recency, frequency, slopes } = bias;
    // The bands of frequency and the count's slope can stand in for each other, so their joint effect is compared.
    const effectOf = (each) => applyRepeatBias([0, 1, -1, 0, 1, 0], [0, 1, 2, 1, 3, 3, 4], each);
    expectClose(effectOf(bias), effectOf(TRUE), 0.2);
    expectClose(slopes.lift, -0.7, 0.1);
    expectClose([recency[7], frequency[3]], [recency[4], frequency[2]]);
  });

  test("leaves no slope whose change would make the targets likelier", async () => {
    const [logits, ids, targets] = sample(TRUE, 200);
    const bias = await fitRepeatBias(logits, ids, targets);
    for (const [name, value] of Object.entries(bias.slopes)) {
      const [below, at, above] = [value - 0.02, value, value + 0.02].map((slope) => {
        const biased = applyRepeatBias(logits, ids, { ...bias, slopes: { ...bias.slopes, [name]: slope } });
        const prior = slope ** 2 / 8;
        return prior - tf.sum(tf.mul(tf.logSoftmax(biased), tf.oneHot(targets, 6))).arraySync();
      });
      expect(at).toBeLessThan(Math.min(below, above));
    }
  });

  test("takes batches of plain arrays from a generator that reuses its buffer", async () => {
    const [logits, ids, targets] = sample(TRUE, 60);
    async function* batches() {
      const data = new Float32Array(20 * 6);
      for (let first = 0; first < 60; first += 20) {
        data.set(logits.dataSync().subarray(6 * first, 6 * (first + 20)));
        const part = (list) => list.slice(first, first + 20);
        yield { logits: { data, dims: [20, 6] }, histories: part(ids), targets: part(targets.dataSync()) };
      }
    }
    expect(await plain.fitRepeatBias(batches(), { padId: 5 })).toEqual(
      await fitRepeatBias(logits, ids, targets, { padId: 5 }),
    );
  });

  test.each([-200, -9, 0, 18, 200])(
    "gives a large catalogue's logits, shifted by %d, the bias of exact sums",
    async (shift) => {
      const random = createRandom(0);
      const rows = Array.from({ length: 40 }, () =>
        Float32Array.from({ length: 1001 }, (_, id) =>
          id === 500 ? -Infinity : shift + 2 * random.normal(),
        ),
      );
      const ids = rows.map(() => [0, 1000, random.integer(4), random.integer(500)]);
      const targets = ids.map((history) => history[random.integer(8)] ?? 700);
      const [rough, exact] = await Promise.all(
        [rows, rows.map((row) => [...row])].map((each) => fitRepeatBias(each, ids, targets)),
      );
      expectClose(
        applyRepeatBias(rows[0], ids[0], rough).map((value) => value - shift),
        applyRepeatBias(rows[0], ids[0], exact).map((value) => value - shift),
        0.005,
      );
      rows[3][900] = Number.NaN;
      await expect(fitRepeatBias(rows, ids, targets)).rejects.toThrow("row 3, id 900");
    },
  );

  test("reads no tensor synchronously", async () => {
    const given = [normal([1, 2, 4]), tf.tensor([[1, 2]]), tf.tensor([[2, 1]]), { mask: tf.ones([1, 2]) }];
    const spy = vi.spyOn(tf.Tensor.prototype, "dataSync");
    await fitRepeatBias(...given);
    expect(spy).not.toHaveBeenCalled();
    spy.mockRestore();
  });

  test("learns nothing from a target that the model has banned", async () => {
    const batch = { logits: [[0, 1, 2]], histories: [[1]], targets: [1] };
    const banned = { logits: [[-Infinity, 1, 2]], histories: [[0]], targets: [0] };
    expect(await fitRepeatBias([batch, banned])).toEqual(await fitRepeatBias([batch]));
  });

  test("stays finite where no id ever recurs", async () => {
    const never = { recency: new Array(8).fill(-99), frequency: [0, 0, 0, 0] };
    const [logits, ids, targets] = sample(never, 500);
    const mask = ids.map((history) => +(new Set(history).size < 6));
    const bias = await fitRepeatBias(logits, ids, targets, { mask });
    const biased = applyRepeatBias(new Float32Array(6), [0, 1, 2, 3, 4], bias).slice(0, 5);
    expect(biased.filter((value) => !(value < -4 && value > -20))).toHaveLength(0);
  });

  test("takes one-hot targets", async () => {
    const [logits, ids, targets] = sample(TRUE, 50);
    expect(await fitRepeatBias(logits, ids, tf.oneHot(targets, 6))).toEqual(
      await fitRepeatBias(logits, ids, targets),
    );
  });

  test.each([
    [-1, () => ({})],
    [0, () => ({ padId: 0 })],
    [1, () => ({ mask: tf.tensor([[1, 1, 0]]) })],
  ])("ignores a padded target of %d", async (pad, options) => {
    const logits = normal([1, 2, 4]);
    const padded = tf.concat([logits, tf.fill([1, 1, 4], Number.NaN)], 1);
    const { recency } = await fitRepeatBias(padded, [[1, 2, 1]], [[2, 1, pad]], options());
    expect(recency).toEqual((await fitRepeatBias(logits, [[1, 2]], [[2, 1]])).recency);
  });

  test.each([
    ["probabilities", () => [tf.softmax(normal([1, 3])), [[0]], [1]], "got probabilities"],
    ["a target that is no id", () => [tf.zeros([1, 3]), [[0]], [3]], "an id from 0 to 2, but got 3"],
    ["too few targets", () => [tf.zeros([2, 3]), [[0], [1]], [1]], "targets must be ids of shape [2]"],
    ["NaN", () => [[[0, Number.NaN, 0]], [[0]], [2]], "logits (row 0, id 1) must be finite"],
    [
      "a batch with a misspelt key",
      () => [[{ logits: [[0, 0]], history: [[0]], targets: [1] }]],
      "histories",
    ],
    ["logits alone", () => [tf.zeros([1, 3])], "batches must be an array or a generator"],
    ["padding alone", () => [tf.zeros([1, 3]), [[0]], [-1]], "nothing to learn from"],
  ])("refuses %s", async (_, argumentsOf, message) => {
    await expect(fitRepeatBias(...argumentsOf())).rejects.toThrow(message);
  });
});

describe("the mechanism", () => {
  const tripsOf = (middleOf) => Array.from({ length: 40 }, (_, at) => [0, ...middleOf(2 + (at % 8)), 1]);

  test.each([
    ["lowers a stop where nobody returns", (poi) => [poi, poi + 1, poi + 2], -1],
    ["raises a stop where everybody returns", (poi) => [poi, poi + 1, poi], 1],
  ])("%s", (_, middleOf, sign) => {
    const bias = repeatBias().fit({ trips: tripsOf(middleOf), poiCount: 12 });
    const step = { stops: [0, 2, 3], query: { start: 0, end: 1, length: 5 } };
    expect(Math.sign(repeatBias().rescore(new Float32Array(12), step, bias)[2])).toBe(sign);
  });

  for (const { name, run } of mechanismContract(repeatBias(), { repeatBias })) test(name, run);
});
