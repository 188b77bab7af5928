// Learning more of a pool: one of its parts is split in two, in each way that its dice can fall.
import { plus, quotient, sumOf, times, type Whole } from "../exact/whole.js";
import { listed, type Faces } from "./faces.js";
import { isOpen, type Falls, type Part, type Pool } from "./pool.js";

/** `first` has the part's highest face, and `others` all the faces that `first` lacks. */
interface Split {
  readonly part: Part;
  readonly first: Faces;
  readonly others: Faces;
  /** Where `first` is one face: the cases in which it shows this often, or more, are left as one. */
  readonly enough?: number;
}

export function offHighest({ store }: Pool, part: Part, enough = Infinity): Split {
  const { score, weight, rest } = part.faces;
  return { part, first: store.chains.linked(score, weight, undefined), others: rest as Faces, enough };
}

export function areAlike(faces: Faces, test: (score: number) => unknown): boolean {
  const highest = test(faces.score);
  for (let face = faces.rest; face; face = face.rest) if (test(face.score) !== highest) return false;
  return true;
}

/** Undefined if `test` says the same of all its faces. */
export function byTest({ store }: Pool, part: Part, test: (score: number) => unknown): Split | undefined {
  const faces = listed(part.faces);
  const highest = test(part.faces.score);
  store.budget.addWork(faces.length / 10);
  let first: Faces | undefined;
  let others: Faces | undefined;
  for (let at = faces.length - 1; at >= 0; at--) {
    const face = faces[at] as Faces;
    if (test(face.score) === highest) first = store.chains.before(face, first);
    else others = store.chains.before(face, others);
  }
  return others && { part, others, first: first as Faces };
}

/** For each number of its dice that may show a face. */
export function splittingWork({ faces, count }: Part): number {
  const words = (count * Math.log2(faces.total)) / 64;
  return 2 + count / 100 + (words * words) / 400;
}

export function fallsOf(pool: Pool, { part, first, others, enough = Infinity }: Split): Falls {
  const { store, shape } = pool;
  const { faces, count, pinned } = part;
  const isDrawn = !!shape.bag;
  const rest = pool.parts.filter((other) => other !== part);
  const most = Math.min(count, enough - 1);
  const { counting } = store;
  const pools: Pool[] = [];
  const ways: Whole[] = [];
  store.budget.addWork((most + 2 - pinned) * splittingWork(part));
  const add = (weight: Whole, parts: Part[]): void => {
    if (weight === 0) return;
    pools.push(store.of(parts, shape));
    ways.push(weight);
  };
  for (let some = pinned; some <= most; some++)
    add(
      counting.sharing(part, first, some, isDrawn),
      rest.concat({ faces: first, count: some, pinned }, { faces: others, count: count - some, pinned: 0 }),
    );
  if (most < count)
    add(counting.ways(faces, count, enough, isDrawn), rest.concat({ faces, count, pinned: enough }));
  return { pools, ways };
}

/** In how many ways a pool can be, given what is known. */
export function waysOf({ parts, store, shape }: Pool): Whole {
  let ways: Whole = 1;
  for (const part of parts)
    if (isOpen(part))
      ways = times(ways, store.counting.ways(part.faces, part.count, part.pinned, !!shape.bag));
  return ways;
}

/** In how many ways the highest `wanted` dice can be shared among the sorts of face. It is 0 unless the dice are all alike. */
export function sharings({ parts, shape }: Pool, wanted: number, sortOf: (score: number) => unknown): number {
  const [only] = parts;
  if (!only || parts.length > 1 || only.pinned > 0 || shape.bag || shape.unwanted > 0) return 0;
  const sorts = new Set(listed(only.faces).map(({ score }) => sortOf(score))).size;
  const dice = Math.min(only.count, wanted, shape.keep?.count ?? Infinity);
  let ways = 1;
  for (let sort = 1; sort < sorts && ways < Number.MAX_SAFE_INTEGER; sort++) ways *= (dice + sort) / sort;
  return ways;
}

export type Splitter = (pool: Pool) => Split | undefined;

/** Many ways through a rule find that a pool has to be split, and only one state does it. */
export class Deferred<Known> implements Falls<Known> {
  private falls: Falls<Known> | undefined;

  constructor(private readonly split: () => Falls<Known>) {}

  get pools(): readonly Known[] {
    return (this.falls ??= this.split()).pools;
  }

  get ways(): Falls["ways"] {
    return (this.falls ??= this.split()).ways;
  }
}

/** Splits again and again, until `next` wants no more. That is sure to give the `fewest` pools. */
export function deferred(start: Pool, next: Splitter, fewest?: () => number): Falls {
  return new Deferred(() => {
    if (fewest) start.store.foresee(fewest());
    return splitRightDown(start, next);
  });
}

/** Undefined if `next` wants no split at all. */
export function settled(start: Pool, next: Splitter, fewest?: () => number): Falls | undefined {
  return next(start) && deferred(start, next, fewest);
}

function splitRightDown(start: Pool, next: Splitter): Falls {
  const [waiting, done] = [new Map([[start, waysOf(start)]]), new Map<Pool, Whole>()];
  waiting.forEach((ways, pool) => {
    waiting.delete(pool);
    const split = next(pool);
    if (!split) return void done.set(pool, plus(done.get(pool) ?? 0, ways));
    const falls = fallsOf(pool, split);
    // A pool's ways are a multiple of those of each of its parts, so this leaves nothing over.
    const unit = quotient(ways, sumOf(falls.ways));
    for (let at = 0; at < falls.pools.length; at++) {
      const after = falls.pools[at] as Pool;
      waiting.set(after, plus(waiting.get(after) ?? 0, times(unit, falls.ways[at] as Whole)));
    }
  });
  return { pools: [...done.keys()], ways: [...done.values()] };
}
