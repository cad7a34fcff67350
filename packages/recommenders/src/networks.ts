import { adapting } from "@artrip/adapting";
import { bertTrip, ctltr, deepTrip, selfTrip } from "@artrip/baselines";
import {
  assignment,
  distinct,
  greedy,
  type Mechanism,
  type MechanismFactories,
  type Method,
  topK,
  topP,
} from "@artrip/core";
import { checkName } from "@artrip/core/internal";
import { drifting } from "@artrip/drifting";
import { guiding } from "@artrip/guiding";
import { rnn } from "@artrip/models-rnn";
import { transformer } from "@artrip/models-transformer";
import { type Backbone, type NetworkOptions, networkMethod } from "@artrip/nn";
import {
  countPenalty,
  ngramBan,
  phrasePenalty,
  repeatBias,
  repetitionPenalty,
  unlikelihood,
} from "@artrip/penalties";
import type { Part } from "./recipe";

const MECHANISMS: MechanismFactories = {
  guiding,
  drifting,
  adapting,
  unlikelihood,
  repetitionPenalty,
  countPenalty,
  phrasePenalty,
  ngramBan,
  repeatBias,
  greedy,
  topK,
  topP,
  distinct,
  assignment,
};

type Make = (options: Part["options"], mechanisms: Mechanism[]) => Method;

const backbone =
  (make: (options: Part["options"]) => Backbone): Make =>
  ({ epochs, batchSize, learningRate, hideTimes, ...sizes }, mechanisms) =>
    networkMethod(make(sizes), mechanisms, { epochs, batchSize, learningRate, hideTimes } as NetworkOptions);

const NETWORKS: Record<string, Make> = {
  transformer: backbone(transformer),
  rnn: backbone(rnn),
  deeptrip: (options, mechanisms) => deepTrip({ ...options, mechanisms }),
  ctltr: (options, mechanisms) => ctltr({ ...options, mechanisms }),
  selftrip: (options, mechanisms) => selfTrip({ ...options, mechanisms }),
  "bert-trip": (options, mechanisms) => bertTrip({ ...options, mechanisms }),
};

/** A network followed by mechanisms, which may be the caller's `own`. */
export function assemble(network: Part, parts: Part[], own?: MechanismFactories): Method {
  const factories = { ...MECHANISMS, ...own };
  const mechanisms = parts.map(({ name, options }) => {
    checkName("mechanism", name, Object.keys(factories), "method");
    // The name and options say how to restore a mechanism and who may share its training, so the recipe's own
    // stand in for any that a factory leaves out.
    const mechanism = factories[name](options as never);
    return Object.assign(Object.create(mechanism), { name, options: mechanism.options ?? options });
  });
  const method = NETWORKS[network.name](network.options, mechanisms);
  return { ...method, restore: (data, given) => method.restore(data, { ...factories, ...given }) };
}
