// What the bench and the command share with this package. Any release may change it, so the reference leaves it out.

export { asCell, toCsv } from "./csv";
export { pageOf } from "./page";
export { textTable } from "./table";
export { counted, escaped, printable } from "./text";
