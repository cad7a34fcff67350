// The parts that every page of the bench is made of. They take plain text and return HTML.

import { escaped, pageOf } from "@artrip/formats/internal";
import { STYLE } from "./style";
import { isBest, type Table } from "./tables";
import type { Definition } from "./words";

/** A part of the page under a heading of its own. */
export interface Section {
  id: string;
  title: string;
  parts: string[];
}

export const text = (tag: string, content: string, attributes = ""): string =>
  `<${tag}${attributes}>${escaped(content)}</${tag}>`;
export const note = (content: string): string => text("p", content, ' class="note"');
export const list = (items: string[]): string =>
  `<ul>${items.map((item) => text("li", item)).join("\n")}</ul>`;

export const definitions = (title: string, entries: Definition[]): string[] =>
  entries.length === 0
    ? []
    : [
        text("h3", title),
        `<dl>${entries.map(([term, meaning]) => `<div>${text("dt", term)}${text("dd", meaning)}</div>`).join("\n")}</dl>`,
      ];

function kindOf(table: Table, row: number, column: number): string {
  const { textColumns = 1, asides = [] } = table;
  const kinds = {
    words: column < textColumns,
    best: isBest(table, row, column),
    aside: asides.includes(column),
  };
  return Object.entries(kinds)
    .flatMap(([kind, applies]) => (applies ? kind : []))
    .join(" ");
}

export function tableAsHtml(table: Table & { id: string }): string {
  const { id, title, notes, head, body } = table;
  const line = (cells: string[], tag: string, row: number) =>
    cells.map((cell, column) => {
      const kind = kindOf(table, row, column);
      // On a narrow page an interval goes under its score, in one piece.
      return text(tag, cell.replace("± ", "±\u00a0"), kind && ` class="${kind}"`);
    });
  return `<section id="${id}">${text("h3", title)}
<div class="table" tabindex="0"><table><thead><tr>${line(head, "th", -1).join("")}</tr></thead>
${body.map((cells, row) => `<tr>${line(cells, "td", row).join("")}</tr>`).join("\n")}</table></div>
${note(notes.join(" "))}</section>`;
}

export const gallery = (figures: { svg: string; caption: string }[], kind: "figures" | "curves"): string =>
  `<div class="${kind}">${figures.map(({ svg, caption }) => `<figure>${svg}${text("figcaption", caption)}</figure>`).join("\n")}</div>`;

/** A whole page, with links to its sections. `intro` is HTML, and a section with no parts is left out. */
export function reportPage(title: string, intro: string[], sections: Section[], footNote?: string): string {
  const filled = sections.filter(({ parts }) => parts.length > 0);
  const parts = [
    ...intro,
    `<nav>${filled.map(({ id, title }) => text("a", title, ` href="#${id}"`)).join(" ")}</nav>`,
    ...filled.flatMap(({ id, title, parts }) => [text("h2", title, ` id="${id}"`), ...parts]),
    ...(footNote ? [note(footNote)] : []),
  ];
  return pageOf(title, parts, STYLE);
}
