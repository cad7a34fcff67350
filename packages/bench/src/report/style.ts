/** The report's own CSS, after that of every AR-Trip page. */
export const STYLE = `
a { color: light-dark(#0b5cd5, #6cb0ff) }
nav a { display: inline-block }
li, dt, dd, h3, h4, figcaption { overflow-wrap: anywhere }
ul li { margin-bottom: 0.4rem }
dl div { display: grid; grid-template-columns: 13rem 1fr; gap: 0 1rem; margin-bottom: 0.3rem; break-inside: avoid }
dt, .best { font-weight: bold }
dd { margin: 0 }
.table .words { text-align: left }
[id$="oracle-scores"] .table td:not(.words) { white-space: normal }
/* A shadow at the edge says that a table goes on. The patch of paper scrolls with the table, and hides it at the end. */
.table { background: linear-gradient(var(--paper), var(--paper)) right / 1.2rem 100% no-repeat local,
  linear-gradient(to left, #888c, transparent) right / 1.2rem 100% no-repeat }
.figures, .curves { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: flex-start }
.figures figure { flex: 0 1 27rem; min-width: 0 }
.curves figure { flex: 0 1 14rem; min-width: 0 }
.routes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 0 1rem; font-size: 14px }
.routes h4 { margin: 0.5rem 0 0.2rem }
.routes ol { margin: 0; padding-left: 1.6rem }
.repeat { color: var(--warning) }
@media print, (max-width: 40rem) {
  .table :is(th, td) { padding: 0.15rem 0.3rem; white-space: normal }
  .table :is(th, td):first-child, [id$="mechanism"] .table .words { overflow-wrap: anywhere; min-width: 9.5em }
}
@media screen and (max-width: 40rem) {
  ul { padding-left: 1.2rem }
  dl div { display: block }
  .table table { font-size: 12px }
  .table th.words:first-child, [id$="mechanism"] .table th.words { overflow-wrap: normal }
  [id$="mechanism"] .table td.words, [id$="mechanism"] .table th.words { min-width: 5em }
  .aside { display: none }
  .table :is(th, td) { padding-inline: 0.15rem }
  .table :is(th, td):first-child { min-width: 5.5em }
}
@page { size: A4; margin: 15mm }
@media print {
  body { font-size: 10pt }
  nav { display: none }
  h2:has(+ .figures), #maps { break-before: page }
  section { break-inside: avoid }
  .table table, .note, figcaption, .routes { font-size: 8pt; line-height: 1.25 }
  :is([id$="tests"], [id$="mechanism"]) .table table { font-size: 7pt }
  .table { background: none }
  .table :is(th, td):first-child { position: static }
  .figures, .curves { gap: 0 4mm }
  .figures figure { flex-basis: 86mm }
  .curves figure { flex-basis: 55mm }
  .routes { grid-template-columns: repeat(3, 1fr) }
}`;
