// The parts of the bench and of the command that these tools share. This package is never published, so it takes them
// from the sources, and neither has to export them.

export { loadData } from "../../packages/bench/src/datasets";
export { divided } from "../../packages/bench/src/examiner";
export { type DataOptions, DEFAULT_OUT } from "../../packages/bench/src/options";
export { tableAsMarkdown } from "../../packages/bench/src/report/markdown";
export type { Table } from "../../packages/bench/src/report/tables";
export { foldsOf } from "../../packages/bench/src/splits";
export { meanOf } from "../../packages/bench/src/statistics";
export { unrecordedSpeed } from "../../packages/bench/src/unrecorded";
export { inputsOf, readOwnData, refuseFlags, type VisitsFlags } from "../../packages/cli/src/commands/data";
export { backendFlag, visitsFlags } from "../../packages/cli/src/flags/groups";
export { list, wholeFrom } from "../../packages/cli/src/flags/values";
export { note, print } from "../../packages/cli/src/output/terminal";
export { runProgram } from "../../packages/cli/src/program";
