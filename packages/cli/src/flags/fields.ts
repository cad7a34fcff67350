import { FIELDS } from "@artrip/planner/internal";

/** The parts of a request that a flag or a queries file can give. */
export const TEXT_FIELDS = Object.fromEntries(Object.entries(FIELDS).filter(([, { help }]) => help));
