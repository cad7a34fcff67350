import { all, fma } from "./vector";

/** Moments decay toward the denormal floats, on which arithmetic is slow. */
function flushed(x: v128, size: v128): v128 {
  return v128.andnot(x, f32x4.lt(size, all(1e-30)));
}

/** In place. `rates` holds the step size and epsilon. */
export function adamUpdate(
  weights: usize,
  means: usize,
  squares: usize,
  gradients: usize,
  rates: usize,
  size: usize,
  beta1: f64,
  beta2: f64,
): void {
  const stepSize = v128.load32_splat(rates);
  const epsilon = v128.load32_splat(rates, 4);
  const meanKept = all(<f32>beta1);
  const meanNew = all(<f32>(1 - beta1));
  const squareKept = all(<f32>beta2);
  const squareNew = all(<f32>(1 - beta2));
  let at: usize = 0;
  do {
    const gradient = v128.load(gradients + at);
    const mean = fma(v128.load(means + at), meanKept, f32x4.mul(gradient, meanNew));
    const square = fma(
      v128.load(squares + at),
      squareKept,
      f32x4.mul(f32x4.mul(gradient, gradient), squareNew),
    );
    v128.store(means + at, flushed(mean, f32x4.abs(mean)));
    v128.store(squares + at, flushed(square, square));
    const change = f32x4.div(f32x4.mul(mean, stepSize), f32x4.add(f32x4.sqrt(square), epsilon));
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), change));
    at += 16;
  } while (at < 4 * size);
}

/** In place, rounding as `tf.train.adam` does. `power1` and `power2` hold each beta to the power of the step. */
export function tfjsAdamUpdate(
  weights: usize,
  means: usize,
  squares: usize,
  gradients: usize,
  power1: usize,
  power2: usize,
  size: usize,
  learningRate: f32,
  beta1: f64,
  beta2: f64,
  epsilon: f32,
): void {
  const meanScale = all(1 - load<f32>(power1));
  const squareScale = all(1 - load<f32>(power2));
  const meanKept = all(<f32>beta1);
  const meanNew = all(<f32>(1 - beta1));
  const squareKept = all(<f32>beta2);
  const squareNew = all(<f32>(1 - beta2));
  let at: usize = 0;
  do {
    const gradient = v128.load(gradients + at);
    const mean = f32x4.add(f32x4.mul(v128.load(means + at), meanKept), f32x4.mul(gradient, meanNew));
    const square = f32x4.add(
      f32x4.mul(v128.load(squares + at), squareKept),
      f32x4.mul(f32x4.mul(gradient, gradient), squareNew),
    );
    v128.store(means + at, flushed(mean, f32x4.abs(mean)));
    v128.store(squares + at, square);
    const spread = f32x4.add(f32x4.sqrt(f32x4.div(square, squareScale)), all(epsilon));
    const change = f32x4.mul(f32x4.div(f32x4.div(mean, meanScale), spread), all(learningRate));
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), change));
    at += 16;
  } while (at < 4 * size);
}
