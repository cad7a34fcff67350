// The bench's verdicts on a text. They share nothing with the penalties' own test for a loop, which they measure.

import type { Prompt } from "@artrip/data";

const [RUN, TIMES] = [8, 3];
const [TAIL, FEW] = [60, 15];

export const LOOP_DEFINITION =
  `A text loops if a run of ${RUN} words comes ${TIMES} times, with every number read as 0, and more often than in its right answer. ` +
  `It also loops if it runs to the limit with at most ${FEW} different tokens among its last ${TAIL}.`;

/** In lower case. */
export function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase());
  return [...segments].flatMap(({ segment, isWordLike }) => (isWordLike ? [segment] : []));
}

/** How often the commonest run of words comes. A run of numbers alone is data, and is left out. */
function mostRepeats(text: string): number {
  const words = wordsOf(text).map((word) => (/^[\d.,]+$/.test(word) ? "0" : word));
  const counts = new Map<string, number>();
  for (let end = RUN; end <= words.length; end++) {
    const run = words.slice(end - RUN, end).join(" ");
    if (/\p{L}/u.test(run)) counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  return Math.max(0, ...counts.values());
}

export function loops({ answer = [] }: Prompt, text: string, ids: number[], ended: boolean): boolean {
  if (!ended && ids.length >= TAIL && new Set(ids.slice(-TAIL)).size <= FEW) return true;
  return mostRepeats(text) >= Math.max(TIMES, mostRepeats(answer.join(" ")) + 1);
}

/** Whether the text has the answer's parts in order. Case and spaces do not count. A transcript must have just those words. */
export function isRight({ answer, audio }: Prompt, text: string): boolean {
  const bare = (part: string) => part.toLowerCase().replace(audio ? /[^\p{L}\p{N}]/gu : /\s/g, "");
  const whole = bare(text);
  if (!answer || audio) return answer !== undefined && whole === bare(answer.join(""));
  let from = 0;
  for (const part of answer.map(bare)) {
    const at = whole.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return true;
}
