// The ways to get each whole number: a polynomial, in which adding two independent numbers is a product.
import { TERMS_BETWEEN_REPORTS, type Budget } from "./budget.js";
import { plainSum, type Alike } from "./plain-sums.js";
import { longOf, plus, raised, reduced, smallGcd, sumOf, times, wholeOf, type Whole } from "./whole.js";

type Spending = Pick<Budget, "addWork"> & Partial<Pick<Budget, "report">>;

/** The values go upward, and each has at least one way. */
export interface Spread {
  readonly values: readonly number[];
  readonly ways: readonly Whole[];
}

/** How many products of plain numbers make one piece of work. */
const PRODUCTS_IN_WORK = 8;
const PLAIN_PRODUCT_WORK = 0.5 / PRODUCTS_IN_WORK;
/** Past so many totals, adding one item at a time costs more than the recurrence, which has to use long numbers. */
const MOST_ADDED_IN_TURN = 200;
/** Up to this many places to each term, a list with gaps is quicker than a Map. */
const SPARSEST = 8;

export const certain = (value: number): Spread => ({ values: [value], ways: [1] });

const lowestOf = ({ values }: Spread): number => values[0] as number;
const highestOf = ({ values }: Spread): number => values[values.length - 1] as number;

function withoutGaps(dense: readonly Whole[], lowest: number): Spread {
  const values: number[] = [];
  for (let at = 0; at < dense.length; at++) if (dense[at] !== 0) values.push(lowest + at);
  return { values, ways: values.length === dense.length ? dense : dense.filter((ways) => ways !== 0) };
}

/** Gathers the ways to values that come in any order. */
class Gathering {
  private readonly dense: Whole[] | undefined;
  private readonly sparse: Map<number, Whole> | undefined;

  constructor(
    private readonly lowest: number,
    highest: number,
    terms: number,
  ) {
    if (highest - lowest > terms * SPARSEST) this.sparse = new Map();
    else {
      this.dense = [];
      for (let value = lowest; value <= highest; value++) this.dense.push(0);
    }
  }

  add(value: number, ways: Whole): void {
    const { dense, sparse, lowest } = this;
    if (dense) dense[value - lowest] = plus(dense[value - lowest] as Whole, ways);
    else sparse?.set(value, plus(sparse.get(value) ?? 0, ways));
  }

  addAll({ values, ways }: Spread, shift: number, factor: Whole): void {
    const { dense } = this;
    if (dense && typeof factor === "bigint") {
      // No sum of these can be small again, so none is checked.
      for (let at = 0; at < values.length; at++) {
        const place = (values[at] as number) + shift - this.lowest;
        const more = ways[at] === 1 ? factor : factor * longOf(ways[at] as Whole);
        dense[place] = dense[place] === 0 ? more : longOf(dense[place] as Whole) + more;
      }
    } else
      for (let at = 0; at < values.length; at++)
        this.add((values[at] as number) + shift, times(ways[at] as Whole, factor));
  }

  get spread(): Spread {
    const { dense, sparse, lowest } = this;
    if (dense) return withoutGaps(dense, lowest);
    const values = [...(sparse?.keys() ?? [])].sort((a, b) => a - b);
    return { values, ways: values.map((value) => sparse?.get(value) as Whole) };
  }
}

/** It is moved along by its `shift`, and its ways are multiplied by its `factor`. */
export interface Shifted {
  readonly spread: Spread;
  readonly shift: number;
  readonly factor: Whole;
}

export function mixture(parts: readonly Shifted[], budget: Spending): Spread {
  let lowest = Infinity;
  let highest = -Infinity;
  let terms = 0;
  for (const { spread, shift } of parts) {
    lowest = Math.min(lowest, lowestOf(spread) + shift);
    highest = Math.max(highest, highestOf(spread) + shift);
    terms += spread.values.length;
  }
  budget.addWork(terms / 2);
  const all = new Gathering(lowest, highest, terms);
  for (const { spread, shift, factor } of parts) all.addAll(spread, shift, factor);
  return all.spread;
}

/** The values may come in any order, and more than once. */
export function spreadOf(values: readonly number[], ways: readonly Whole[]): Spread {
  let lowest = values[0] as number;
  let highest = lowest;
  let goesUpward = true;
  for (let at = 1; at < values.length; at++) {
    const value = values[at] as number;
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
    else goesUpward = false;
  }
  if (goesUpward && !ways.includes(0)) return inLowestTerms({ values, ways });
  const all = new Gathering(lowest, highest, values.length);
  all.addAll({ values, ways }, 0, 1);
  return inLowestTerms(all.spread);
}

export const inLowestTerms = ({ values, ways }: Spread): Spread => ({ values, ways: reduced(ways) });

function shifted(spread: Spread, by: number): Spread {
  if (by === 0) return spread;
  const values: number[] = [];
  for (const value of spread.values) values.push(value + by);
  return { values, ways: spread.ways };
}

function wordsOf(total: Whole): number {
  return (typeof total === "number" ? Math.log2(total) : 4 * total.toString(16).length) / 64;
}

/** The work in a product of two long numbers of so many words, and in adding it to others. */
function productWork(ours: number, theirs: number): number {
  return (2 + (ours + theirs + ours * theirs) / 12) / PRODUCTS_IN_WORK;
}

