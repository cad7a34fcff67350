/** How many axes the strided routines walk. */
const AXES = 4;

/** The bytes between neighbours along each axis of a tensor. */
export function stridesOf(shape: number[]): number[] {
  const strides = new Array<number>(shape.length);
  for (let axis = shape.length - 1, stride = 4; axis >= 0; stride *= shape[axis--]) strides[axis] = stride;
  return strides;
}

/** Strides that repeat a tensor along the axes that it lacks, to fill `rank` axes. */
export function broadcastStrides(shape: number[], rank: number): number[] {
  const own = stridesOf(shape).map((stride, axis) => (shape[axis] === 1 ? 0 : stride));
  return [...new Array<number>(rank - shape.length).fill(0), ...own];
}

/**
 * A walk over `shape` through two views, as four sizes and each view's four strides. Axes that both views
 * cross in one run are merged. It is `undefined` if more than four remain.
 */
export function walkOf(shape: number[], first: number[], second: number[]): number[] | undefined {
  const [sizes, a, b]: number[][] = [[], [], []];
  shape.forEach((size, axis) => {
    if (size === 1) return;
    const last = sizes.length - 1;
    const merges = last >= 0 && a[last] === first[axis] * size && b[last] === second[axis] * size;
    const at = merges ? last : last + 1;
    sizes[at] = merges ? sizes[last] * size : size;
    a[at] = first[axis];
    b[at] = second[axis];
  });
  if (sizes.length > AXES) return undefined;
  while (sizes.length < AXES) {
    sizes.unshift(1);
    a.unshift(0);
    b.unshift(0);
  }
  return [...sizes, ...a, ...b];
}
