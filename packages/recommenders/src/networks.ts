import { adapting } from "@artrip/adapting";
import { distinct, type Mechanism, type MechanismFactories, type Method } from "@artrip/core";
import { drifting } from "@artrip/drifting";
import { guiding } from "@artrip/guiding";
import { rnn } from "@artrip/models-rnn";
import { transformer } from "@artrip/models-transformer";
import { networkMethod } from "@artrip/nn";
import type { MethodSettings } from "./methods";

const FACTORIES: MechanismFactories = { guiding, drifting, adapting };

/** The mechanisms that named methods are made of. The first three have the paper's settings. */
const PARTS = {
  guiding: () => guiding(),
  drifting: ({ alpha = 1 }) => drifting({ alpha, reduction: "sum" }),
  adapting: ({ topP }) => adapting({ topP, confidence: "paper", distinct: false }),
  defaultAdapting: ({ topP }) => adapting({ topP }),
  distinct: () => distinct(),
} satisfies Record<string, (settings: MethodSettings) => Mechanism>;

export type Part = keyof typeof PARTS;

export function assemble(kind: "transformer" | "rnn", parts: Part[], settings: MethodSettings): Method {
  const { epochs, batchSize, feedForward } = settings;
  const backbone = kind === "rnn" ? rnn() : transformer({ feedForward });
  const method = networkMethod(
    backbone,
    parts.map((part) => PARTS[part](settings)),
    { epochs, batchSize },
  );
  return { ...method, restore: (data, factories) => method.restore(data, { ...FACTORIES, ...factories }) };
}
