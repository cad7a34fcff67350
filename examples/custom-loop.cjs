// Drifting in a custom loop, through require. The model is only a table of logits, to keep it short.

const { driftingLoss } = require("@artrip/drifting");
const tf = require("@tensorflow/tfjs");

// Id 0 is the commonest at each position, though no sequence has it twice.
const targets = tf.oneHot(
  [
    [0, 1],
    [0, 2],
    [0, 3],
    [1, 0],
    [2, 0],
    [3, 0],
    [1, 2],
  ],
  4,
);

for (const alpha of [0, 1]) {
  const logits = tf.variable(
    tf.tensor([
      [0.1, 0, 0.2, 0],
      [0, 0.2, 0, 0.1],
    ]),
  );
  const optimizer = tf.train.adam(0.1);
  for (let step = 0; step < 100; step++) {
    optimizer.minimize(() => {
      const loss = tf.losses.softmaxCrossEntropy(targets, logits.broadcastTo(targets.shape));
      return loss.add(driftingLoss(logits).mul(alpha)); // the one line to add
    });
  }
  console.log(`alpha ${alpha}: ${logits.argMax(-1).arraySync()}`);
}
