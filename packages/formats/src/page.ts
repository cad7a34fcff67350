import { escaped } from "./text";

const STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#1f2328, #e6edf3); --muted: light-dark(#59636e, #9ea7b3);
  --paper: light-dark(#fff, #0d1117); --rule: light-dark(#d0d7de, #3d444d); --warning: light-dark(#b3261e, #ff8a80) }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 64rem;
  margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.25; break-after: avoid }
h2 { margin-top: 2.5rem; padding-bottom: 0.3rem; border-bottom: 1px solid var(--rule) }
.table { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid var(--rule) }
.table table { font-size: 14px }
.table :is(th, td) { text-align: right; white-space: nowrap }
.table :is(th, td):first-child { text-align: left; position: sticky; left: 0; background: var(--paper) }
.note, figcaption { color: var(--muted); font-size: 14px }
figure { margin: 1rem 0 }
svg { max-width: 100%; height: auto }
nav a { margin-right: 1rem }
tr, figure { break-inside: avoid }
@media print {
  :root { color-scheme: light !important }
  body { font-size: 11pt; max-width: none; margin: 0; padding: 0 }
  .table { overflow: visible }
  .table :is(th, td) { white-space: normal }
}`;

/**
 * A page that loads nothing else, fits a phone, prints and has a dark mode. `parts` are HTML, and `style` is more CSS.
 * A site that frames it can switch the mode through its root's `color-scheme`.
 */
export function pageOf(title: string, parts: string[], style = ""): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}${style}\n</style>
<h1>${escaped(title)}</h1>
${parts.join("\n")}
</html>
`;
}
