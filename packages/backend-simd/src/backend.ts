import { type CompiledStep, compileStep, type StepFunction } from "./compile";
import { Store } from "./store";

/** The backend as TensorFlow.js and `@artrip/nn` see it. */
export class SimdBackend extends Store {
  /** See `compileStep` in `@artrip/nn`, which finds this method by its name. */
  compileStep(step: StepFunction): CompiledStep {
    return compileStep(this, step);
  }
}
