/** What a processor uses of a transformers.js tensor, holding these rows. */
export const logitsOf = (rows) => ({
  dims: [rows.length, rows[0].length],
  data: Float32Array.from(rows.flatMap((row) => [...row])),
  clone: () => logitsOf(rows),
});

/** Each generator's adapter as a function from one row of logits and a history to the new logits. */
export const ADAPTERS = {
  transformers: (processor, logits, history) => processor([history], logitsOf([logits])).data,
  webLlm(processor, logits, history) {
    for (const token of history) processor.processSampledToken(token);
    return processor.processLogits(Float32Array.from(logits));
  },
};

export const pickOf = (logits) => logits.indexOf(Math.max(...logits));
