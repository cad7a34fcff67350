/** What a processor uses of a transformers.js tensor, holding these rows. */
export function logitsOf(rows) {
  const data = new Float32Array(rows.length * rows[0].length);
  for (const [at, row] of rows.entries()) data.set(row, at * row.length);
  return { dims: [rows.length, rows[0].length], data, clone: () => logitsOf(rows) };
}

/** Each generator's adapter as a function from one row of logits and a history to the new logits. */
export const ADAPTERS = {
  transformers: (processor, logits, history) => processor([history], logitsOf([logits])).data,
  webLlm(processor, logits, history) {
    for (const token of history) processor.processSampledToken(token);
    return processor.processLogits(Float32Array.from(logits));
  },
};

export const pickOf = (logits) => logits.reduce((best, logit, id) => (logit > logits[best] ? id : best), 0);
