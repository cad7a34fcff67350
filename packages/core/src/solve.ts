/**
 * Solves `matrix · x = vector` for a positive definite `[size, size]` matrix, of which only the upper triangle is read.
 * Both are overwritten.
 */
export function solve(matrix: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const share = matrix[pivot * size + row] / matrix[pivot * size + pivot];
      for (let at = row; at < size; at++) matrix[row * size + at] -= share * matrix[pivot * size + at];
      vector[row] -= share * vector[pivot];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let at = row + 1; at < size; at++) vector[row] -= matrix[row * size + at] * vector[at];
    vector[row] /= matrix[row * size + row];
  }
  return vector;
}
