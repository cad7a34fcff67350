// A custom training loop on something other than trips: a model continues a playlist from its first song.
// The same model is trained with and without the mechanisms.

import { adaptingSample } from "@artrip/adapting";
import { createRandom, f1, repetition } from "@artrip/core";
import { driftingLoss } from "@artrip/drifting";
import { guidanceMatrix, guide } from "@artrip/guiding";
import * as tf from "@tensorflow/tfjs";

const [GENRES, SONGS_PER_GENRE, LENGTH, WIDTH] = [4, 8, 5, 16];
const SONGS = GENRES * SONGS_PER_GENRE;
const random = createRandom(0);

/** Made-up listeners stay in one genre, favour its hits and never play a song twice. */
function listen() {
  const first = SONGS_PER_GENRE * random.integer(GENRES);
  const songs = new Set();
  while (songs.size < LENGTH + 1) songs.add(first + Math.floor(SONGS_PER_GENRE * random.uniform() ** 2));
  const [seed, ...rest] = songs;
  return { seed, rest };
}
const [training, test] = [200, 200].map((count) => Array.from({ length: count }, listen));
const matrix = guidanceMatrix(
  training.map(({ rest }) => rest),
  { poiCount: SONGS },
);

function trainAndTest(withMechanisms) {
  const start = createRandom(1);
  const weight = (rows, columns) =>
    tf.variable(
      tf.tensor(
        Array.from({ length: rows * columns }, () => 0.1 * start.normal()),
        [rows, columns],
      ),
    );
  const [embedding, head] = [weight(SONGS, WIDTH), weight(WIDTH, LENGTH * SONGS)];
  function logitsOf(playlists) {
    const logits = tf
      .gather(
        embedding,
        playlists.map(({ seed }) => seed),
      )
      .matMul(head)
      .reshape([-1, LENGTH, SONGS]);
    return withMechanisms ? guide(logits, matrix) : logits;
  }

  const targets = tf.oneHot(
    training.map(({ rest }) => rest),
    SONGS,
  );
  const optimizer = tf.train.adam(0.02);
  for (let step = 0; step < 60; step++) {
    optimizer.minimize(() => {
      const logits = logitsOf(training);
      const loss = tf.losses.softmaxCrossEntropy(targets, logits);
      return withMechanisms ? loss.add(driftingLoss(logits)) : loss;
    });
  }

  const logits = logitsOf(test);
  return {
    greedy: logits.argMax(-1).arraySync(),
    adapted: adaptingSample(logits, 1, { distinct: true, seed: 0 }).arraySync(),
  };
}

function report(name, playlists) {
  const mean = (scoreOf) =>
    playlists.reduce((sum, songs, at) => sum + scoreOf(songs, test[at].rest), 0) / test.length;
  console.log(`${name}: repeats ${mean(repetition).toFixed(3)}, accuracy ${mean(f1).toFixed(3)}`);
}

const [plain, improved] = [false, true].map(trainAndTest);
report("plain", plain.greedy);
report("guiding and drifting", improved.greedy);
report("all three", improved.adapted);
