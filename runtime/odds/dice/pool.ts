// A pool that has been thrown, of which only so much is known. 30d10 can fall in 212 million ways, but "seven are
// under 4 and the rest are not" is one state.
import type { Dice } from "../../core/data/dice.js";
import type { Value } from "../../core/data/value.js";
import type { Budget } from "../exact/budget.js";
import { Key, KeyTable } from "../exact/keys.js";
import type { Whole } from "../exact/whole.js";
import { Counting } from "./counting.js";
import { DROPPED, FaceChains, type Faces } from "./faces.js";

/** Some dice that each show one of these faces. At least `pinned` of them show the highest. */
export interface Part {
  readonly faces: Faces;
  readonly count: number;
  readonly pinned: number;
}

/** What each score of a pool stands for in a list that is made from it. A score that is left out has no item. */
export type Reading = ReadonlyMap<number, Value>;

export interface Shape {
  readonly keep: Dice["keep"];
  /** For a hand, the different items of its bag. The score of each is less than 0 by its position. */
  readonly bag: Bag | undefined;
  /** How many of the highest scores will never be read again, and how many of those have been taken out of the parts. */
  readonly unwanted: number;
  readonly gone: number;
}

export interface Bag {
  readonly id: number;
  readonly items: readonly Value[];
}

export const THROWN: Shape = { keep: null, bag: undefined, unwanted: 0, gone: 0 };

/** What may be said of a pool before it is looked at. */
export interface Showing {
  /** Highest first. */
  readonly possible: readonly number[];
  readonly isExact: boolean;
  itemOf(score: number): Value;
}

/** The ways in which more can become known of a pool. */
export interface Falls<Known = Pool> {
  readonly pools: readonly Known[];
  readonly ways: readonly Whole[];
}

/** The least and the most that the score at a position can be. */
export interface Bounds {
  readonly position: number;
  readonly least: number;
  readonly most: number;
}

export const isOpen = ({ faces }: Part): boolean => faces.rest !== undefined;

export function possibleIn(parts: readonly { readonly faces: Faces }[]): number[] {
  const scores: number[] = [];
  let isInOrder = true;
  for (const { faces } of parts)
    for (let face: Faces | undefined = faces; face && face.score !== DROPPED; face = face.rest) {
      isInOrder &&= scores.length === 0 || face.score < (scores[scores.length - 1] as number);
      scores.push(face.score);
    }
  return isInOrder ? scores : [...new Set(scores)].sort((a, b) => b - a);
}

/** How many of the highest dice are known. The parts are in order. */
function knownIn(parts: readonly Part[]): number {
  const open = parts.find(isOpen)?.faces.score;
  if (open === undefined) return Infinity;
  let known = 0;
  for (const part of parts) if (part.faces.score >= open) known += isOpen(part) ? part.pinned : part.count;
  return known;
}

/** How many of the lowest dice that count are known. */
export function knownFromBelow(parts: readonly Part[]): number {
  const open = Math.min(...parts.filter(isOpen).map(({ faces }) => faces.lowest));
  if (open === Infinity) return Infinity;
  return parts.reduce(
    (known, part) => known + (!isOpen(part) && part.faces.score <= open ? part.count : 0),
    0,
  );
}

export class Pool implements Showing {
  /** How many of its highest scores are known. */
  readonly known: number;
  /** What has been worked out from it, by the question. */
  answers: Map<number | string, unknown> | undefined;
  /** The two that are asked most often, kept nearer to hand. */
  lastBounds: Bounds | null = null;
  lastForgetting: Pool | undefined;
  private example: readonly Value[] | undefined;
  private scores: readonly number[] | undefined;

  constructor(
    readonly id: number,
    readonly store: PoolStore,
    readonly parts: readonly Part[],
    readonly shape: Shape,
  ) {
    this.known = shape.keep?.end === "lowest" && parts.some(isOpen) ? 0 : shape.gone + knownIn(parts);
  }

  get isExact(): boolean {
    return this.known === Infinity;
  }

  get possible(): readonly number[] {
    return (this.scores ??= possibleIn(this.parts));
  }

  itemOf(score: number): Value {
    const { bag } = this.shape;
    return bag ? (bag.items[-score] as Value) : score;
  }

  /** One of the lists that it may be. Once enough is known to answer a question, any of them gives the answer. */
  list(reading?: Reading): readonly Value[] {
    if (!reading) return (this.example ??= this.highestScores().map((score) => this.itemOf(score)));
    const items: Value[] = [];
    for (const score of this.highestScores()) if (reading.has(score)) items.push(reading.get(score) as Value);
    return items;
  }

  private highestScores(): number[] {
    const { keep, gone } = this.shape;
    const scores: number[] = [];
    for (const { faces, count } of this.parts)
      for (let left = count; left > 0; left--) scores.push(faces.score);
    this.store.budget.addWork(scores.length / 20);
    if (keep) scores.splice(keep.end === "highest" ? keep.count : 0, Math.max(0, scores.length - keep.count));
    return gone === 0 ? scores : [...new Array<number>(gone).fill(0), ...scores];
  }
}

function highestFirst(one: Part, other: Part): number {
  return (
    other.faces.score - one.faces.score ||
    Number(isOpen(one)) - Number(isOpen(other)) ||
    one.faces.id - other.faces.id ||
    one.pinned - other.pinned ||
    one.count - other.count
  );
}

/** A pool is most often held by a state, which is counted too. */
const STATES_IN_POOL = 1 / 2;

