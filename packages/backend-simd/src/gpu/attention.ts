// Multi-head attention, with a thread for each position of each head.

import { created, dropoutOf, type GpuKernel, type Info } from "./kernel";
import { runShader } from "./shader";

function sizesOf({ shape: [batch, length, tripleWidth] }: Info, heads: number) {
  const width = tripleWidth / 3;
  return {
    count: batch * heads * length,
    integers: { size: length, heads, width, headWidth: width / heads },
  };
}

/** `first` is the slot of the sequence's first position, `part` the head's first column, and `row` this thread's weights. */
const PLACES = `
  let position = at % size;
  let first = at / (size * heads) * size;
  let own = first + position;
  let part = at / size % heads * headWidth;
  let row = at * size;
  let scale = inverseSqrt(f32(headWidth));`;

const EACH_POSITION = "for (var other = 0; other < size; other++) {";
const EACH_COLUMN = "for (var column = part; column < part + headWidth; column++) {";

export const ATTENTION: Record<string, GpuKernel> = {
  Attention(gpu, { qkv, mask, wanted, seed }, attrs) {
    const [batch, length] = qkv.shape;
    const { count, integers } = sizesOf(qkv, attrs.heads);
    const square = [batch, attrs.heads, length, length];
    const [y, weights, dropped] = created(gpu, [batch, length, integers.width], square, square);
    const dropout = dropoutOf(attrs);
    runShader(gpu, {
      ...dropout,
      writes: { y, weights, dropped },
      reads: { qkv, mask, wanted, seed },
      integers: { ...integers, ...dropout.integers },
      count,
      body: `${PLACES}
        var peak = -3e38;
        ${EACH_POSITION}
          var score = 0.0;
          ${EACH_COLUMN} score += qkv(3 * own * width + column) * qkv((3 * (first + other) + 1) * width + column); }
          weights[row + other] = score * scale + (1 - mask(first + other)) * -1e9;
          peak = max(peak, weights[row + other]);
        }
        var total = 0.0;
        ${EACH_POSITION}
          weights[row + other] = exp(weights[row + other] - peak);
          total += weights[row + other];
        }
        ${EACH_POSITION}
          weights[row + other] /= total;
          dropped[row + other] = weights[row + other] * dropoutFactor(row + other) * wanted(own);
        }
        ${EACH_COLUMN}
          var mixed = 0.0;
          ${EACH_POSITION} mixed += dropped[row + other] * qkv((3 * (first + other) + 2) * width + column); }
          y[own * width + column] = mixed;
        }`,
    });
    return [y, weights, dropped];
  },

  AttentionGrad(gpu, { dy, qkv, weights, dropped }, { heads }) {
    const sizes = sizesOf(qkv, heads);
    const [dQkv, dScores] = created(gpu, qkv.shape, weights.shape);
    runShader(gpu, {
      ...sizes,
      writes: { dScores },
      reads: { dy, qkv, weights, dropped },
      body: `${PLACES}
        var total = 0.0;
        ${EACH_POSITION}
          var slope = 0.0;
          ${EACH_COLUMN} slope += dy(own * width + column) * qkv((3 * (first + other) + 2) * width + column); }
          dScores[row + other] = slope * dropped(row + other);
          total += dScores[row + other];
        }
        ${EACH_POSITION} dScores[row + other] = scale * (dScores[row + other] - weights(row + other) * total); }`,
    });
    runShader(gpu, {
      ...sizes,
      writes: { dQkv },
      reads: { dy, qkv, dScores, dropped },
      body: `${PLACES}
        ${EACH_COLUMN}
          var sums = vec3f();
          ${EACH_POSITION}
            let theirs = 3 * (first + other) * width + column;
            let towardsThis = (at - position + other) * size + position;
            sums += vec3f(
              dScores(row + other) * qkv(theirs + width),
              dScores(towardsThis) * qkv(theirs),
              dropped(towardsThis) * dy((first + other) * width + column),
            );
          }
          for (var kind = 0; kind < 3; kind++) { dQkv[(3 * own + kind) * width + column] = sums[kind]; }
        }`,
    });
    gpu.disposeData(dScores.dataId);
    return dQkv;
  },
};
