/** One query's rows of features, `[labels.length * width]`, and how relevant each is. */
interface Ranking {
  rows: Float64Array;
  labels: number[];
}

const COST = 10;
const MOST_STEPS = 50;
const MOST_HALVINGS = 20;

/** Calls `visit` for each pair that the weights do not yet separate by a margin of 1, and returns the objective. */
function violations(
  rankings: Ranking[],
  weights: number[],
  visit?: (ranking: Ranking, pairs: number[]) => void,
): number {
  const width = weights.length;
  let objective = weights.reduce((sum, weight) => sum + weight * weight, 0) / 2;
  for (const ranking of rankings) {
    const { rows, labels } = ranking;
    const scores = new Float64Array(labels.length);
    for (let row = 0; row < labels.length; row++) {
      for (let column = 0; column < width; column++)
        scores[row] += weights[column] * rows[row * width + column];
    }
    const pairs: number[] = [];
    for (let high = 0; high < labels.length; high++) {
      for (let low = 0; low < labels.length && labels[high] > 0; low++) {
        const shortfall = 1 - scores[high] + scores[low];
        if (labels[high] <= labels[low] || shortfall <= 0) continue;
        objective += COST * shortfall * shortfall;
        pairs.push(high, low);
      }
    }
    visit?.(ranking, pairs);
  }
  return objective;
}

/** With A the differences of the violating pairs, the system `(I + 2C A'A) w = 2C A'1`. */
function newtonSystem(rankings: Ranking[], weights: number[]) {
  const width = weights.length;
  const products = new Float64Array(width * width);
  const target = new Array<number>(width).fill(0);
  const objective = violations(rankings, weights, ({ rows, labels }, pairs) => {
    // Summing each row's differences first makes A'A cost one outer product a row, and not one a pair.
    const pulls = new Float64Array(rows.length);
    const isPulled = new Uint8Array(labels.length);
    for (let at = 0; at < pairs.length; at += 2) {
      const high = pairs[at] * width;
      const low = pairs[at + 1] * width;
      isPulled[pairs[at]] = 1;
      isPulled[pairs[at + 1]] = 1;
      for (let column = 0; column < width; column++) {
        const difference = rows[high + column] - rows[low + column];
        pulls[high + column] += difference;
        pulls[low + column] -= difference;
        target[column] += 2 * COST * difference;
      }
    }
    for (let first = 0; first < rows.length; first += width) {
      for (let i = 0; i < width && isPulled[first / width]; i++) {
        const pull = pulls[first + i];
        for (let j = 0; j <= i && pull !== 0; j++) products[i * width + j] += pull * rows[first + j];
      }
    }
  });
  const matrix = target.map((_, i) =>
    target.map((_, j) => +(i === j) + 2 * COST * products[Math.max(i, j) * width + Math.min(i, j)]),
  );
  return { matrix, target, objective };
}

/** Minimises `|w|² / 2 + C Σ max(0, 1 - w·(xᵢ - xⱼ))²` over pairs with labelᵢ > labelⱼ, by Newton steps. */
export async function rankSvm(
  rankings: Ranking[],
  width: number,
  pause: () => Promise<void>,
): Promise<number[]> {
  const { Matrix, solve } = await import("ml-matrix");
  let weights = new Array<number>(width).fill(0);
  for (let step = 0; step < MOST_STEPS; step++) {
    await pause();
    const { matrix, target, objective } = newtonSystem(rankings, weights);
    let next = solve(new Matrix(matrix), Matrix.columnVector(target)).to1DArray();
    let reached = violations(rankings, next);
    for (let halvings = 0; reached > objective && halvings < MOST_HALVINGS; halvings++) {
      next = next.map((weight, at) => (weight + weights[at]) / 2);
      reached = violations(rankings, next);
    }
    weights = next;
    if (objective - reached <= 1e-8 * objective) break;
  }
  return weights;
}
