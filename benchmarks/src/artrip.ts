import { fileURLToPath } from "node:url";

/** The built command, whose runs are timed too. */
export const ARTRIP = fileURLToPath(new URL("../../packages/cli/dist/artrip.js", import.meta.url));
