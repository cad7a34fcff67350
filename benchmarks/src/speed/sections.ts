import type { Table } from "../borrowed";
import { LAYERS_CASES } from "./layers";
import type { Meter } from "./meter";
import type { Hardware } from "./peers";
import { GROUPS, SIZES } from "./scale";
import { decodingSpeed } from "./text";
import { LARGE_CITY, TRAINING_CASES } from "./training";

/** Makes one part of the report. Ratios are for the first backend. */
type Section = (meter: Meter, backends: string[]) => Promise<Table[]>;

const figure = (value?: number | string): string =>
  typeof value === "number"
    ? Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 4 })
    : (value ?? "-");

const ratio = (theirs?: number, ours?: number): string =>
  theirs && ours ? `${(theirs / ours).toFixed(2)}×` : "-";

const summary: Section = async (meter, [backend]) => {
  const body: string[][] = [];
  const add = (task: string, ours: number | undefined, peer: string, theirs?: number) =>
    body.push([task, figure(ours), peer, figure(theirs), ratio(theirs, ours)]);
  for (const name of Object.keys(LAYERS_CASES))
    add(`Step: ${name}`, meter.layers(backend, name), "PyTorch", meter.peerLayers()?.[name]);
  for (const [name, { city }] of Object.entries(TRAINING_CASES)) {
    if (!city) continue;
    const peer = city === LARGE_CITY ? "PyTorch" : "JAX";
    add(`Step: ${name}`, meter.step(backend, name)?.warm, peer, await meter.peerStep(peer, name));
  }
  for (const [name, ours] of Object.entries(meter.parts("inference", backend) ?? {}))
    add(`Answer: ${name}`, ours, "PyTorch", meter.peerParts("inference")?.[name]);
  const notes = [
    "On one core, once warm: recording and compiling are left out, and so is the peers' warm-up.",
  ];
  return [
    { title: "Beside the peers, ms", notes, head: ["Task", backend, "Peer", "Peer's time", "Speed"], body },
  ];
};

const machine: Section = async (meter) => {
  type Time = number | undefined;
  const body: string[][] = [];
  async function add(
    name: string,
    ours: (backend: string, on: Hardware) => Time,
    torch: (on: Hardware) => Time | Promise<Time>,
  ): Promise<void> {
    const [one, two, peer] = [ours("simd", 1), ours("simd", 2), await torch(2)];
    const onGpu = [ours("webgpu", "gpu"), ours("tensorflow", "gpu"), await torch("gpu")];
    body.push([
      name,
      figure(one),
      figure(two),
      ratio(one, two),
      figure(peer),
      ratio(peer, two),
      ...onGpu.map(figure),
    ]);
  }
  for (const name of Object.keys(LAYERS_CASES))
    await add(
      name,
      (backend, on) => meter.layers(backend, name, on),
      (on) => meter.peerLayers(on)?.[name],
    );
  for (const name of ["Glasgow, batch 4, feed-forward 128", "Large city, batch 64"])
    await add(
      name,
      (backend, on) => meter.step(backend, name, on)?.warm,
      (on) => meter.peerStep("PyTorch", name, on),
    );
  const head = [
    "Step",
    "simd, 1 thread",
    "simd, 2",
    "Gain",
    "PyTorch, 2",
    "vs PyTorch",
    "webgpu",
    "tensorflow",
    "PyTorch, CUDA",
  ];
  const notes = ["Once warm. The last three columns need a GPU: a software adapter is not timed."];
  return [{ title: "Two threads and a GPU, ms", notes, head, body }];
};

const training: Section = async (meter, backends) => {
  const body: string[][] = [];
  for (const name of Object.keys(TRAINING_CASES)) {
    const ours = backends.map((backend) => meter.step(backend, name)?.cold);
    const peers = [await meter.peerStep("PyTorch", name), await meter.peerStep("JAX", name)];
    body.push([name, ...[...ours, ...peers].map(figure), ...peers.map((theirs) => ratio(theirs, ours[0]))]);
  }
  const notes = [
    "CPU time on one core. Ours is over a whole fit in a fresh process, with recording and batch assembly.",
    "Backends other than simd stop after two seconds. JAX's leaves out its compiling. Rows with no city use a synthetic town.",
  ];
  const head = ["Setting", ...backends, "PyTorch", "JAX", "vs PyTorch", "vs JAX"];
  return [{ title: "Training step, ms", notes, head, body }];
};

const parts =
  (section: "inference" | "mechanisms", title: string, note: string): Section =>
  async (meter, backends) => {
    const ours = backends.map((backend) => meter.parts(section, backend));
    const torch = meter.peerParts(section);
    const body = Object.keys(ours[0] ?? {}).map((name) => [
      name,
      ...[...ours, torch].map((times) => figure(times?.[name])),
      ratio(torch?.[name], ours[0]?.[name]),
    ]);
    return [{ title, notes: [note], head: ["Call", ...backends, "PyTorch", "vs PyTorch"], body }];
  };

const scale: Section = async (meter, [backend]) => {
  const [times, memory]: string[][][] = [[], []];
  for (const group of Object.keys(GROUPS)) {
    const runs: Awaited<ReturnType<Meter["scale"]>>[] = [];
    for (const size of Object.keys(SIZES)) runs.push(await meter.scale(backend, group, size));
    for (const name of Object.keys(runs[0]?.times ?? {}))
      times.push([name, ...runs.map((run) => (run ? figure(run.times[name]) : "failed"))]);
    memory.push([group, ...runs.map((run) => figure(run?.megabytes))]);
  }
  const { trips, pois, longest } = SIZES.Usual;
  const note = `The usual size is ${trips} synthetic trips of up to ${longest} stops over ${pois} POIs. Queries have the longest length.`;
  return [
    {
      title: "Time by size, ms",
      notes: [note, "Each is one call, so the short ones are mostly warm-up."],
      head: ["Call", ...Object.keys(SIZES)],
      body: times,
    },
    {
      title: "Peak memory by size, MiB",
      notes: ["Of the whole process, with the city in it."],
      head: ["Calls", ...Object.keys(SIZES)],
      body: memory,
    },
  ];
};

export const SECTIONS: Record<string, Section> = {
  summary,
  machine,
  training,
  inference: parts(
    "inference",
    "Inference, ms a query",
    "Five stops among 27 POIs, decoded with no repeat, on one core.",
  ),
  mechanisms: parts(
    "mechanisms",
    "Mechanisms alone, ms",
    "One unrecorded call on 4 sequences of 8 positions, on one core.",
  ),
  decoding: decodingSpeed,
  scale,
};
