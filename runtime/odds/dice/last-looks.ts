// The last question that is asked of a pool. Nothing else about it matters, so each answer has one pool to stand for it.
import { certain, convolved, type Spread } from "../exact/spread.js";
import { minus, times, type Whole } from "../exact/whole.js";
import type { Faces } from "./faces.js";
import type { Falls, Part, Pool } from "./pool.js";

/**
 * The highest die of a pool that `fallsFreely`. The ways to each score are those in which no die is higher, less those in
 * which all are lower.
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
    pools.push(store.alike(score, 1));
    ways.push(minus(noHigher, lower));
    noHigher = lower;
  }
  // Every die may have been set aside.
  if (noHigher === 0) return { pools, ways };
  return { pools: [...pools, store.of([], shape)], ways: [...ways, noHigher] };
}

function passingIn({ store }: Pool, part: Part, passes: (score: number) => boolean): Spread {
  const { counting, budget } = store;
  const { faces, count, pinned } = part;
  const topPasses = passes(faces.score);
  const likeTop = { weight: faces.weight, total: 0 };
  for (let face: Faces | undefined = faces; face; face = face.rest)
    if (passes(face.score) === topPasses) likeTop.total += face.weight;
  if (likeTop.total === faces.total) return certain(topPasses ? count : 0);
  budget.addWork((count + 1 - pinned) * (1 + pinned + count / 100));
  const values: number[] = [];
  const ways: Whole[] = [];
  for (let some = pinned; some <= count; some++) {
    values.push(topPasses ? some : count - some);
    ways.push(counting.sharing(part, likeTop, some, false));
  }
  return topPasses ? { values, ways } : { values: values.reverse(), ways: ways.reverse() };
}

/** The dice that pass a test, of a pool that was thrown and is all kept. Some score of it must pass. */
export function passingDice(pool: Pool, passes: (score: number) => boolean): Falls {
  const { parts, possible, store } = pool;
  let counts = certain(0);
  for (const part of parts) counts = convolved(counts, passingIn(pool, part, passes), store.budget);
  const score = possible.find(passes) as number;
  return { pools: counts.values.map((count) => store.alike(score, count)), ways: counts.ways };
}
