// Two models as people commonly write them, changed as docs/mechanisms.md says.

import { recordTraining } from "@artrip/backend-simd";
import { createRandom, repeatRate } from "@artrip/core";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import { penalizePhrases } from "@artrip/penalties/plain";
import * as tf from "@tensorflow/tfjs-core";
import { input, layers, loadLayersModel, model, sequential } from "@tensorflow/tfjs-layers";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, use } from "#test/tensors";

beforeAll(() => use("simd-plain"));

const lstm = (settings) => layers.lstm({ units: 24, recurrentInitializer: "zeros", ...settings });
const bestOf = (scores) => scores.indexOf(Math.max(...scores));

/** Layers would draw the first weights from Math.random. */
function seeded(network) {
  const random = createRandom(0);
  for (const weight of network.weights.filter(({ shape }) => shape.length === 2)) {
    const values = Float32Array.from({ length: weight.read().size }, () => 0.1 * random.normal());
    weight.write(tf.tensor(values, weight.shape));
  }
  return network;
}

async function fit(network, loss, inputs, targets, epochs) {
  network.compile({ optimizer: tf.train.adam(0.02), loss });
  const recording = recordTraining(network);
  await network.fit(inputs, targets, { epochs, batchSize: 64, shuffle: false, verbose: 0 });
  return recording.status();
}

describe("a character LSTM that ends in a softmax and predicts one token", () => {
  const WORDS = "the cat sat on a mat and saw my dog run to her red hen".split(" ");
  const random = createRandom(0);
  const text = Array.from({ length: 300 }, () => WORDS[random.integer(WORDS.length)]).join(" ");
  const letters = [...new Set(text)];
  const ids = [...text].map((letter) => letters.indexOf(letter));
  const windows = Array.from({ length: 1024 }, (_, at) => ids.slice(at, at + 6));
  const examples = () => [tf.tensor(windows), tf.oneHot(ids.slice(6, 6 + 1024), letters.length)];
  const build = () =>
    sequential({
      layers: [
        layers.embedding({ inputDim: letters.length, outputDim: 12, inputLength: 6 }),
        lstm(),
        layers.dense({ units: letters.length, activation: "softmax" }),
      ],
    });

  test("is refused by the drifting loss, which names what suits it", async () => {
    const loss = crossEntropyWithDrifting({ from: "probabilities" });
    await expect(fit(build(), loss, ...examples(), 1)).rejects.toThrow(/repeatBiasLayer.*decoding rules/);
  });

  test("loops less under the phrase penalty", async () => {
    const network = seeded(build());
    await fit(network, "categoricalCrossentropy", ...examples(), 8);
    function loops(rule) {
      const history = [...windows[0]];
      while (history.length < 80) {
        const probabilities = network.predict(tf.tensor([history.slice(-6)])).dataSync();
        history.push(bestOf(rule(probabilities.map(Math.log), history)));
      }
      return repeatRate([history], { n: 12 });
    }
    const plain = loops((logits) => logits);
    expect(plain).toBeGreaterThan(0.5);
    expect(loops(penalizePhrases)).toBeLessThan(plain / 4);
  });
});

