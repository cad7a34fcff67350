import { escape as escapeMarkup } from "html-escaper";

/** XML may not hold control characters, and a terminal would obey them. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** Text that stays text in HTML and XML, in an element or an attribute. */
export const escaped = (text: string): string => escapeMarkup(printable(text));

/** What people call a place. */
export const nameOf = ({ id, name }: { id: string; name?: string }): string => name ?? id;
