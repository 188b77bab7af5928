import { certain, mixture, type Shifted, type Spread } from "../exact/spread.js";
import { quotient, sumOf, times, type Whole } from "../exact/whole.js";
import { DROPPED, listed, type Faces } from "./faces.js";
import type { Part, Pool } from "./pool.js";
import { nextRun } from "./questions.js";
import { waysOf } from "./splitting.js";

/** Keeping the lowest is keeping the highest of the opposite scores. */
function upsideDown({ store, parts, shape }: Pool, count: number): Pool {
  const turned = (faces: Faces): Faces =>
    store.chains.of(
      listed(faces).map(({ score, weight }) => ({ score: score === DROPPED ? score : 0 - score, weight })),
    ) as Faces;
  return store.of(
    parts.map((part) => ({ ...part, faces: turned(part.faces) })),
    { ...shape, keep: { end: "highest", count } },
  );
}

/** Some dice among faces of different worths have at least one more total for each die and each further worth. */
function leastWork(faces: Faces, kept: number, worth: (score: number) => number): number {
  const worths = new Set<number>();
  let terms = 0;
  for (let face = faces; face.rest; face = face.rest) {
    terms += (Math.max(0, worths.size - 1) * (kept ** 3 - kept)) / 6;
    worths.add(worth(face.score));
  }
  return terms / 2;
}

/** For each face in turn, the totals of the dice above it, by how many there are, while that is fewer than are kept. */
function bestOfLikeDice(
  { store }: Pool,
  { faces, count }: Part,
  kept: number,
  worth: (score: number) => number,
): Spread {
  const { counting, budget } = store;
  budget.foresee(leastWork(faces, kept, worth));
  const done: Shifted[] = [];
  let above: Spread[] = [certain(0)];
  for (let face: Faces | undefined = faces; face; face = face.rest) {
    const each = face.score === DROPPED ? 0 : worth(face.score);
    const next: Shifted[][] = [];
    for (const [taken, spread] of above.entries()) {
      const [left, room] = [count - taken, kept - taken];
      const factor = face.rest
        ? counting.ways(face, left, room, false)
        : counting.among(face.weight, left, false);
      done.push({ spread, shift: room * each, factor });
      for (let some = 0; face.rest && some < room; some++)
        (next[taken + some] ??= []).push({
          spread,
          shift: some * each,
          factor: times(counting.arrangements(left, some, false), counting.among(face.weight, some, false)),
        });
    }
    above = next.map((parts) => mixture(parts, budget));
  }
  return mixture(done, budget);
}

/**
 * The total worth of the dice that a pool keeps, with as many ways in all as the pool has. It goes down score by score,
 * and works out the total of each remainder once. A pool that keeps its lowest must have no pins.
 */
export function keptTotal(start: Pool, worth: (score: number) => number): Spread {
  const { keep } = start.shape;
  if (keep?.end === "lowest") return keptTotal(upsideDown(start, keep.count), (score) => worth(0 - score));
  const [only] = start.parts;
  if (
    keep &&
    only &&
    start.parts.length === 1 &&
    only.pinned === 0 &&
    start.shape.gone === 0 &&
    !start.shape.bag
  )
    return bestOfLikeDice(start, only, keep.count, worth);
  const totals = new Map<Pool, Spread>();
  for (const waiting = [start]; waiting.length > 0;) {
    const pool = waiting.at(-1) as Pool;
    const next = totals.has(pool) ? undefined : nextRun(pool);
    const onward = !next ? [] : "rest" in next ? [next.rest] : next.pools;
    const unknown = onward.filter((each) => !totals.has(each));
    if (unknown.length > 0) {
      waiting.push(...unknown);
      continue;
    }
    waiting.pop();
    if (next === null) totals.set(pool, certain(0));
    if (!next) continue;
    const [ways, shift] = "rest" in next ? [[1], next.count * worth(next.score)] : [next.ways, 0];
    const unit = quotient(waysOf(pool), sumOf(ways));
    const parts = onward.map((each, at) => ({
      spread: totals.get(each) as Spread,
      shift,
      factor: quotient(times(unit, ways[at] as Whole), waysOf(each)),
    }));
    totals.set(pool, mixture(parts, start.store.budget));
  }
  return totals.get(start) as Spread;
}
