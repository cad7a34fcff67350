import { reject } from "@artrip/core/internal";

/** Square matrices of one size, `[positions][pois][pois]`. Row p of matrix i is where trips go from p at position i. */
export type TransitionMatrices = readonly (readonly (readonly number[])[])[];

function checkedSize(caller: string, matrices: TransitionMatrices): number {
  const size = matrices?.[0]?.length;
  if (
    !size ||
    !matrices.every((matrix) => matrix.length === size && matrix.every((row) => row.length === size))
  ) {
    reject(caller, "matrices", "one or more square matrices of one size", matrices);
  }
  return size;
}

/**
 * $\xi$ of section 2.2: the share of entries that are not 0, over all the matrices.
 *
 * @param matrices - The chances of moving between POIs at each position, `[positions][pois][pois]`.
 * @example
 * ```js
 * sparsity([[[0, 1], [1, 0]]]); // => 0.5
 * ```
 */
export function sparsity(matrices: TransitionMatrices): number {
  const size = checkedSize("sparsity", matrices);
  let filled = 0;
  for (const row of matrices.flat()) for (const entry of row) if (entry !== 0) filled++;
  return filled / (matrices.length * size * size);
}

function multiply(left: TransitionMatrices[number], right: TransitionMatrices[number]): number[][] {
  return left.map((row) => {
    const sums = new Array<number>(row.length).fill(0);
    row.forEach((weight, via) => {
      if (weight !== 0) for (let to = 0; to < sums.length; to++) sums[to] += weight * right[via][to];
    });
    return sums;
  });
}

/**
 * The paper's measure of how readily walks come back (section 2.2):
 * $PMR = \sum_j \mathrm{tr}(M_1 \cdots M_{2j}) / (k\xi)^j$ for $k$ POIs, over the $j$ that the matrices allow.
 * $M_i$ is the matrix of position $i$, and $\xi$ is their {@link sparsity}. The paper's endless series need not
 * converge, and the noise that it adds to each matrix is left out.
 *
 * @param matrices - The chances of moving between POIs at each position, `[positions][pois][pois]`.
 * @example
 * ```js
 * pmr([[[0, 1], [1, 0]], [[0, 1], [1, 0]]]); // => 2
 * ```
 */
export function pmr(matrices: TransitionMatrices): number {
  const branching = checkedSize("pmr", matrices) * sparsity(matrices);
  let [product, total] = [matrices[0], 0];
  for (let count = 2; count <= matrices.length && branching > 0; count++) {
    product = multiply(product, matrices[count - 1]);
    if (count % 2 === 0)
      total += product.reduce((trace, row, at) => trace + row[at], 0) / branching ** (count / 2);
  }
  return total;
}
