// A researcher's own mechanism and recommender:
//   pnpm bench --plugin examples/plugin.mjs --methods base,transformer+noBacktrack,nearest

export const mechanisms = {
  /** Bans the two stops before this one. */
  noBacktrack: () => ({
    name: "noBacktrack",
    rescore: (scores, { stops }) =>
      scores.map((score, poi) => (stops.slice(-2).includes(poi) ? -Infinity : score)),
  }),
};

/** Always walks to the nearest place not yet visited. */
function nearestRecommender(places) {
  const gap = (a, b) => Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]);
  function answer({ start, end, length }) {
    const stops = [start];
    while (stops.length < length - 1) {
      const open = [...places.keys()].filter((poi) => poi !== end && !stops.includes(poi));
      stops.push(open.reduce((best, poi) => (gap(stops.at(-1), poi) < gap(stops.at(-1), best) ? poi : best)));
    }
    return { stops: [...stops, end] };
  }
  return { recommend: (queries) => queries.map(answer), toData: () => places, dispose() {} };
}

export const methods = {
  nearest: () => ({
    fit: async ({ pois }) => nearestRecommender(pois.map(({ lat, lon }) => [lat, lon])),
    restore: nearestRecommender,
  }),
};
