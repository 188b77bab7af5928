// The highest die of a pool, where nothing else will be asked of it.
import { minus, times, type Whole } from "../exact/whole.js";
import type { Faces } from "./faces.js";
import type { Falls, Pool } from "./pool.js";

/**
 * For a pool that `fallsFreely`. Each case is a pool of that one die. Its ways are those in which no die is higher, less
 * those in which all are lower.
 */
export function bestDice({ parts, possible, shape, store }: Pool): Falls {
  const left: (Faces | undefined)[] = parts.map(({ faces }) => faces);
  const waysLeft = (): Whole =>
    parts.reduce<Whole>(
      (ways, { count }, at) => times(ways, store.counting.among(left[at]?.total ?? 0, count, false)),
      1,
    );
  const pools: Pool[] = [];
  const ways: Whole[] = [];
  let noHigher = waysLeft();
  for (const score of possible) {
    if (noHigher === 0) break;
    store.budget.addWork(parts.reduce((work, { count }) => work + 1 + count / 100, 0));
    for (let at = 0; at < left.length; at++) if (left[at]?.score === score) left[at] = left[at]?.rest;
    const lower = waysLeft();
    pools.push(store.single(score));
    ways.push(minus(noHigher, lower));
    noHigher = lower;
  }
  // Every die may have been set aside.
  if (noHigher === 0) return { pools, ways };
  return { pools: [...pools, store.of([], shape)], ways: [...ways, noHigher] };
}
