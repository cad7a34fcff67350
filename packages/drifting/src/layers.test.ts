import { driftingLoss } from "@artrip/drifting";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import * as tf from "@tensorflow/tfjs-core";
import { layers, sequential } from "@tensorflow/tfjs-layers";
import { beforeAll, describe, expect, test } from "vitest";
import { expectClose, expectTidy, normal, onEachBackend, use } from "#test/tensors";

onEachBackend("the Layers loss", () => {
  test.each([
    [-1, {}],
    [0, { padId: 0 }],
  ])("takes %d as padding with %j", (pad, options) => {
    const real = normal([1, 2, 4]);
    const expected = tf.valueAndGrad((x) =>
      tf.add(tf.losses.softmaxCrossEntropy(tf.oneHot([[1, 3]], 4), x), tf.mul(driftingLoss(x), 0.5)),
    )(real);
    const [targets, padded] = [
      tf.oneHot([[1, 3, pad]], 4),
      tf.concat([real, tf.fill([1, 1, 4], Number.NaN)], 1),
    ];
    const loss = crossEntropyWithDrifting({ alpha: 0.5, ...options });
    const { value, grad } = tf.valueAndGrad((x) => loss(targets, x))(padded);
    expectClose(value, expected.value);
    expectClose(grad, tf.concat([expected.grad, tf.zeros([1, 1, 4])], 1));
    expectTidy([targets, padded], () => loss(targets, padded));
  });

  const logits = () => normal([2, 3, 4]);
  const ids = [
    [1, 3, 0],
    [2, 1, -1],
  ];
  const run = (loss, targets, outputsOf = (x) => x) =>
    Object.values(tf.valueAndGrad((x) => loss(targets, outputsOf(x)))(logits())).map((x) => x.arraySync());
  const fromOneHot = (options) => run(crossEntropyWithDrifting(options), tf.oneHot(ids, 4));

  test.each([
    [[2, 3], "int32", {}],
    [[2, 3, 1], "float32", { padId: 0 }],
  ])("takes ids of shape %j and type %s as it takes one-hot rows", (shape, dtype, options) => {
    expectClose(
      run(crossEntropyWithDrifting(options), tf.tensor(ids.flat(), shape, dtype)),
      fromOneHot(options),
    );
  });

  test("gives a softmax's output the loss of its logits", () => {
    const loss = crossEntropyWithDrifting({ from: "probabilities" });
    expectClose(run(loss, tf.tensor(ids), tf.softmax), fromOneHot(), 1e-4);
  });

  test("leaves out padding whose labels were smoothed", () => {
    const smoothed = (rows) => tf.add(tf.mul(tf.oneHot(rows, 4), 0.9), 0.025);
    const loss = crossEntropyWithDrifting({ padId: 0 });
    expectClose(loss(smoothed([[1, 3, 0]]), normal([1, 3, 4])), loss(smoothed([[1, 3]]), normal([1, 2, 4])));
  });

  test("refuses a target past the last id in a later batch too", () => {
    const loss = crossEntropyWithDrifting();
    loss(tf.tensor(ids), logits());
    expect(() => loss(tf.fill([2, 3], 4), logits())).toThrow("an id from 0 to 3, but got 4");
  });

  test.each([
    ["probabilities as logits", {}, () => [tf.tensor(ids), tf.softmax(logits())], 'from: "probabilities"'],
    [
      "logits as probabilities",
      { from: "probabilities" },
      () => [tf.tensor(ids), logits()],
      "not probabilities",
    ],
    ["a next-item model", {}, () => [tf.oneHot([0, 1], 4), normal([2, 4])], "add repeatBiasLayer"],
    ["targets of another shape", {}, () => [tf.zeros([2, 4]), logits()], "ids of shape [2, 3], or one-hot"],
    ["a target that is no id", {}, () => [tf.fill([2, 3], 4), logits()], "an id from 0 to 3, but got 4"],
  ])("refuses %s", (_, options, inputs, message) => {
    expect(() => crossEntropyWithDrifting(options)(...inputs())).toThrow(message);
  });
});

describe("a compiled model", () => {
  beforeAll(() => use("cpu"));
  const embedding = (settings) =>
    sequential({ layers: [layers.embedding({ inputDim: 4, outputDim: 4, inputLength: 3, ...settings })] });

  test.each([
    [{ maskZero: true }, 0],
    [{ maskZero: false }, -1],
    [{ maskZero: true, inputDim: 9 }, -1],
  ])("whose embedding has %j takes integer targets, with %d as padding", (settings, padId) => {
    const [model, inputs, targets] = [embedding(settings), tf.tensor([[1, 2, 0]]), tf.tensor([[2, 3, 0]])];
    model.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting() });
    expectClose(
      model.evaluate(inputs, targets),
      crossEntropyWithDrifting({ padId })(targets, model.predict(inputs)),
    );
  });

  test("measures the accuracy of integer targets as Layers' own loss does", () => {
    const [model, inputs] = [embedding({ weights: [tf.eye(4)] }), tf.tensor([[1, 2, 3]])];
    model.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting(), metrics: ["accuracy"] });
    expectClose(model.evaluate(inputs, tf.tensor([1, 2, 0], [1, 3, 1]))[1], 2 / 3);
  });

  test("that is perfect has an accuracy of 1, however much is padding", () => {
    const [model, ids] = [embedding({ maskZero: true }), tf.tensor([[1, 2, 0]])];
    model.setWeights([tf.cast(tf.oneHot([3, 1, 2, 3], 4), "float32")]);
    model.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting(), metrics: ["accuracy"] });
    expectClose(model.evaluate(ids, ids)[1], 1);
  });

  test("that masks other ids than it predicts asks whether a target of 0 is padding", () => {
    const model = embedding({ maskZero: true, inputDim: 9 });
    model.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting() });
    const inputs = tf.tensor([[7, 0, 0]]);
    expect(() => model.evaluate(inputs, tf.tensor([[2, 0, 0]]))).toThrow("pass { padId: 0 }");
    expect(() => model.evaluate(inputs, tf.tensor([[0, -1, -1]]))).not.toThrow();
  });

  test("refuses classWeight, and says how to weigh targets", async () => {
    const [model, inputs, targets] = [embedding(), tf.tensor([[1, 2, 3]]), tf.tensor([[3, 2, 2]])];
    model.compile({ optimizer: "sgd", loss: crossEntropyWithDrifting({ alpha: 0 }) });
    const classWeight = { 0: 1, 1: 1, 2: 10, 3: 10 };
    await expect(model.fit(inputs, targets, { classWeight, verbose: 0 })).rejects.toThrow(
      "multiplied by its weight",
    );
    const weighted = tf.mul(tf.oneHot([[3, 2, 2]], 4), 10);
    expectClose(model.evaluate(inputs, weighted), tf.mul(model.evaluate(inputs, targets), 10));
  });

  test.each([
    ["named", "meanSquaredError"],
    ["own", (targets, outputs) => tf.mean(tf.sub(tf.expandDims(targets, -1), outputs))],
  ])("with another loss, %s, keeps Layers' own check of the targets", (_, loss) => {
    crossEntropyWithDrifting();
    const model = embedding();
    model.compile({ optimizer: "sgd", loss });
    expect(() => model.evaluate(tf.ones([1, 3]), tf.ones([1, 3]))).toThrow("3 dimension(s)");
  });
});
