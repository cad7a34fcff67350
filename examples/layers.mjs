// A Layers model with guiding and drifting. Run it once to train and save, and again with "load".

import { readFileSync, writeFileSync } from "node:fs";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { guidanceMatrix } from "@artrip/guiding";
import { guidingLayer } from "@artrip/guiding/layers";
import * as tf from "@tensorflow/tfjs";

const ids = ["Intro", "firstVerse", "Chorus", "Outro"];
const sequences = [
  [0, 1, 2, 3],
  [0, 2, 3],
  [1, 2],
];
const padded = (rows, filler) => rows.map((row) => [...row, filler, filler, filler].slice(0, 4));
const inputs = tf.tensor(
  padded(
    sequences.map((row) => [4, ...row.slice(0, -1)]),
    4,
  ),
);

async function trainAndSave() {
  const model = tf.sequential();
  model.add(tf.layers.embedding({ inputDim: 5, outputDim: 8, inputLength: 4 }));
  model.add(tf.layers.dense({ units: ids.length }));
  model.add(guidingLayer(guidanceMatrix(sequences, { poiCount: ids.length }), { ids }));
  model.compile({ optimizer: tf.train.adam(0.05), loss: crossEntropyWithDrifting({ alpha: 0.5 }) });
  // The loss skips targets of -1.
  const { history } = await model.fit(inputs, tf.tensor(padded(sequences, -1)), {
    epochs: 40,
    verbose: 0,
  });
  console.error(`The loss fell from ${history.loss[0].toFixed(2)} to ${history.loss.at(-1).toFixed(2)}.`);

  const save = async ({ weightData, ...rest }) => {
    writeFileSync("model.json", JSON.stringify(rest));
    writeFileSync("weights.bin", Buffer.from(weightData));
  };
  await model.save(tf.io.withSaveHandler(save));
  return model;
}

function load() {
  const weightData = Uint8Array.from(readFileSync("weights.bin")).buffer;
  return tf.loadLayersModel(
    tf.io.fromMemory({ ...JSON.parse(readFileSync("model.json", "utf8")), weightData }),
  );
}

const model = await (process.argv[2] === "load" ? load() : trainAndSave());
console.log(JSON.stringify({ ids: model.layers[2].ids, logits: model.predict(inputs).arraySync()[0] }));
