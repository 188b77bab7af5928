// A pool as a loop meets it: the dice of its highest score, and then the others.
import { convolved, certain, type Spread } from "../exact/spread.js";
import { times, type Whole } from "../exact/whole.js";
import { DROPPED, type Faces } from "./faces.js";
import { isOpen, type Falls, type Part, type Pool } from "./pool.js";
import { splittingWork } from "./splitting.js";

/** The dice of a pool's highest score, of which there may be none, and the pool without them. */
export class Run {
  constructor(
    readonly score: number,
    readonly count: number,
    readonly rest: Pool,
  ) {}
}

/** What is left of some parts, once `count` dice have gone into the run. */
interface Remainder {
  readonly count: number;
  readonly ways: Whole;
  readonly parts: Part[];
}

function withCounts(before: readonly Remainder[], { ways }: Spread, { faces, count }: Part): Remainder[] {
  const after: Remainder[] = [];
  for (const each of before)
    for (let some = 0; some <= count; some++)
      after.push({
        count: each.count + some,
        ways: times(each.ways, ways[some] as Whole),
        parts: [...each.parts, { faces, count: count - some, pinned: 0 }],
      });
  return after;
}

/** How many of a part's dice show its highest face. */
function countsOfHighest({ store }: Pool, { faces, count }: Part): Spread {
  const values: number[] = [];
  const ways: Whole[] = [];
  for (let some = 0; some <= count; some++) {
    values.push(some);
    ways.push(store.counting.withHighest(faces, count, some, false));
  }
  return { values, ways };
}

/** Whether its dice are independent and all kept, so that `firstRuns` can count them part by part. */
export function fallsFreely({ parts, shape }: Pool): boolean {
  return !shape.keep && !shape.bag && shape.unwanted === 0 && parts.every(({ pinned }) => pinned === 0);
}

/** Each run that a pool may begin with. */
export function firstRuns(pool: Pool): Falls<Run> {
  const { parts, shape, store } = pool;
  const { score } = (parts[0] as Part).faces;
  // Which part a die came from matters only if that part has lower scores to come.
  let counts = certain(0);
  let remainders: Remainder[] = [{ count: 0, ways: 1, parts: [] }];
  for (const part of parts) {
    const others = part.faces.rest as Faces;
    if (part.faces.score !== score) for (const each of remainders) each.parts.push(part);
    else if (!isOpen(part)) counts = convolved(counts, certain(part.count), store.budget);
    else {
      store.budget.addWork(remainders.length * part.count * splittingWork(part));
      const own = countsOfHighest(pool, part);
      if (others.score === DROPPED) counts = convolved(counts, own, store.budget);
      else remainders = withCounts(remainders, own, { ...part, faces: others });
    }
  }
  store.budget.addWork(remainders.length * counts.values.length);
  const runs: Run[] = [];
  const ways: Whole[] = [];
  for (const remainder of remainders) {
    const rest = store.of(remainder.parts, shape);
    for (let at = 0; at < counts.values.length; at++) {
      runs.push(new Run(score, remainder.count + (counts.values[at] as number), rest));
      ways.push(times(remainder.ways, counts.ways[at] as Whole));
    }
  }
  return { pools: runs, ways };
}
