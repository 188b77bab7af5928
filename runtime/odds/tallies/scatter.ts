// Dice on the table that nobody has looked at, even to count them.
import type { Dice, DiceGroup } from "../../core/data/dice.js";
import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import { hasNoOptions } from "../../chance/dice.js";
import { lawOf, type Throw } from "../../chance/law.js";
import { DROPPED, listed, type Faces } from "../dice/faces.js";
import { keptTotal } from "../dice/kept.js";
import { possibleIn, THROWN, type Falls, type Pool, type PoolStore, type Showing } from "../dice/pool.js";
import { waysOf } from "../dice/splitting.js";
import { mixture, type Spread } from "../exact/spread.js";
import { Weights } from "../exact/weights.js";
import { raised, times, type Whole } from "../exact/whole.js";
import { jointOf, spreadOfTally } from "./joint.js";
import { NOUGHT, Tally, totalOf, Unseen, type Batch } from "./tally.js";

/** What a die adds to a total, by its score. One that is set aside is never asked about. */
export type Worth = (score: number) => number;

/** Like dice. Most are only added up, and never need their faces as a chain. */
interface Heap {
  readonly scores: readonly number[];
  readonly weights: readonly number[];
  readonly count: Tally;
  faces: Faces | undefined;
  batches: readonly Batch[] | undefined;
}

function heapOf(some: readonly Pick<Throw, "score" | "weight">[], count: Tally, faces?: Faces): Heap {
  const scores = some.map(({ score }) => score ?? DROPPED);
  return { scores, weights: some.map(({ weight }) => weight), count, faces, batches: undefined };
}

function plainHeap({ sides, each }: DiceGroup, count: Tally): Heap {
  const scores: number[] = [];
  const weights: number[] = [];
  for (let face = 1; face <= sides; face++) {
    scores.push(face + each);
    weights.push(1);
  }
  return { scores, weights, count, faces: undefined, batches: undefined };
}

const weightOf = (throws: readonly Throw[]): number => throws.reduce((all, { weight }) => all + weight, 0);

/** Exploding dice make two heaps: those that added a die, or would have but for the limit, and those that ended a chain. */
function heapsOf(group: DiceGroup, count: Tally, roll: number, site: Site, { budget }: PoolStore): Heap[] {
  budget.addWork(group.sides ** (group.digits ?? 1) / 2);
  if (hasNoOptions(group) && Number.isSafeInteger(group.sides + group.each)) return [plainHeap(group, count)];
  const { throws, mostAdded } = lawOf(group, site);
  const heap = (some: readonly Throw[], number: Tally): Heap[] =>
    some.length > 0 ? [heapOf(some, number)] : [];
  const adding = mostAdded > 0 ? throws.filter(({ addsDie }) => addsDie) : [];
  if (adding.length === 0) return heap(throws, count);
  const ending = throws.filter(({ addsDie }) => !addsDie);
  const [adds, ends] = [weightOf(adding), weightOf(ending)];
  budget.addWork(mostAdded ** 2 / 50);
  const chainsOfDice = Array.from({ length: mostAdded + 2 }, (_, added) => ({
    added,
    ended: Number(added <= mostAdded),
    ways: times(
      raised(adds, added),
      added > mostAdded ? 1 : times(ends, raised(adds + ends, mostAdded - added)),
    ),
  })).filter(({ ways }) => ways !== 0);
  const batches = count.batchesOf(
    chainsOfDice.map(({ ways }) => ways),
    roll,
  );
  const [added, ended] = [chainsOfDice.map((chain) => chain.added), chainsOfDice.map((chain) => chain.ended)];
  return [...heap(adding, totalOf(batches, added)), ...heap(ending, totalOf(batches, ended))];
}

export class Scatter extends Unseen implements Showing {
  readonly isExact = false;
  /** Which of the rolls in hand first took a total of it. After that it can no longer become a pool. */
  readBy: number | undefined;
  private counted: Pool | undefined;

  private constructor(
    private readonly heaps: readonly Heap[],
    readonly keep: Dice["keep"],
    private readonly roll: number,
    private readonly store: PoolStore,
  ) {
    super();
  }

  /** `sets` of the dice, without their bonus. */
  static of({ groups, keep }: Dice, sets: Tally, roll: number, site: Site, store: PoolStore): Scatter {
    const heaps: Heap[] = [];
    for (const group of groups)
      for (const heap of heapsOf(group, sets.times(group.count), roll, site, store)) heaps.push(heap);
    return new Scatter(heaps, keep, roll, store);
  }

  /** Undefined unless its dice are independent of one another. */
  static from({ parts, shape, store }: Pool, roll: number): Scatter | undefined {
    if (shape.bag || shape.unwanted > 0 || parts.some(({ pinned }) => pinned > 0)) return undefined;
    const heaps = parts.map(({ faces, count }) => heapOf(listed(faces), new Tally(count), faces));
    return new Scatter(heaps, shape.keep, roll, store);
  }

  get possible(): readonly number[] {
    return possibleIn(
      this.heaps.filter(({ count }) => count.high > 0).map((heap) => ({ faces: this.facesOf(heap) })),
    );
  }

  get tallies(): readonly Tally[] {
    return this.heaps.map(({ count }) => count);
  }

  get isCounted(): boolean {
    return this.heaps.every(({ count }) => count.terms.length === 0);
  }

  /** For dice that have been counted. */
  get pool(): Pool {
    return (this.counted ??= this.seen(this.tallies.map(({ fixed }) => fixed)));
  }

  /** The pools that it may be, by how many dice there are. */
  get falls(): Falls {
    const { budget } = this.store;
    const joint = jointOf(this.tallies, budget) ?? budget.refuse();
    return { pools: joint.ways.map((_, at) => this.seen(joint.valuesIn(at))), ways: joint.ways };
  }

  itemOf(score: number): Value {
    return score;
  }

  seen(counts: readonly number[]): Pool {
    const parts = this.heaps.map((heap, at) => ({
      faces: this.facesOf(heap),
      count: counts[at] as number,
      pinned: 0,
    }));
    return this.store.of(parts, { ...THROWN, keep: this.keep });
  }

  /** For dice that are all kept. */
  total(worth: Worth): Tally {
    let total = NOUGHT;
    for (const heap of this.heaps) {
      heap.batches ??= heap.count.batchesOf(heap.weights, this.roll);
      const worths: number[] = [];
      for (const score of heap.scores) worths.push(score === DROPPED ? 0 : worth(score));
      total = total.plus(totalOf(heap.batches, worths));
    }
    return total;
  }

  /** The ways to each total, for dice that nothing else depends on. */
  spread(worth: Worth): Spread {
    const { budget } = this.store;
    if (!this.keep) return spreadOfTally(this.total(worth), budget);
    if (this.isCounted) return keptTotal(this.pool, worth);
    const [{ pools, ways }, weights] = [this.falls, new Weights()];
    const { ways: factors } = weights.inProportion(
      pools.map((pool, at) => weights.of(ways[at] as Whole, waysOf(pool))),
    );
    const totals = new Map([...new Set(pools)].map((pool) => [pool, keptTotal(pool, worth)]));
    return mixture(
      pools.map((pool, at) => ({
        spread: totals.get(pool) as Spread,
        shift: 0,
        factor: factors[at] as Whole,
      })),
      budget,
    );
  }

  private facesOf(heap: Heap): Faces {
    return (heap.faces ??= this.store.chains.of(
      heap.scores.map((score, at) => ({ score, weight: heap.weights[at] as number })),
    ) as Faces);
  }
}
