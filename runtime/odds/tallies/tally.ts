// Whole numbers that have been rolled and not yet looked at. Hits, wounds and unsaved wounds are each a sum over the
// same attacks, so what one attack comes to is worked out first, and all of them are then one power of it.
import type { Whole } from "../exact/whole.js";

/** Beyond this, a tally is looked at instead, so that nothing in its arithmetic can overflow. */
const LARGEST = 2 ** 36;

/** Like items, such as dice, each of which falls into one of some rows. */
export interface Batch {
  readonly ways: readonly Whole[];
  /** Either a number of items, or so many for each item of another batch, by that item's row. */
  readonly count: number | readonly number[];
  readonly parent: Batch | undefined;
  readonly fewest: number;
  readonly most: number;
  /** Which of the ruling's rolls in hand began its family. */
  readonly begunBy: number;
}

/** What each item of a batch adds, by its row. */
export interface Term {
  readonly batch: Batch;
  readonly worths: readonly number[];
}

/** Anything in a slot that stands for a value which is not known yet. */
export abstract class Unseen {
  /** What must be known for it to be. */
  abstract readonly tallies: readonly Tally[];
  abstract seen(values: readonly number[]): unknown;
}

function leastOf(numbers: readonly number[]): number {
  let least = numbers[0] as number;
  for (let at = 1; at < numbers.length; at++)
    if ((numbers[at] as number) < least) least = numbers[at] as number;
  return least;
}

export function mostOf(numbers: readonly number[]): number {
  let most = numbers[0] as number;
  for (let at = 1; at < numbers.length; at++)
    if ((numbers[at] as number) > most) most = numbers[at] as number;
  return most;
}

function scaled(worths: readonly number[], factor: number, added?: readonly number[]): readonly number[] {
  if (factor === 1 && !added) return worths;
  const all: number[] = [];
  for (let row = 0; row < worths.length; row++)
    all.push((added?.[row] ?? 0) + (worths[row] as number) * factor);
  return all;
}

const NO_TERMS: readonly Term[] = [];

export class Tally extends Unseen {
  /** Bounds, which may be loose. */
  readonly low: number;
  readonly high: number;

  constructor(
    readonly fixed: number,
    readonly terms: readonly Term[] = NO_TERMS,
  ) {
    super();
    this.low = this.high = fixed;
    for (const { batch, worths } of terms) {
      const least = leastOf(worths);
      const most = mostOf(worths);
      this.low += least * (least < 0 ? batch.most : batch.fewest);
      this.high += most * (most > 0 ? batch.most : batch.fewest);
    }
  }

  get tallies(): readonly Tally[] {
    return [this];
  }

  get isModest(): boolean {
    return this.low > -LARGEST && this.high < LARGEST;
  }

  /** Whether it can be the number of items in a batch. */
  get isCount(): boolean {
    return this.fixed >= 0 && this.terms.every(({ worths }) => worths.every((worth) => worth >= 0));
  }

  seen([value]: readonly number[]): number {
    return value as number;
  }

  plus(other: Tally, factor = 1): Tally {
    if (factor === 1 && this === NOUGHT) return other;
    if (other.terms.length === 0)
      return other.fixed * factor === 0 ? this : new Tally(this.fixed + other.fixed * factor, this.terms);
    const terms = this.terms.slice();
    for (const { batch, worths } of other.terms) {
      let at = 0;
      while (at < terms.length && terms[at]?.batch !== batch) at++;
      terms[at] = {
        batch,
        worths: scaled(worths, factor, at < terms.length ? terms[at]?.worths : undefined),
      };
    }
    return new Tally(this.fixed + other.fixed * factor, terms);
  }

  times(factor: number): Tally {
    return NOUGHT.plus(this, factor);
  }

  /** That many items, in as many batches as it takes. */
  batchesOf(ways: readonly Whole[], begunBy: number): Batch[] {
    const { fixed: count } = this;
    const batches: Batch[] = [];
    for (const { batch: parent, worths } of this.terms) {
      const most = mostOf(worths) * parent.most;
      const fewest = leastOf(worths) * parent.fewest;
      if (most > 0) batches.push({ ways, count: worths, parent, fewest, most, begunBy: parent.begunBy });
    }
    if (count > 0) batches.push({ ways, count, parent: undefined, fewest: count, most: count, begunBy });
    return batches;
  }
}

export const NOUGHT = new Tally(0);

export function totalOf(batches: readonly Batch[], worths: readonly number[]): Tally {
  return new Tally(
    0,
    batches.map((batch) => ({ batch, worths })),
  );
}

/** The answer to a comparison of a tally with 0. */
export class Verdict extends Unseen {
  readonly tallies: readonly Tally[];

  constructor(
    margin: Tally,
    private readonly test: (margin: number, nought: number) => unknown,
  ) {
    super();
    this.tallies = [margin];
  }

  seen([margin]: readonly number[]): unknown {
    return this.test(margin as number, 0);
  }
}
