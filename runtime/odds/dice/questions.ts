// What has to become known of a pool before a rule's question has one answer. Each gives undefined once it has.
import type { End } from "../../core/primitives/best.js";
import { DROPPED, listed, type Faces } from "./faces.js";
import { bestDice, passingDice } from "./last-looks.js";
import {
  isOpen,
  knownFromBelow,
  type Bounds,
  type Falls,
  type Part,
  type Pool,
  type Reading,
} from "./pool.js";
import { fallsFreely, firstRuns, Run } from "./runs.js";
import {
  areAlike,
  byTest,
  Deferred,
  deferred,
  fallsOf,
  offHighest,
  settled,
  sharings,
  type Splitter,
} from "./splitting.js";

function remembered<Answer>(pool: Pool, question: number | string, work: () => Answer): Answer {
  const answers = (pool.answers ??= new Map());
  let answer = answers.get(question) as Answer | undefined;
  if (answer === undefined && !answers.has(question)) answers.set(question, (answer = work()));
  return answer as Answer;
}

const firstOpen = ({ parts }: Pool): Part => parts.find(isOpen) as Part;

const mayDrop = (part: Part): boolean => isOpen(part) && part.faces.lowest === DROPPED;

function nextFromAbove(pool: Pool, wanted: number): ReturnType<typeof offHighest> {
  const { keep, gone } = pool.shape;
  const part = firstOpen(pool);
  return offHighest(
    pool,
    part,
    part.pinned + Math.min(wanted, gone + (keep?.count ?? Infinity)) - pool.known,
  );
}

export function highest(pool: Pool, wanted: number): Falls | undefined {
  if (pool.known >= wanted) return undefined;
  const { keep } = pool.shape;
  if (keep?.end === "lowest") return lowest(pool, keep.count);
  return remembered(pool, wanted, () =>
    settled(
      pool,
      (each) => (each.known < wanted ? nextFromAbove(each, wanted) : undefined),
      () => sharings(pool, wanted, Number),
    ),
  );
}

/** For a pool of which only the highest die is ever read. */
export function best(pool: Pool): Falls | undefined {
  if (pool.known >= 1 || !fallsFreely(pool)) return highest(pool, 1);
  return remembered(pool, "best", () => new Deferred(() => bestDice(pool)));
}

export function lowest(pool: Pool, wanted: number): Falls | undefined {
  if (pool.isExact || wanted < 1) return undefined;
  if (pool.shape.keep?.end === "highest") return highest(pool, Infinity);
  return remembered(pool, -wanted, () =>
    settled(pool, (each) => {
      if (knownFromBelow(each.parts) >= wanted) return undefined;
      const part = each.parts.filter(isOpen).reduce((a, b) => (b.faces.lowest < a.faces.lowest ? b : a));
      return byTest(each, part, (score) => score === part.faces.lowest);
    }),
  );
}

export function size(pool: Pool): Falls | undefined {
  if (!pool.parts.some(mayDrop)) return undefined;
  return remembered(pool, "size", () => sifted(pool, (score) => score === DROPPED));
}

/** Until it is known how many dice there are of each sort. */
export function sifted(pool: Pool, sortOf: (score: number) => unknown): Falls | undefined {
  if (pool.parts.every(({ faces }) => areAlike(faces, sortOf))) return undefined;
  const alike = new Set<Faces>();
  const next: Splitter = (each) => {
    for (const part of each.parts) {
      const split = isOpen(part) && !alike.has(part.faces) ? byTest(each, part, sortOf) : undefined;
      if (split) return split;
      alike.add(part.faces);
    }
    return undefined;
  };
  return deferred(pool, next, () => sharings(pool, Infinity, sortOf));
}

/** For a pool that is all kept, and of which nothing more will be asked. */
export function counted(pool: Pool, passes: (score: number) => boolean): Falls | undefined {
  const falls = sifted(pool, passes);
  const { bag, unwanted } = pool.shape;
  return falls && !bag && unwanted === 0 ? new Deferred(() => passingDice(pool, passes)) : falls;
}

/** Gives the highest of each stretch of scores that are of one sort. Dice within a stretch can stand for one another. */
export function stretchesOf(pool: Pool, sortOf: (score: number) => unknown): (score: number) => number {
  const heads = new Map<number, number>();
  let head: number | undefined;
  for (const score of pool.possible) {
    if (head === undefined || sortOf(score) !== sortOf(head)) head = score;
    heads.set(score, head);
  }
  return (score) => heads.get(score) ?? DROPPED;
}

/** Until the list that is read from it is known, in its order. `sortOf` tells apart the items that differ. */
export function inOrder(
  pool: Pool,
  reading: Reading | undefined,
  sortOf: (score: number) => unknown,
): Falls | undefined {
  const headOf = stretchesOf(pool, sortOf);
  const isPassedOver = (score: number): boolean => !pool.shape.keep && reading?.has(score) === false;
  return sifted(pool, (score) => (isPassedOver(score) ? DROPPED : headOf(score)));
}

