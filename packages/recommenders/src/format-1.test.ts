// The archive holds route models that the first release made from synthetic towns, each with the answers that it gave.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadModel, recommend, saveModel } from "@artrip/recommenders";
import { describe, expect, test } from "vitest";
import { ROOT } from "#test/files";

const archive = JSON.parse(gunzipSync(readFileSync(join(ROOT, "test/fixtures/format-1-routes.json.gz"))));

function expectAnswers(model, cases) {
  for (const { request, stops, probabilities } of cases) {
    const times = request.startTime && {
      startTime: new Date(request.startTime),
      endTime: new Date(request.endTime),
    };
    const [answer] = recommend(model, { ...request, ...times });
    expect(answer.stops.map((stop) => stop.id)).toEqual(stops);
    for (const [at, { probability }] of answer.stops.entries()) {
      expect(probability / probabilities[at]).toBeCloseTo(1, 4);
    }
  }
}

describe.each(Object.entries(archive))("a format 1 route model with %s", (_, { file, cases }) => {
  test("gives the stops and probabilities that it gave", async () => {
    expect(file).toMatch(/^\{"format":"artrip-model","version":1,/);
    expectAnswers(await loadModel(file), cases);
  });

  test("still gives them once it is saved in format 2", async () => {
    const saved = await saveModel(await loadModel(file));
    expect(saved).toMatch(/^\{"format":"artrip-model","version":2,/);
    expectAnswers(await loadModel(saved), cases);
  });
});
