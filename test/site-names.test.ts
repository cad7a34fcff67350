// What the site's guides link a name in backticks to.

import { expect, test } from "vitest";
import { meaningOf, ownersIn } from "../website/.vitepress/names.mjs";

const owners = (options) => Object.entries(options).map(([name, options]) => ({ name, options }));
const names = {
  commands: owners({
    "artrip trips": ["--format", "--columns"],
    "artrip recommend": ["--format", "--model", "--columns", "--start-time"],
    "artrip bench": ["--columns"],
    "artrip bench speed": ["--sections"],
    "artrip bench planning": ["--sections"],
    "artrip bench sequences": ["--model", "--columns"],
  }),
  modules: [
    {
      name: "@artrip/nn",
      members: owners({ embedding: [], rnn: ["embedding"], topP: [], adapting: ["topP"] }),
    },
  ],
};

test.each([
  ["--format", "artrip recommend --start A", "artrip recommend"],
  ["--format", "artrip trips\nartrip recommend", undefined],
  ["--format", "", undefined],
  ["--start-time", "", "artrip recommend"],
  ["--model", "pnpm bench sequences --text", "artrip bench sequences"],
  ["--columns item=song", "pnpm bench sequences", "artrip bench sequences"],
  ["--sections", "pnpm bench planning", "artrip bench planning"],
  ["pnpm bench speed --sections all", "", "artrip bench speed"],
  ["embedding", "embedding", undefined],
  ["embedding", "rnn({ hidden: 8 })", "rnn"],
  ["embedding=32", "rnn()", undefined],
  ["embedding()", "", "embedding"],
  ["topP: 0.8", "adapting({ topP: 0.8 })", "adapting"],
  ["@artrip/nn", "", "@artrip/nn"],
])("%s, in a section that has %j, means %s", (code, around, meaning) => {
  const section = ownersIn([around], names);
  expect(meaningOf(code, [[], section, section], names)?.name).toBe(meaning);
});