/** The pools of one run. Each is made once, so that states with the same knowledge are one. */
export class PoolStore {
  readonly chains = new FaceChains();
  readonly counting: Counting;
  private readonly key = new Key();
  private readonly known = new KeyTable<Pool>();
  private readonly bags = new KeyTable<Bag>();
  private byScore: Map<number, Pool[]> | undefined;
  private itemIds: Map<Value, number> | undefined;

  constructor(readonly budget: Budget) {
    this.counting = new Counting(budget);
  }

  /** For when it is sure that there will be so many pools in all. */
  foresee(pools: number): void {
    this.budget.foresee(0, (pools - this.known.size) * STATES_IN_POOL);
  }

  /** `count` items taken at random from a list. */
  hand(list: readonly Value[], count: number): Pool {
    const copies = new Map<Value, number>();
    for (const item of list) copies.set(item, (copies.get(item) ?? 0) + 1);
    this.budget.addWork(list.length / 10 + copies.size);
    const faces = this.chains.of([...copies.values()].map((weight, at) => ({ score: 0 - at, weight })));
    const { key, bags } = this;
    const itemIds = (this.itemIds ??= new Map<Value, number>());
    key.length = 0;
    for (const item of copies.keys()) {
      if (!itemIds.has(item)) itemIds.set(item, itemIds.size);
      key.add(itemIds.get(item) as number);
    }
    const bag = bags.get(key) ?? bags.add(key, { id: bags.size, items: [...copies.keys()] });
    return this.of(faces ? [{ faces, count, pinned: 0 }] : [], { ...THROWN, bag });
  }

  /** So many dice that all show one score. */
  alike(score: number, count: number): Pool {
    let pools = (this.byScore ??= new Map<number, Pool[]>()).get(score);
    if (!pools) this.byScore.set(score, (pools = []));
    return (pools[count] ??= this.of(
      [{ faces: this.chains.linked(score, 1, undefined), count, pinned: 0 }],
      THROWN,
    ));
  }

  of(given: readonly Part[], wanted: Shape): Pool {
    let parts = this.tidied(given, !!wanted.bag);
    let shape = wanted;
    if (shape.keep) [parts, shape] = this.withUnkeptGone(parts, shape, shape.keep);
    if (shape.unwanted > shape.gone) [parts, shape] = withUnwantedGone(parts, shape);
    const { key, known } = this;
    key.length = 0;
    key.add(shape.keep ? (shape.keep.end === "highest" ? 1 : -1) * (shape.keep.count + 1) : 0);
    key.add(shape.bag?.id ?? -1);
    key.add(shape.unwanted);
    key.add(shape.gone);
    for (const { faces, count, pinned } of parts) {
      key.add(faces.id);
      key.add(count);
      key.add(pinned);
    }
    const found = known.get(key);
    if (found) return found;
    this.budget.addState(STATES_IN_POOL);
    this.budget.addWork(4 + parts.length / 2);
    return known.add(key, new Pool(known.size, this, parts, shape));
  }

  private exactly({ score }: Faces, count: number): Part {
    return { faces: this.chains.linked(score, 1, undefined), count, pinned: 0 };
  }

  /** The parts of a hand come from different items, and so stay apart however alike they look. */
  private tidied(given: readonly Part[], isDrawn = false): Part[] {
    const parts: Part[] = [];
    for (const each of given) {
      const { faces, count, pinned } = each;
      if (count === 0 || faces.score === DROPPED) continue;
      const isTidy = faces.rest ? pinned < count : pinned === 0 && faces.weight === 1;
      const part = isTidy ? each : this.exactly(faces, count);
      const like = parts.findIndex((other) => other.faces === part.faces && other.pinned + part.pinned === 0);
      if (like >= 0 && !(isDrawn && isOpen(part)))
        parts[like] = { faces: part.faces, count: count + (parts[like] as Part).count, pinned: 0 };
      else {
        // There are few, and most come in order.
        let at = parts.length;
        for (; at > 0 && highestFirst(parts[at - 1] as Part, part) > 0; at--)
          parts[at] = parts[at - 1] as Part;
        parts[at] = part;
      }
    }
    return parts;
  }

  /** Once the dice that are kept are known, nothing about the others matters. */
  private withUnkeptGone(
    parts: Part[],
    shape: Shape,
    { end, count }: NonNullable<Shape["keep"]>,
  ): [Part[], Shape] {
    const whole = { ...shape, keep: null };
    if (parts.reduce((dice, part) => dice + part.count, 0) <= count) return [parts, whole];
    if ((end === "highest" ? knownIn(parts) : knownFromBelow(parts)) < count) return [parts, shape];
    let room = count;
    const kept = (end === "highest" ? parts : parts.filter((part) => !isOpen(part)).reverse()).map((part) => {
      const taken = Math.min(room, isOpen(part) ? part.pinned : part.count);
      room -= taken;
      return this.exactly(part.faces, taken);
    });
    return [this.tidied(kept), whole];
  }
}

function withUnwantedGone(parts: Part[], shape: Shape): [Part[], Shape] {
  const { keep, unwanted } = shape;
  let { gone } = shape;
  if (keep?.end === "lowest") return [parts, shape];
  for (let first; gone < unwanted && (first = parts[0]) && !isOpen(first);) {
    const taken = Math.min(first.count, unwanted - gone);
    gone += taken;
    if (taken === first.count) parts.shift();
    else parts[0] = { ...first, count: first.count - taken };
  }
  return [parts, { ...shape, gone, keep: keep && { ...keep, count: keep.count - (gone - shape.gone) } }];
}
