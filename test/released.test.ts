// Answers recorded from the first release. A difference here changes what a method name or a saved file means.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { queryOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { loadMethod, loadModel, recommend } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { benchAnswers, fileAnswers, TOWN } from "#test/released";
import { use } from "#test/tensors";

// Fused multiply-add rounds differently, and only some machines have it.
beforeAll(() => use("simd-plain"));

const bytesOf = (name) => readFileSync(new URL(`golden/released/${name}`, import.meta.url));
const recorded = (name) => Object.entries(JSON.parse(bytesOf(name)));
// The neural baselines' weights are rounded to two decimals, to keep the archive small.
const files = JSON.parse(gunzipSync(bytesOf("format-1-files.json.gz")));

test.each([...recorded("bench.json"), ...recorded("route.json")])(
  "%s predicts what it did",
  async (name, expected) => {
    expect(await benchAnswers({ loadMethod, queryOf }, syntheticTown(TOWN), name)).toEqual(expected);
  },
);

// The first release refused the last three requests for these two methods. This is what they answer now.
const ONCE_REFUSED = {
  perstour: ["1 0 4 11 6", "2 0 4 10 9", "3 0 6 4 10, 3 0 5 9 10, 3 4 5 2 10"],
  "c-ilp": ["1 0 4 11 6", "2 7 0 4 9", "3 6 4 0 10, 3 6 7 8 10, 3 4 7 2 10"],
};

test.each(recorded("format-1-answers.json"))(
  "a format 1 file of %s answers as it did",
  async (name, expected) => {
    const answers = [...expected.filter((answer) => answer !== "refused"), ...(ONCE_REFUSED[name] ?? [])];
    expect(await fileAnswers({ loadModel, recommend }, files[name])).toEqual(answers);
  },
);