/** Null if the pool has no such position. */
function boundsAt(pool: Pool, position: number): Bounds | null {
  if (pool.lastBounds?.position === position) return pool.lastBounds;
  const bounds = remembered(pool, `${position}`, (): Bounds | null => {
    const lows = pool.parts.flatMap(({ faces, count, pinned }) =>
      Array.from({ length: count }, (_, at) => (at < pinned ? faces.score : faces.lowest)),
    );
    pool.store.budget.addWork(1 + lows.length / 2);
    const most = pool.list()[position - 1] as number | undefined;
    const least = lows.sort((a, b) => b - a)[position - 1 - pool.shape.gone] as number;
    return most === undefined ? null : { position, least, most };
  });
  return (pool.lastBounds = bounds);
}

/** One that has had bounds was sized first. */
const sized = (pool: Pool): Falls | undefined =>
  pool.lastBounds ? undefined : pool.shape.keep?.end === "lowest" ? highest(pool, 1) : size(pool);

const nextToShow = ({ pool, position, bonus }: Contender): number =>
  pool.known >= position ? -Infinity : firstOpen(pool).faces.score + bonus;

export interface Contender {
  readonly pool: Pool;
  readonly position: number;
  readonly bonus: number;
  /** Whether the position may be the counter of a loop. */
  readonly walks: boolean;
}

/**
 * Until it is known which of two pools' scores is the higher. Both are read down together, and neither further than
 * it has to be. Gives which of the two to split, and how.
 */
export function contest(pair: readonly [Contender, Contender]): [which: number, falls: Falls] | undefined {
  const first = pair[0];
  const second = pair[1];
  first.pool.store.budget.addWork(1.75);
  const unsized = sized(first.pool);
  const falls = unsized ?? sized(second.pool);
  if (falls) return [unsized ? 0 : 1, falls];
  const ours = boundsAt(first.pool, first.position);
  const theirs = boundsAt(second.pool, second.position);
  const lead = first.bonus - second.bonus;
  // A position that is not there fails, whatever the dice show, once the first has been read.
  if (!ours || !theirs || ours.least + lead > theirs.most || ours.most + lead < theirs.least)
    return undefined;
  const left = nextToShow(first);
  const right = nextToShow(second);
  if (left === -Infinity && right === -Infinity) return undefined;
  const which = left >= right ? 0 : 1;
  const { pool, position, walks } = pair[which];
  // Counting all the dice of a face at once gives fewer states in a long walk, unless only a few can be read.
  const wanted = walks && !pool.shape.keep ? Infinity : position;
  return [
    which,
    remembered(pool, wanted === Infinity ? "next" : `next ${wanted}`, () =>
      fallsOf(pool, nextFromAbove(pool, wanted)),
    ),
  ];
}

/** The next run if it is known, or what must become known first. Null for a pool with no dice. */
export function nextRun(pool: Pool): Run | Falls | null {
  if (pool.parts.length === 0) return null;
  return remembered(pool, "run", () => {
    const { parts, shape, store } = pool;
    const first = parts[0] as Part;
    if (shape.keep?.end === "lowest") return highest(pool, 1) as Falls;
    const { score } = first.faces;
    const falls = settled(pool, (each) =>
      !each.isExact && firstOpen(each).faces.score === score ? nextFromAbove(each, Infinity) : undefined,
    );
    const keep = shape.keep && { ...shape.keep, count: shape.keep.count - first.count };
    return falls ?? new Run(score, first.count, store.of(parts.slice(1), { ...shape, keep }));
  });
}

/** As `nextRun`, but what must become known may be the run itself, which spares making a pool for each. */
export function dealtRun(pool: Pool): Run | Falls<Pool | Run> | null {
  if (pool.isExact || !fallsFreely(pool) || firstOpen(pool).faces.score < (pool.parts[0] as Part).faces.score)
    return nextRun(pool);
  return remembered(pool, "runs", () => new Deferred(() => firstRuns(pool)));
}

/** The same pool for a rule that cannot tell a score from `standsFor` it. */
export function coarsened(pool: Pool, standsFor: (score: number) => number): Pool {
  const { store, shape } = pool;
  const merged = ({ faces }: Part): Faces =>
    store.chains.of(listed(faces).map(({ score, weight }) => ({ score: standsFor(score), weight }))) as Faces;
  // A pin speaks of one face, which therefore has to stay apart.
  return store.of(
    pool.parts.map((part) => (part.pinned > 0 ? part : { ...part, faces: merged(part) })),
    shape,
  );
}

/** Only so many of its dice from one end. Any that it already keeps must be from that end. */
export function keeping({ store, parts, shape }: Pool, end: End, count: number): Pool {
  return store.of(parts, {
    ...shape,
    keep: { end, count: Math.max(0, Math.min(count, shape.keep?.count ?? Infinity)) },
  });
}

export function forgetting(pool: Pool, unwanted: number): Pool {
  const { store, parts, shape } = pool;
  if (unwanted <= shape.unwanted) return pool;
  if (pool.lastForgetting?.shape.unwanted === unwanted) return pool.lastForgetting;
  return (pool.lastForgetting = remembered(pool, unwanted + 0.5, () =>
    store.of(parts, { ...shape, unwanted }),
  ));
}
