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

  test("with another loss keeps Layers' own check of the targets", () => {
    crossEntropyWithDrifting();
    const model = embedding();
    model.compile({ optimizer: "sgd", loss: "meanSquaredError" });
    expect(() => model.evaluate(tf.ones([1, 3]), tf.ones([1, 3]))).toThrow("3 dimension(s)");
  });
});
