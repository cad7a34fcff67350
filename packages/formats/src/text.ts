import { escape as escapeMarkup } from "html-escaper";

/** XML may not hold control characters, and a terminal would obey them. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** Text that stays text in HTML and XML, in an element or an attribute. */
export const escaped = (text: string): string => escapeMarkup(printable(text));

/** What people call a place. */
export const nameOf = ({ id, name }: { id: string; name?: string }): string => name ?? id;

/** Such as `1 trip` or `1,200 trips`. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
