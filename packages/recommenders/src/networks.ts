import { adapting } from "@artrip/adapting";
import {
  assignment,
  distinct,
  greedy,
  InputError,
  type MechanismFactories,
  type Method,
  topK,
  topP,
} from "@artrip/core";
import { suggest } from "@artrip/core/internal";
import { drifting } from "@artrip/drifting";
import { guiding } from "@artrip/guiding";
import { rnn } from "@artrip/models-rnn";
import { transformer } from "@artrip/models-transformer";
import { networkMethod } from "@artrip/nn";
import { repetitionPenalty, unlikelihood } from "@artrip/penalties";
import type { MethodSettings } from "./methods";
import type { Part } from "./recipe";

const MECHANISMS: MechanismFactories = {
  guiding,
  drifting,
  adapting,
  unlikelihood,
  repetitionPenalty,
  greedy,
  topK,
  topP,
  distinct,
  assignment,
};

/** A backbone followed by mechanisms. */
export function assemble([first, ...rest]: Part[], settings: MethodSettings): Method {
  const { epochs, batchSize, feedForward, hideTimes } = settings;
  const factories = { ...MECHANISMS, ...settings.mechanisms };
  const backbone = first.name === "rnn" ? rnn(first.options) : transformer({ feedForward, ...first.options });
  const mechanisms = rest.map(({ name, options }) => {
    if (!Object.hasOwn(factories, name))
      throw new InputError(`Unknown mechanism "${name}". ${suggest(name, Object.keys(factories))}`);
    // The name and options say how to restore a mechanism and who may share its training, so the recipe's own
    // stand in for any that a factory leaves out.
    const mechanism = factories[name](options as never);
    return Object.assign(Object.create(mechanism), { name, options: mechanism.options ?? options });
  });
  const method = networkMethod(backbone, mechanisms, { epochs, batchSize, hideTimes });
  return { ...method, restore: (data, own) => method.restore(data, { ...factories, ...own }) };
}
