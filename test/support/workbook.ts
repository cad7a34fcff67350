import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A `Date` is stored as Excel stores it: as days since 1899, with a date style. `{ type, xml }` is any other cell. */
function cellOf(value, address) {
  if (value?.xml) return `<c r="${address}"${value.type ? ` t="${value.type}"` : ""}>${value.xml}</c>`;
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export function sheetXml(rows) {
  const xml = rows.map((cells, row) => {
    const inner = cells.map((value, column) =>
      cellOf(value, `${String.fromCharCode(65 + column)}${row + 1}`),
    );
    return `<row r="${row + 1}">${inner.join("")}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><sheetData>${xml.join("")}</sheetData></worksheet>`;
}

/** An `.xlsx` file. Each sheet, by name, is its rows or the bytes of its XML. `settings` is more XML for the book. */
export function workbook(sheets, { hidden = [], settings = "" } = {}) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}">${settings}<sheets>${each(
      (name, at) =>
        `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"${hidden.includes(name) ? ' state="hidden"' : ""}/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="styles" Type="${LINKS}/styles" Target="styles.xml"/>${each(
      (_, at) => `<Relationship Id="s${at}" Type="${LINKS}/worksheet" Target="worksheets/${at}.xml"/>`,
    )}</Relationships>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((sheet, at) => {
    parts[`xl/worksheets/${at}.xml`] = Array.isArray(sheet) ? sheetXml(sheet) : sheet;
  });
  const entries = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "string" ? strToU8(part) : part,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2024-01-01" }));
}
