import { setFlagsFromString } from "node:v8";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";

// Node 20 needs this for the FMA kernels, which the tests must cover too.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
// Silences the cpu backend's advice to install a native one.
tf.env().set("PROD", true);

fc.configureGlobal({ seed: 0 });