export function convolved(left: Spread, right: Spread, budget: Spending): Spread {
  if (left.values.length === 1 && left.ways[0] === 1) return shifted(right, lowestOf(left));
  const terms = left.values.length * right.values.length;
  const lowest = lowestOf(left) + lowestOf(right);
  const highest = highestOf(left) + highestOf(right);
  const ours = sumOf(left.ways);
  const theirs = sumOf(right.ways);
  const isPlain = typeof times(ours, theirs) === "number";
  budget.addWork(terms * (isPlain ? PLAIN_PRODUCT_WORK : productWork(wordsOf(ours), wordsOf(theirs))));
  if (isPlain && highest - lowest <= terms * SPARSEST)
    return plainSum(
      [
        { item: left, count: 1 },
        { item: right, count: 1 },
      ],
      highest - lowest + 1,
      0,
    );
  const all = new Gathering(lowest, highest, terms);
  for (let at = 0; at < left.values.length; at++) {
    if ((at + 1) % TERMS_BETWEEN_REPORTS === 0) budget.report?.();
    all.addAll(right, left.values[at] as number, left.ways[at] as Whole);
  }
  return all.spread;
}

/** No more totals than there are places for, nor than there are ways to share the items among the steps. */
function mostTotals(steps: readonly number[], count: number): number {
  const places = ((steps.at(-1) as number) * count) / steps.reduce(smallGcd) + 1;
  let shares = 1;
  for (let step = 1; step <= steps.length && shares < places; step++) shares *= (count + step) / step;
  return Math.min(places, shares);
}

function isSymmetric({ values, ways }: Spread): boolean {
  const last = values.length - 1;
  const ends = (values[0] as number) + (values[last] as number);
  return values.every(
    (value, at) => value + (values[last - at] as number) === ends && ways[at] === ways[last - at],
  );
}

/** Undefined unless the totals are few, and their ways fit a plain number. */
function smallSum(all: readonly Alike[], shift: number, budget: Spending): Spread | undefined {
  let places = 1;
  let terms = 0;
  let ways = 1;
  for (const { item, count } of all) {
    const each = Number(sumOf(item.ways));
    if (count > MOST_ADDED_IN_TURN) return undefined;
    for (let left = count; left > 0; left--) ways *= each;
    places += (highestOf(item) - lowestOf(item)) * count;
    terms += item.values.length * count;
  }
  if (places > MOST_ADDED_IN_TURN || ways > Number.MAX_SAFE_INTEGER) return undefined;
  budget.addWork(((places * terms) / 4) * PLAIN_PRODUCT_WORK);
  return plainSum(all, places, shift);
}

/** The total of `count` like items. */
export function power(item: Spread, count: number, budget: Spending): Spread {
  if (count === 0) return certain(0);
  if (count === 1) return item;
  if (item.values.length === 1)
    return { values: [lowestOf(item) * count], ways: [raised(item.ways[0] as Whole, count)] };
  return (
    smallSum([{ item, count }], 0, budget) ??
    (count === 2 ? convolved(item, item, budget) : byRecurrence(item, count, budget))
  );
}

/** The total of several sorts of item, each of which has at least one, and of a fixed number. */
export function totalOfAll(all: readonly Alike[], fixed: number, budget: Spending): Spread {
  return (
    smallSum(all, fixed, budget) ??
    all.reduce((so, { item, count }) => convolved(so, power(item, count, budget), budget), certain(fixed))
  );
}

/**
 * J. C. P. Miller's recurrence gives each coefficient of a power from a few before it:
 * k·a₀·cₖ = Σ (j·(count + 1) − k)·aⱼ·cₖ₋ⱼ. Each j keeps a place in the totals so far, so that gaps cost nothing.
 */
function byRecurrence(item: Spread, count: number, budget: Spending): Spread {
  const lowest = lowestOf(item);
  const first = item.ways[0] as Whole;
  const steps = item.values.slice(1).map((value) => value - lowest);
  const top = (highestOf(item) - lowest) * count;
  const mirrors = isSymmetric(item);
  const words = wordsOf(sumOf(item.ways));
  const terms = (mostTotals(steps, count) * (steps.length + 2)) / (mirrors ? 2 : 1);
  budget.addWork(terms * productWork(words * count, words));
  const totals = [0];
  const found = [BigInt(first) ** BigInt(count)];
  const places = steps.map(() => 0);
  for (;;) {
    let total = Infinity;
    for (let j = 0; j < steps.length; j++)
      if ((places[j] as number) < totals.length)
        total = Math.min(total, (totals[places[j] as number] as number) + (steps[j] as number));
    if (total > (mirrors ? top / 2 : top)) break;
    let sum = 0n;
    for (let j = 0; j < steps.length; j++) {
      const step = steps[j] as number;
      const place = places[j] as number;
      if (place === totals.length || totals[place] !== total - step) continue;
      places[j] = place + 1;
      sum += longOf(times(step * (count + 1) - total, item.ways[j + 1] as Whole)) * (found[place] as bigint);
    }
    if (sum === 0n) continue;
    if (totals.push(total) % TERMS_BETWEEN_REPORTS === 0) budget.report?.();
    found.push(sum / longOf(times(total, first)));
  }
  const ways = found.map(wholeOf);
  for (let at = mirrors ? totals.length - 1 : -1; at >= 0; at--) {
    if (2 * (totals[at] as number) === top) continue;
    totals.push(top - (totals[at] as number));
    ways.push(ways[at] as Whole);
  }
  return shifted({ values: totals, ways }, lowest * count);
}
