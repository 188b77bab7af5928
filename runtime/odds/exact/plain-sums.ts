// Totals whose ways are so few that no product or sum of them needs checking.
import type { Spread } from "./spread.js";

/** So many independent numbers that are alike. */
export interface Alike {
  readonly item: Spread;
  readonly count: number;
}

/** Lists of our own mix small numbers with large, and reading those takes longer than multiplying them. */
function roomFor(places: number): {
  sums: Float64Array;
  next: Float64Array;
  factors: Float64Array;
  steps: Int32Array;
} {
  const numbers = (): Float64Array => new Float64Array(places);
  return { sums: numbers(), next: numbers(), factors: numbers(), steps: new Int32Array(places) };
}

const USUAL_ROOM = roomFor(1024);

/** With one more fair die, each total has the ways of the last few together. */
function slide(sums: Float64Array, used: number, sides: number, next: Float64Array): void {
  let window = 0;
  for (let at = 0; at < used + sides - 1; at++) {
    if (at >= sides) window -= sums[at - sides] as number;
    if (at < used) window += sums[at] as number;
    next[at] = window;
  }
}

/** The total of them all, which takes `places` from its lowest to its highest. */
export function plainSum(all: readonly Alike[], places: number, shift: number): Spread {
  const room = places <= USUAL_ROOM.sums.length ? USUAL_ROOM : roomFor(places);
  const { factors, steps } = room;
  let { sums, next } = room;
  let lowest = shift;
  let used = 1;
  sums[0] = 1;
  for (const { item, count } of all) {
    const { values, ways } = item;
    const first = values[0] as number;
    const size = values.length;
    let isFairDie = true;
    for (let at = 0; at < size; at++) {
      factors[at] = ways[at] as number;
      steps[at] = (values[at] as number) - first;
      isFairDie &&= factors[at] === 1 && steps[at] === at;
    }
    lowest += first * count;
    for (let left = count; left > 0; left--) {
      const wider = used + (steps[size - 1] as number);
      if (isFairDie) slide(sums, used, size, next);
      else {
        for (let at = 0; at < wider; at++) next[at] = 0;
        for (let at = 0; at < used; at++) {
          const own = sums[at] as number;
          if (own === 0) continue;
          for (let step = 0; step < size; step++)
            (next[at + (steps[step] as number)] as number) += own * (factors[step] as number);
        }
      }
      const spare = sums;
      sums = next;
      next = spare;
      used = wider;
    }
  }
  const values: number[] = [];
  const ways: number[] = [];
  for (let at = 0; at < used; at++) {
    if (sums[at] === 0) continue;
    values.push(lowest + at);
    ways.push(sums[at] as number);
  }
  return { values, ways };
}
