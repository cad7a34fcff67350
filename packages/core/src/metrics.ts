const pairsIn = (length: number): number => (length * (length - 1)) / 2;

/**
 * How far two trips share their stops, in any order: $2m / (|real| + |recommended|)$ for $m$ matches.
 * Each real stop is matched at most once, and the given ends count. Two empty trips score 1.
 *
 * @param real - The stops of the real trip, in order.
 * @param recommended - The recommended stops, in order.
 * @example
 * ```js
 * f1([4, 2, 8, 5], [4, 2, 2, 5]); // => 0.75
 * ```
 */
export function f1<Id>(real: readonly Id[], recommended: readonly Id[]): number {
  const unmatched = new Map<Id, number>();
  for (const stop of real) unmatched.set(stop, (unmatched.get(stop) ?? 0) + 1);
  let matches = 0;
  for (const stop of recommended) {
    const left = unmatched.get(stop) ?? 0;
    if (left > 0) matches++;
    unmatched.set(stop, left - 1);
  }
  const stops = real.length + recommended.length;
  return stops === 0 ? 1 : (2 * matches) / stops;
}

/**
 * How far two trips share the order of their stops (Chen, Ong and Xie, 2016):
 * $2c / \left(\binom{|real|}{2} + \binom{|recommended|}{2}\right)$, where $c$ counts the recommended
 * pairs of different POIs that the real trip has in that order.
 *
 * This is the paper's metric. It pays a repeated stop for its pairs again, so repeating raises it, even past 1;
 * {@link strictPairsF1} does not. A real POI ranks by its first visit. Trips too short to have a pair score their F1.
 *
 * @param real - The stops of the real trip, in order.
 * @param recommended - The recommended stops, in order.
 * @example
 * ```js
 * pairsF1([4, 2, 8, 5], [4, 8, 2, 5]); // => 0.8333
 * ```
 */
export function pairsF1<Id>(real: readonly Id[], recommended: readonly Id[]): number {
  const pairs = pairsIn(real.length) + pairsIn(recommended.length);
  if (pairs === 0) return f1(real, recommended);
  const ranks = recommended.map((stop) => real.indexOf(stop)).filter((rank) => rank >= 0);
  let ordered = 0;
  for (let later = 1; later < ranks.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (ranks[earlier] < ranks[later]) ordered++;
  }
  return (2 * ordered) / pairs;
}

/**
 * Pairs-F1 that pays for a pair once: $2c / \left(\binom{|real|}{2} + \binom{|recommended|}{2}\right)$, where $c$
 * counts the ordered pairs of stops that the trips share, and each real pair is matched at most once.
 * It is from 0 to 1, and equals {@link pairsF1} if neither trip repeats a stop.
 *
 * @param real - The stops of the real trip, in order.
 * @param recommended - The recommended stops, in order.
 * @example
 * ```js
 * pairsF1([4, 2, 8, 5], [4, 4, 5, 5]); // => 0.6667
 * strictPairsF1([4, 2, 8, 5], [4, 4, 5, 5]); // => 0.1667
 * ```
 */
export function strictPairsF1<Id>(real: readonly Id[], recommended: readonly Id[]): number {
  const places = [...new Set([...real, ...recommended])];
  function pairsOf(trip: readonly Id[]): number[] {
    const numbers = trip.map((stop) => places.indexOf(stop));
    return numbers.flatMap((first, at) =>
      numbers.slice(at + 1).map((second) => first * places.length + second),
    );
  }
  const hasPairs = real.length > 1 || recommended.length > 1;
  return hasPairs ? f1(pairsOf(real), pairsOf(recommended)) : f1(real, recommended);
}

/**
 * REP, the share of stops that are repeats (Equation 4): $1 - distinct / length$, and 0 for an empty trip.
 * A round trip's return counts, so `hotel, a, b, hotel` scores 0.25.
 *
 * @param recommended - The recommended stops, in order.
 * @example
 * ```js
 * repetition([4, 2, 2, 5]); // => 0.25
 * ```
 */
export function repetition<Id>(recommended: readonly Id[]): number {
  return recommended.length === 0 ? 0 : 1 - new Set(recommended).size / recommended.length;
}
