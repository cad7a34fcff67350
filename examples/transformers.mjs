// The logits processors in transformers.js. Give it a causal language model's name or folder.

import { adaptingProcessor } from "@artrip/adapting/transformers";
import { guidingProcessor } from "@artrip/guiding/transformers";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import { AutoModelForCausalLM, LogitsProcessorList, Tensor } from "@huggingface/transformers";

const model = await AutoModelForCausalLM.from_pretrained(process.argv[2], { dtype: "fp32" });
const prompt = () => new Tensor("int64", [1n], [1, 1]);

async function generate(name, processors) {
  const logits_processor = new LogitsProcessorList();
  logits_processor.extend(processors);
  const ids = await model.generate({
    inputs: prompt(),
    attention_mask: prompt(),
    max_new_tokens: 5,
    logits_processor,
    do_sample: false,
  });
  console.log(`${name}: ${ids.tolist()[0].join(" ")}`);
}

await generate("greedy", []);
await generate("top-p", [adaptingProcessor({ topP: 0.3, draw: true })]);
await generate("no repeat", [adaptingProcessor({ distinct: true, draw: true })]);
await generate("guided", [guidingProcessor([[1, 5, 4, 3, 2, 0]], { strength: 20 })]);
await generate("no loops", [repetitionProcessor()]);
