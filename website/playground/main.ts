import type { Progress } from "@artrip/core";
import { proxy, type Remote, wrap } from "comlink";
import type { Trial } from "./town";
import type { Jobs } from "./worker";

const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
const NAMES = { g: "guiding", d: "drifting", a: "adapting", distinct: "a ban" };

function connectMechanisms(jobs: Remote<Jobs>): void {
  const [form, status, maps] = [byId<HTMLFormElement>("mechanisms"), byId("status"), byId("maps")];
  const scores = byId<HTMLTableSectionElement>("scores");
  const bar = form.querySelector("progress") as HTMLProgressElement;
  const trials = new Map<string, Promise<Trial>>();

  function choice(): { method: string; label: string } {
    const data = new FormData(form);
    // The paper's variants are named by their letters, such as "gd".
    const variant = [..."agd"].filter((letter) => data.has(letter)).join("") || "base";
    const names = Object.entries(NAMES).flatMap(([key, name]) => (data.has(key) ? [name] : []));
    return {
      method: data.has("distinct") ? `${variant}+distinct` : variant,
      label: names.join(" + ") || "no mechanism",
    };
  }

  async function run(method: string, label: string): Promise<Trial> {
    await Promise.allSettled(trials.values());
    const onEpoch = ({ epoch, epochs }: Progress) => bar.setAttribute("value", String(epoch / epochs));
    const trial = await jobs.tryMethod(method, proxy(onEpoch));
    const row = scores.insertRow();
    for (const text of [label, trial.rep.toFixed(3), trial.f1.toFixed(3)])
      row.insertCell().textContent = text;
    return trial;
  }

  async function update(): Promise<void> {
    const { method, label } = choice();
    status.textContent = `Training with ${label}…`;
    try {
      const pending = trials.get(method) ?? run(method, label);
      trials.set(method, pending);
      const trial = await pending;
      if (choice().method !== method) return;
      maps.innerHTML = trial.maps.join("");
      status.textContent = `With ${label}: REP ${trial.rep.toFixed(3)} and F1 ${trial.f1.toFixed(3)} on ${trial.tested} unseen trips. A red box is a repeated stop.`;
    } catch (error) {
      status.textContent = (error as Error).message;
    }
  }
  form.addEventListener("change", update);
  update();
}

function connectOwnFiles(jobs: Remote<Jobs>): void {
  const [files, request] = [byId<HTMLFormElement>("files"), byId<HTMLFormElement>("request")];
  const [outcome, frame] = [byId("outcome"), byId<HTMLIFrameElement>("itinerary")];
  const field = (form: HTMLFormElement, name: string) =>
    form.querySelector(`[name=${name}]`) as HTMLInputElement;

  function report(error: Error): void {
    outcome.textContent = error.message;
    frame.hidden = true;
  }

  async function plan(): Promise<void> {
    const [start, end, length, time] = ["start", "end", "length", "time"].map(
      (name) => field(request, name).value,
    );
    frame.srcdoc = await jobs.planDay(start, end, Number(length), time);
    frame.hidden = false;
    outcome.textContent = "";
  }

  async function learn(): Promise<void> {
    const [visits, pois] = ["visits", "pois"].map((name) => field(files, name).files?.[0]);
    if (!visits) return;
    request.hidden = true;
    outcome.textContent = `Learning from ${visits.name}…`;
    const { places, example, summary } = await jobs.learnFrom(visits, pois);
    byId("places").replaceChildren(...places.map((name) => new Option(name)));
    for (const [name, value] of Object.entries(example)) field(request, name).value = String(value);
    request.hidden = false;
    await plan();
    outcome.textContent = summary;
  }

  // Opening hours can differ from day to day, so the start has a date.
  field(request, "time").value = `${new Date().toISOString().slice(0, 10)}T09:30`;
  for (const zone of files.querySelectorAll("label")) {
    zone.addEventListener("dragover", (event) => event.preventDefault());
    zone.addEventListener("drop", (event) => {
      event.preventDefault();
      (zone.control as HTMLInputElement).files = event.dataTransfer?.files ?? null;
      learn().catch(report);
    });
  }
  files.addEventListener("change", () => learn().catch(report));
  request.addEventListener("submit", (event) => {
    event.preventDefault();
    plan().catch(report);
  });
  frame.addEventListener("load", () => {
    frame.style.height = `${(frame.contentDocument?.documentElement.offsetHeight ?? 0) + 4}px`;
  });
}

/** Brings the page to life, and returns what stops its worker. */
export function openPlayground(): () => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const jobs = wrap<Jobs>(worker);
  connectMechanisms(jobs);
  connectOwnFiles(jobs);
  return () => worker.terminate();
}
