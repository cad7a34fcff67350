/** The two lowest bits of a symbol say what kind it is. */
export const [WORD, NUMBER, MARKUP] = [0, 1, 3];
const PUNCTUATION = 2;
export const kindOf = (symbol: number): number => symbol & 3;

/** FNV-1a. */
function symbolOf(text: string, kind: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash << 2) | kind;
}

/** A small number keeps its value, so that counting shows. */
const numberOf = (digits: string): number =>
  Number(digits) < 2 ** 28 ? (Number(digits) << 2) | NUMBER : symbolOf(digits, NUMBER);

/** Whether both are numbers, and the later has counted on from the earlier. */
export const countsOn = (later: number, earlier: number): boolean =>
  kindOf(later) === NUMBER && kindOf(earlier) === NUMBER && later > earlier && later - earlier <= 10 << 2;

export const NEW_LINE = symbolOf("\n", PUNCTUATION);
export const HEADING = symbolOf("#", PUNCTUATION);
export const BRACE = symbolOf("}", MARKUP);
export const SENTENCE_ENDS = new Set([..."!.?。！？؟।۔።"].map((mark) => symbolOf(mark, PUNCTUATION)));

/** In scripts with no spaces, each letter stands for a word. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => `\\p{Script=${script}}`)
  .join("");

/** Every part has a greatest length, so that a loop with no spaces, or of nothing else, is still cut into symbols. */
const PART = new RegExp(
  [
    "(0x\\p{AHex}{0,13}|\\p{Nd}{1,15})",
    `([${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}]){1,16})`,
    // The marks of prose. The others are markup: the rest of ASCII, lines of boxes, and the marks inside "key":value and a.b-c
    `([\\n!()?*#]|[,:](?![a-z])|["'](?![,:])|[.-](?![a-z\\d])|[^\\s\\0-\\x7f\\u2500-\\u259f])`,
    "\\S|[^\\S\\n]{16}",
  ].join("|"),
  "gu",
);

const IDENTIFIER = /[a-z][A-Z]/;

/**
 * Cuts text into words, numbers and marks as it arrives, however its pieces fall. Each call yields the symbols that
 * are now whole, and the offset where each ends.
 */
export function wordReader() {
  let [rest, offset] = ["", 0];
  return function* read(piece: string, isLast: boolean): Generator<[symbol: number, end: number]> {
    const text = rest + piece;
    // The next piece may lengthen the last part, or bring the second half of a character.
    const unsure = isLast ? Infinity : text.length - (/[\ud800-\udbff]/.test(text.slice(-1)) ? 1 : 0);
    let done = 0;
    for (const { 0: part, 1: digits, 2: word, 3: mark, index } of text.matchAll(PART)) {
      if (index + part.length >= unsure) break;
      done = index + part.length;
      const kind = word && !IDENTIFIER.test(word) ? WORD : mark ? PUNCTUATION : MARKUP;
      yield [digits ? numberOf(digits) : symbolOf(part, kind), offset + done];
    }
    [rest, offset] = [text.slice(done), offset + done];
  };
}
