// The archives hold route models that earlier releases made from synthetic towns, each with the answers that it gave.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { loadModel, recommend, saveModel } from "@artrip/recommenders";
import { describe, expect, test } from "vitest";
import { ROOT } from "#test/files";

const archiveOf = (format) =>
  JSON.parse(gunzipSync(readFileSync(join(ROOT, `test/fixtures/format-${format}-routes.json.gz`))));
const stored = [1, 2].flatMap((format) =>
  Object.entries(archiveOf(format)).map((entry) => [format, ...entry]),
);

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

describe.each(stored)("a format %i route model with %s", (format, _, { file, cases }) => {
  test("gives the stops and probabilities that it gave", async () => {
    expect(file).toContain(`{"format":"artrip-model","version":${format},`);
    expectAnswers(await loadModel(file), cases);
  });

  test("still gives them once it is saved in format 2", async () => {
    const saved = await saveModel(await loadModel(file));
    expect(saved).toMatch(/^\{"format":"artrip-model","version":2,/);
    if (format === 2) expect(saved).toBe(file);
    expectAnswers(await loadModel(saved), cases);
  });
});

test("a stored model that took photos for stays of no time plans real ones", async () => {
  const model = await loadModel(archiveOf(2)["a log of photos"].file);
  const [{ stops }] = recommend(model, { start: "0", length: 4 });
  expect(new Set(model.timing.stays)).toEqual(new Set([0]));
  for (const { stayMinutes } of stops.slice(1)) expect(stayMinutes).toBeGreaterThanOrEqual(30);
});
