// The part of the page that turns the paper's mechanisms on and off.

import type { Progress } from "@artrip/core";
import { proxy } from "comlink";
import { byId, element } from "./dom";
import type { Trial } from "./town";
import { startThread } from "./workers";

interface Choice {
  method: string;
  label: string;
}

const NAMES = { d: "drifting", a: "adapting", g: "guiding", distinct: "a ban" };
const PLAIN: Choice = { method: "base", label: "no mechanism" };

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function choiceIn(form: HTMLFormElement): Choice {
  const data = new FormData(form);
  // The paper's variants are named by their letters, such as "gd".
  const variant = [..."agd"].filter((letter) => data.has(letter)).join("") || PLAIN.method;
  const names = Object.entries(NAMES).flatMap(([key, name]) => (data.has(key) ? [name] : []));
  return {
    method: data.has("distinct") ? `${variant}+distinct` : variant,
    label: names.join(" + ") || PLAIN.label,
  };
}

function verdict(plain: Trial, trial: Trial, label: string): (Node | string)[] {
  const change = (score: "rep" | "f1") =>
    [...new Set([plain, trial])].map((own) => percent(own[score])).join(" → ");
  return [
    element("b", {}, `Repeats: ${change("rep")}`),
    ` of stops, with ${label}. Right stops: ${change("f1")}.`,
  ];
}

/** Returns what stops its worker. */
export function connectMechanisms(): () => void {
  const [form, status, map] = [byId<HTMLFormElement>("mechanisms"), byId("status"), byId("map")];
  const scores = byId<HTMLTableSectionElement>("scores");
  const bar = form.querySelector("progress") as HTMLProgressElement;
  const trials = new Map<string, Promise<Trial>>();
  const thread = startThread();

  async function run({ method, label }: Choice): Promise<Trial> {
    await Promise.allSettled(trials.values());
    const onEpoch = ({ epoch, epochs }: Progress) => bar.setAttribute("value", String(epoch / epochs));
    const trial = await thread.ask((jobs) => jobs.tryMethod(method, proxy(onEpoch)));
    const row = scores.insertRow();
    for (const text of [label, percent(trial.rep), percent(trial.f1)]) row.insertCell().textContent = text;
    return trial;
  }

  function trialOf(choice: Choice): Promise<Trial> {
    const trial = trials.get(choice.method) ?? run(choice);
    trials.set(choice.method, trial);
    return trial;
  }

  async function update(): Promise<void> {
    const choice = choiceIn(form);
    status.textContent = `Training with ${choice.label}…`;
    try {
      const [plain, trial] = await Promise.all([trialOf(PLAIN), trialOf(choice)]);
      if (choiceIn(form).method !== choice.method) return;
      map.innerHTML = trial.map;
      status.replaceChildren(...verdict(plain, trial, choice.label));
    } catch (error) {
      status.textContent = (error as Error).message;
    }
  }
  form.addEventListener("change", update);
  update();
  return thread.stop;
}
