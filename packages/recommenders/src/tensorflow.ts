import { InputError } from "@artrip/core";

/**
 * TensorFlow.js, once it is loaded. Only the build for bundlers reads this: see tsup.bundlers.ts.
 * @public
 */
export let tensorFlow: unknown;

/** Must finish before the networks are imported. Bundlers let a package be absent if a `try` is around its import. */
export async function loadTensorFlow(method: string): Promise<void> {
  try {
    tensorFlow = await import("@tensorflow/tfjs-core");
  } catch (cause) {
    throw new InputError(
      `The method ${method} is a network, which needs TensorFlow.js and a backend. ` +
        "Install them with: npm install @tensorflow/tfjs-core @artrip/backend-simd",
      { code: "missing-package", field: "method", cause },
    );
  }
}
