// The part of the page that shows where a text would be stopped.

import { findLoop } from "@artrip/penalties/stream";
import { byId, element } from "./dom";

const numbered = (count: number, line: string) =>
  Array.from({ length: count }, (_, at) => `${at + 1}. ${line}`).join("\n");

const SAMPLES: Record<string, string> = {
  "A story that loops": `Mira took her kite to the hill, but there was no wind. ${"She waited and waited, and then she looked at the sky. ".repeat(7)}`,
  "A list that counts": `If the printer does not start:\n${numbered(16, "Check the power cable.")}`,
  "A right answer":
    "Take one tablet with breakfast, one tablet with lunch and one tablet with dinner. " +
    "Do not take more than three tablets in a day. If you miss one, wait for the next meal, " +
    "and do not take more than three tablets in that day either.",
};

export function connectLoops(): void {
  const [input, verdict, marked] = [byId<HTMLTextAreaElement>("pasted"), byId("verdict"), byId("marked")];

  function update(): void {
    const text = input.value;
    const loop = findLoop(text);
    marked.hidden = !loop;
    if (!loop) {
      verdict.textContent = text.trim() && "No loop. All of this text would get through.";
      return;
    }
    const { start, end } = loop;
    const stop = element("b", {}, "Stopped here");
    verdict.textContent = `A loop. It would be stopped at character ${end} of ${text.length}. The needless copies are marked.`;
    marked.replaceChildren(
      text.slice(0, start),
      element("mark", {}, text.slice(start, end)),
      stop,
      element("del", {}, text.slice(end)),
    );
    marked.scrollTop = stop.offsetTop - marked.clientHeight * 0.75;
  }

  function show(sample: string): void {
    input.value = sample;
    update();
  }
  byId("samples").append(
    ...Object.entries(SAMPLES).map(([name, sample]) =>
      element("button", { onclick: () => show(sample) }, name),
    ),
  );
  input.addEventListener("input", update);
  show(Object.values(SAMPLES)[0]);
}
