// Runs our own WGSL through the backend's queue. Its own programs can write only one tensor, and none in place.

import type * as tf from "@tensorflow/tfjs-core";
import type { Gpu } from "./backend";

type Tensors = Record<string, tf.TensorInfo | undefined>;

/**
 * The body sees each written tensor as an array, each read one as a function of a flat index, and each number by its name.
 * A read tensor that is left out gives 1.
 */
export interface Shader {
  writes: Record<string, tf.TensorInfo>;
  reads: Tensors;
  integers?: Record<string, number>;
  floats?: Record<string, number>;
  /** How many times the body runs, each with its own `at`. */
  count: number;
  /** Whether each `at` gets a group of `LANES` threads, told apart by `lane`, which can call `sumOfLanes` and `maxOfLanes`. */
  hasLanes?: boolean;
  /** Declarations that the body needs. */
  helpers?: string;
  body: string;
}

const LANES = 64;
const MOST_GROUPS_ACROSS = 65535;

const combiner = (name: string, combined: string): string => `
  fn ${name}(lane: i32, own: f32) -> f32 {
    workgroupBarrier();
    ofLanes[lane] = own;
    workgroupBarrier();
    var all = ofLanes[0];
    for (var other = 1; other < LANES; other++) { all = ${combined}; }
    return all;
  }`;

function sourceOf(
  gpu: Gpu,
  { writes, reads, integers = {}, floats = {}, hasLanes, helpers = "", body }: Shader,
): string {
  const bindings: string[] = [];
  const bind = (name: string, access: string, { dataId }: tf.TensorInfo) => {
    const type = gpu.tensorMap.get(dataId).dtype === "float32" ? "f32" : "i32";
    bindings.push(name);
    return `@group(0) @binding(${bindings.length - 1}) var<storage, ${access}> ${name}: array<${type}>;`;
  };
  const written = Object.entries(writes).map(([name, tensor]) => bind(name, "read_write", tensor));
  const read = Object.entries(reads).map(([name, tensor]) => {
    const type = tensor?.dtype === "int32" ? "i32" : "f32";
    const array = tensor ? bind(`${name}Array`, "read", tensor) : "";
    return `${array} fn ${name}(at: i32) -> ${type} { return ${type}(${tensor ? `${name}Array[at]` : 1}); }`;
  });
  const numbers = ["count", ...Object.keys(integers), ...Object.keys(floats)];
  // The backend begins the uniforms with two floats, and a size and a stride for each binding.
  return `
    struct Numbers {
      nan: f32, infinity: f32, ${bindings.map((name) => `${name}Size: i32, ${name}Stride: i32,`).join(" ")}
      ${numbers.map((name) => `${name}: ${name in floats ? "f32" : "i32"},`).join(" ")}
    }
    ${[...written, ...read].join("\n")}
    @group(0) @binding(${bindings.length}) var<uniform> numbers: Numbers;
    const LANES = ${LANES};
    var<workgroup> ofLanes: array<f32, LANES>;
    ${combiner("sumOfLanes", "all + ofLanes[other]")}
    ${combiner("maxOfLanes", "max(all, ofLanes[other])")}
    ${helpers}
    @compute @workgroup_size(LANES)
    fn main(@builtin(workgroup_id) place: vec3u, @builtin(num_workgroups) places: vec3u, @builtin(local_invocation_index) index: u32) {
      ${bindings.map((name) => `_ = &${name};`).join(" ")}
      ${numbers.map((name) => `let ${name} = numbers.${name};`).join(" ")}
      let lane = i32(index);
      let at = i32(place.y * places.x + place.x)${hasLanes ? "" : " * LANES + lane"};
      if (at >= count) { return; }
      ${body}
    }`;
}

const pipelines = new WeakMap<Gpu, Map<string, GPUComputePipeline>>();

export function runShader(gpu: Gpu, shader: Shader): void {
  const { writes, reads, integers = {}, floats = {}, count, hasLanes } = shader;
  if (count === 0) return;
  const tensors = [
    ...Object.values(writes),
    ...Object.values(reads).filter((tensor) => tensor !== undefined),
  ];
  for (const { dataId } of tensors) gpu.uploadToGPU(dataId);

  const code = sourceOf(gpu, shader);
  const compiled = pipelines.get(gpu) ?? new Map<string, GPUComputePipeline>();
  const pipeline =
    compiled.get(code) ??
    gpu.device.createComputePipeline({
      layout: "auto",
      compute: { module: gpu.device.createShaderModule({ code }), entryPoint: "main" },
    });
  pipelines.set(gpu, compiled.set(code, pipeline));

  const groups = hasLanes ? count : Math.ceil(count / LANES);
  const down = Math.ceil(groups / MOST_GROUPS_ACROSS);
  const program = {
    pipeline,
    dispatch: [Math.ceil(groups / down), down, 1],
    shaderKey: code,
    writtenInputs: Object.keys(writes).length - 1,
  };
  const [output, ...inputs] = tensors.map((tensor) => ({
    dataId: tensor.dataId,
    dtype: tensor.dtype,
    shape: [0],
  }));
  gpu.recordAndSubmit(program, output, inputs, [
    ...[count, ...Object.values(integers)].map((value) => ({ type: "int32", data: [value] })),
    ...Object.values(floats).map((value) => ({ type: "float32", data: [value] })),
  ]);
}
