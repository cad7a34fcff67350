// The part of the page that plans a day from the reader's own files.

import { chosenIn, offer } from "./choices";
import { byId, element, fieldOf } from "./dom";
import { blendIn } from "./frame";
import { startThread, type Thread } from "./workers";

function put(input: HTMLInputElement, file?: File): void {
  const transfer = new DataTransfer();
  if (file) transfer.items.add(file);
  input.files = transfer.files;
}

/** Returns what stops its worker. */
export function connectOwnFiles(): () => void {
  const [files, choices, request] = ["files", "choices", "request"].map(byId<HTMLFormElement>);
  const [outcome, warnings, failure] = ["outcome", "warnings", "failure"].map(byId);
  const frame = byId<HTMLIFrameElement>("itinerary");
  const inputs = ["visits", "pois"].map((name) => fieldOf(files, name));
  let thread: Thread | undefined;

  /** Drops all earlier work, so that a large file can neither hold up the next one nor replace its result. */
  function startAfresh(message: string): void {
    thread?.stop();
    request.hidden = frame.hidden = true;
    for (const input of inputs) (input.nextElementSibling as HTMLElement).hidden = !input.files?.length;
    outcome.textContent = message;
    for (const part of [warnings, failure]) part.replaceChildren();
  }

  const report = (error: Error) => startAfresh(error.message);

  async function plan(): Promise<void> {
    const [start, end, length, time] = ["start", "end", "length", "time"].map(
      (name) => fieldOf(request, name).value,
    );
    try {
      frame.srcdoc = await (thread as Thread).ask((jobs) => jobs.planDay(start, end, Number(length), time));
      failure.textContent = "";
    } catch (error) {
      failure.textContent = (error as Error).message;
    }
    frame.hidden = failure.textContent !== "";
  }

  async function learn(): Promise<void> {
    const [visits, pois] = inputs.map((input) => input.files?.[0]);
    if (!visits) return startAfresh(pois ? "Now choose a file of visits." : "");
    startAfresh(`Learning from ${visits.name}…`);
    thread = startThread();
    const found = await thread.ask((jobs) => jobs.learnFrom(visits, pois, chosenIn(choices)));
    outcome.textContent = found.message;
    warnings.append(...found.warnings.map((warning) => element("li", {}, warning)));
    offer(choices, found.remedies);
    if (!found.learned) return;
    byId("places").replaceChildren();
    for (const name of found.learned.places) byId("places").append(new Option(name));
    for (const [name, value] of Object.entries(found.learned.example))
      fieldOf(request, name).value = String(value);
    request.hidden = false;
    await plan();
  }

  /** One file goes to `input`, and none empties it. Two go each where it belongs. */
  async function take(input: HTMLInputElement, given: File[]): Promise<void> {
    const isVisits = input === inputs[0] || given.length === 2;
    // Choices were made for the files that they came with.
    for (const label of choices.querySelectorAll("label"))
      if (isVisits || label.querySelector("[name^=poiColumns]")) label.remove();
    put(input, given.length === 1 ? given[0] : undefined);
    if (given.length > 2) return startAfresh("Give at most two files: one of visits, and one of places.");
    if (given.length === 2) {
      startAfresh("Reading both files…");
      thread = startThread();
      const at = await thread.ask((jobs) => jobs.indexOfVisits(given));
      put(inputs[0], given[at]);
      put(inputs[1], given[1 - at]);
    }
    await learn();
  }

  for (const input of inputs) {
    const zone = input.parentElement as HTMLElement;
    const use = (given?: FileList | null) => take(input, [...(given ?? [])]).catch(report);
    input.addEventListener("change", () => use(input.files));
    input.nextElementSibling?.addEventListener("click", () => use());
    zone.addEventListener("dragover", (event) => event.preventDefault());
    zone.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) use(event.dataTransfer.files);
    });
  }
  choices.addEventListener("change", () => learn().catch(report));
  request.addEventListener("submit", (event) => {
    event.preventDefault();
    plan();
  });
  // Opening hours can differ from day to day, so the start has a date.
  fieldOf(request, "time").value = `${new Date().toISOString().slice(0, 10)}T09:30`;
  const release = blendIn(frame);
  return () => {
    thread?.stop();
    release();
  };
}
