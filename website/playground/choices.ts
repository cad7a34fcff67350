// The controls that stand in for the command's flags. Each appears when a refusal or a warning calls for it.

import type { Remedy } from "@artrip/core";
import type { ParseOptions } from "@artrip/data/browser";
import { element } from "./dom";

type Choices = [text: string, value: string][];

const same = (values: string[]): Choices => values.map((value) => [value, value]);

const ROLES: Record<string, string> = {
  poi: "the place",
  user: "the person",
  time: "the time",
  trip: "the trip",
};

const LISTS: Record<string, () => [label: string, Choices]> = {
  encoding: () => [
    "Encoding",
    [
      ["Western European", "windows-1252"],
      ["Central European", "windows-1250"],
      ["Cyrillic", "windows-1251"],
      ["Chinese, simplified", "gb18030"],
      ["Chinese, traditional", "big5"],
      ["Japanese", "shift_jis"],
      ["Korean", "euc-kr"],
      ["UTF-16", "utf-16le"],
    ],
  ],
  dateFormat: () => [
    "Order of dates",
    [
      ["Day, month, year", "dmy"],
      ["Month, day, year", "mdy"],
      ["Year, month, day", "ymd"],
    ],
  ],
  timeZone: () => ["Time zone of the places", same(Intl.supportedValuesOf("timeZone"))],
  gapHours: () => ["Hours of pause that end a trip", same(["4", "2", "1", "0.5"])],
};

const list = (name: string, label: string, choices: Choices): HTMLLabelElement =>
  element(
    "label",
    {},
    label,
    element("select", { name }, new Option("Choose…", ""), ...choices.map((choice) => new Option(...choice))),
  );

const box = (name: string, label: string): HTMLLabelElement =>
  element("label", {}, element("input", { name, type: "checkbox" }), label);

function controlsFor({ option, role = "", headers = [] }: Remedy): HTMLLabelElement[] {
  if (option === "skipBadRows") return [box(option, "Leave out bad rows")];
  if (option in LISTS) return [list(option, ...LISTS[option]())];
  const file = option === "columns" ? "Visits" : "Places";
  const columns = headers.map((header, at): Choices[number] => [
    header || `Column ${at + 1}`,
    String(at + 1),
  ]);
  return [
    list(`${option}.${role}`, `${file}: the column with ${ROLES[role] ?? role}`, columns),
    box(`${option}.headless`, `${file}: the first row is no header`),
  ];
}

/** Adds the controls that the form lacks. Those that it has keep their values. */
export function offer(form: HTMLFormElement, remedies: Remedy[]): void {
  for (const label of remedies.flatMap(controlsFor))
    if (!form.elements.namedItem((label.control as HTMLInputElement).name)) form.append(label);
}

/** The reader's options, as they are chosen. */
export function chosenIn(form: HTMLFormElement): ParseOptions {
  const data = new FormData(form);
  const options: Record<string, unknown> = { skipBadRows: data.has("skipBadRows") };
  for (const { name, value, selectedOptions } of form.querySelectorAll("select")) {
    if (value === "") continue;
    const [option, role] = name.split(".");
    const column = data.has(`${option}.headless`) ? Number(value) : selectedOptions[0].text;
    if (role) options[option] = { ...(options[option] as object), [role]: column };
    else options[option] = option === "gapHours" ? Number(value) : value;
  }
  return options;
}
