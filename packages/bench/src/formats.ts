/**
 * Maps and file formats, without the weight of the bench.
 * @module @artrip/bench/formats
 */
export { toCsv } from "./report/csv";
export { type MapRoute, routeMap } from "./report/map";
export { pageOf, tableAsHtml } from "./report/page";
export { printable } from "./report/plot";
