import { escape as escapeHtml } from "html-escaper";
import type { Table } from "./tables";

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d0d7de }
.table { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 0.2rem 0.6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #eaeef2 }
th:first-child, td:first-child { text-align: left }
th { border-bottom-color: #1f2328 }
.note, figcaption { color: #59636e; font-size: 14px }
figure { display: inline-block; margin: 0.5rem 1rem 0.5rem 0; max-width: 100%; vertical-align: top }
nav a { margin-right: 1rem }`;

/** @internal */
export function tableAsHtml({ title, notes, head, body }: Table): string {
  const row = (cells: string[], tag: string) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join("")}</tr>`;
  return `<h3>${escapeHtml(title)}</h3>
<div class="table"><table>${row(head, "th")}\n${body.map((cells) => row(cells, "td")).join("\n")}</table></div>
<p class="note">${escapeHtml(notes.join(" "))}</p>`;
}

/**
 * A page that loads nothing else. `parts` are HTML.
 * @internal
 */
export function pageOf(title: string, parts: string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}\n</style>
<h1>${escapeHtml(title)}</h1>
${parts.join("\n")}
</html>
`;
}
