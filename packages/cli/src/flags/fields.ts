import { FIELDS } from "@artrip/planner/internal";

/** Such as `--max-minutes` for `maxMinutes`. */
export const flagFor = (field: string): string =>
  `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The parts of a request that a flag or a queries file can give. */
export const TEXT_FIELDS = Object.fromEntries(Object.entries(FIELDS).filter(([, { help }]) => help));