describe("a sequence-to-sequence model with integer targets and padding", () => {
  // It answers a genre with three to six of its songs. Id 0 is padding, and id 1 starts the answer.
  const [GENRES, SONGS, LENGTH] = [4, 10, 6];
  const IDS = 2 + GENRES * SONGS;
  const random = createRandom(0);
  const genres = Array.from({ length: 256 }, (_, at) => 1 + (at % GENRES));
  const answers = genres.map((genre) => {
    const [songs, count] = [new Set(), 3 + random.integer(4)];
    while (songs.size < count) songs.add(2 + (genre - 1) * SONGS + Math.floor(SONGS * random.uniform() ** 2));
    return [...songs];
  });
  const padded = (rows) =>
    tf.tensor(rows.map((row) => Array.from({ length: LENGTH }, (_, at) => row[at] ?? 0)));
  const inputsOf = (asked, soFar) => [
    padded(asked.map((genre) => [genre])),
    padded(soFar.map((songs) => [1, ...songs])),
  ];
  const examples = () => [
    inputsOf(
      genres,
      answers.map((songs) => songs.slice(0, -1)),
    ),
    tf.expandDims(padded(answers), 2),
  ];

  function build(hasRepeatBias) {
    const [source, soFar] = [input({ shape: [LENGTH] }), input({ shape: [LENGTH] })];
    const embed = (ids, inputDim) => layers.embedding({ inputDim, outputDim: 12, maskZero: true }).apply(ids);
    const meaning = layers.repeatVector({ n: LENGTH }).apply(lstm().apply(embed(source, GENRES + 1)));
    const states = lstm({ returnSequences: true }).apply(embed(soFar, IDS));
    const chances = layers
      .dense({ units: IDS, activation: "softmax" })
      .apply(layers.concatenate().apply([states, meaning]));
    const outputs = hasRepeatBias ? repeatBiasLayer().apply([chances, soFar]) : chances;
    return seeded(model({ inputs: [source, soFar], outputs }));
  }

  /** The repeats of greedy answers that begin with each song in turn. */
  function repeatsOf(network) {
    const asked = Array.from({ length: GENRES * SONGS }, (_, song) => 1 + Math.floor(song / SONGS));
    const lists = asked.map((_, song) => [2 + song]);
    for (let at = 1; at < LENGTH; at++) {
      const chances = network.predict(inputsOf(asked, lists)).arraySync();
      for (const [row, list] of lists.entries()) list.push(1 + bestOf(chances[row][at].slice(1)));
    }
    return repeatRate(lists);
  }

  const drifting = (options) => crossEntropyWithDrifting({ from: "probabilities", ...options });

  test("that reads its own picks stops repeating with the repeat bias", async () => {
    const [plain, biased] = [build(), build(true)];
    await fit(plain, "sparseCategoricalCrossentropy", ...examples(), 20);
    const status = await fit(biased, "sparseCategoricalCrossentropy", ...examples(), 20);
    expect([repeatsOf(plain) > 0.1, repeatsOf(biased), status.replayed]).toEqual([true, 0, true]);
  });

  test("that predicts all positions at once repeats less with drifting", async () => {
    const [[sources], targets] = examples();
    async function repeatsWith(loss) {
      const network = sequential({
        layers: [
          // With maskZero, Layers would hand the source's mask on to the decoder.
          layers.embedding({ inputDim: GENRES + 1, outputDim: 12, inputLength: LENGTH }),
          lstm(),
          layers.repeatVector({ n: LENGTH }),
          lstm({ returnSequences: true }),
          layers.dense({ units: IDS, activation: "softmax" }),
        ],
      });
      expect(await fit(seeded(network), loss, sources, targets, 40)).toMatchObject({ replayed: true });
      const lists = tf.argMax(network.predict(sources), -1).arraySync();
      return repeatRate(lists.map((list, row) => list.slice(0, answers[row].length)));
    }
    const plain = await repeatsWith(drifting({ padId: 0, alpha: 0 }));
    const drifted = await repeatsWith(drifting({ padId: 0 }));
    expect(drifted).toBeLessThan(plain / 2);
  });

  test("resumes its training exactly, once it is compiled again after loading", async () => {
    const network = build(true);
    await fit(network, drifting(), ...examples(), 1);
    const saved = await network.save(
      tf.io.withSaveHandler(async (artifacts) => artifacts),
      { includeOptimizer: true },
    );
    const loaded = await loadLayersModel(tf.io.fromMemory(saved));
    loaded.compile({ optimizer: loaded.optimizer, loss: drifting() });
    for (const each of [network, loaded]) await each.trainOnBatch(...examples());
    expectClose(loaded.predict(examples()[0]), network.predict(examples()[0]), 1e-4);
  });
});
