import { stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { faultIn } from "./answers";
import { beats, runJob } from "./job";
import { candidatesOf } from "./recipes";
import { foldsOf } from "./splits";

const dataset = syntheticTown({ pois: 10, trips: 60, longest: 6 });
const [fold] = foldsOf(dataset, { split: "random", folds: 4 }, 0);
const jobOf = (method, more) => ({
  methods: [method],
  settings: {},
  seed: 0,
  split: "random",
  fold,
  protocols: ["held-out"],
  ...more,
});

const endsOnly = ({ start, end, length }) => ({ stops: [...new Array(length - 1).fill(start), end] });
const perfect = ({ startTime }) => ({
  stops: stopsOf(dataset.trips.find(({ visits }) => visits[0].arrival === startTime)),
});
const recommenderOf = (answer) => ({ recommend: (queries) => queries.map(answer), dispose() {} });

test.each([
  ["F1", [0, 3, 2, 1, 4], [0, 1, 1, 1, 4]],
  ["then pairs-F1", [0, 1, 1, 9, 4], [0, 1, 8, 9, 4]],
  ["then fewer repeats", [0, 7, 8, 9, 4], [0, 9, 9, 9, 4]],
])("the oracle prefers %s", (_, better, worse) => {
  expect([beats([0, 1, 2, 3, 4], better, worse), beats([0, 1, 2, 3, 4], worse, better)]).toEqual([
    true,
    false,
  ]);
});

describe("answers", () => {
  test.each([
    [[0, 1, 1, 3], false, undefined],
    [[0, 3], false, "has 2 stops where the query asks for 4"],
    [[1, 1, 2, 3], false, "does not start and end at the query's POIs"],
    [[], false, "does not start and end at the query's POIs"],
    [[0, 1, 5, 3], false, "has something other than one of the POIs as stop 3"],
    [[0, "1", 2, 3], false, "has something other than one of the POIs as stop 2"],
    [[0, 1, 2, 4, 3], true, undefined],
    [[0, 0, 0, 3, 3, 3], true, "has 6 stops where the query asks for 4"],
  ])("%j, budgeted %s: %s", (stops, mayBeBudgeted, fault) => {
    expect(faultIn(stops, { real: [0, 1, 2, 3], poiCount: 5, mayBeBudgeted })).toBe(fault);
  });

  test.each([
    ["too few", (queries) => queries.slice(1).map(endsOnly), "one { stops } for each query"],
    ["a promise", async (queries) => queries.map(endsOnly), "not a promise"],
    ["no stops", (queries) => queries.map(() => null), "does not start and end"],
    [
      "a changed query",
      (queries) => queries.map((query) => endsOnly(Object.assign(query, { length: 9 }))),
      "has 9 stops",
    ],
  ])("%s fails the job", async (_, recommend, message) => {
    const method = { fit: async () => ({ recommend, dispose() {} }) };
    await expect(runJob(jobOf("mine"), dataset, async () => method)).rejects.toThrow(message);
  });
});

describe("tuning", () => {
  test("lists stand for all their combinations", () => {
    expect(candidatesOf("d:epochs=1/2+topK:k=3/4")).toEqual([
      "d:epochs=1+topK:k=3",
      "d:epochs=1+topK:k=4",
      "d:epochs=2+topK:k=3",
      "d:epochs=2+topK:k=4",
    ]);
  });

  test("too many combinations are refused", () => {
    expect(() => candidatesOf(`d${":a=1/2/3".repeat(30)}`)).toThrow("the limit is 100");
  });

  test("the value that does best on the validation trips is trained again on the whole fold", async () => {
    const fits = [];
    const load = async (recipe) => ({
      async fit({ trips }) {
        fits.push([recipe, trips.length === dataset.trips.length - fold.withheld.length]);
        return recommenderOf(recipe === "mine:k=2" ? perfect : endsOnly);
      },
    });
    const [cell] = await runJob(jobOf("mine:k=1/2/3"), dataset, load);
    expect(cell.choice).toEqual({ recipe: "mine:k=2" });
    expect(fits).toEqual([
      ["mine:k=1", false],
      ["mine:k=2", false],
      ["mine:k=3", false],
      ["mine:k=2", true],
    ]);
  });

  /** A method that is at its best after its third epoch of twenty. */
  function peaking(heedsStop) {
    const lengths = [];
    async function fit(_, { onEpoch }) {
      let epoch = 0;
      const recommender = recommenderOf((query) => (epoch === 3 ? perfect : endsOnly)(query));
      while (epoch < 20)
        if (onEpoch({ epoch: ++epoch, epochs: 20, loss: 1 / epoch }, recommender) === "stop" && heedsStop)
          break;
      lengths.push(epoch);
      return recommender;
    }
    return { lengths, load: async () => ({ fit }) };
  }

  test("early stopping waits as long as its patience, and then trains again up to the best epoch", async () => {
    const { lengths, load } = peaking(true);
    const [cell] = await runJob(jobOf("mine", { patience: 4 }), dataset, load);
    expect(lengths).toEqual([7, 3]);
    expect(cell).toMatchObject({ choice: { epoch: 3 }, losses: [1, 1 / 2, 1 / 3] });
  });

  test("a method that will not stop fails, and is not reported as stopped", async () => {
    await expect(runJob(jobOf("mine", { patience: 4 }), dataset, peaking(false).load)).rejects.toThrow(
      "fit must end",
    );
  });
});
