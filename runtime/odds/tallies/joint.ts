// The ways that tallies can come out, alone and together.
import type { Budget } from "../exact/budget.js";
import type { Alike } from "../exact/plain-sums.js";
import {
  certain,
  convolved,
  inLowestTerms,
  mixture,
  power,
  spreadOf,
  totalOfAll,
  type Spread,
} from "../exact/spread.js";
import { plus, raised, sumOf, times, type Whole } from "../exact/whole.js";
import { mostOf, NOUGHT, Tally, type Batch } from "./tally.js";

/** A power multiplies its values by its count, which has to leave a safe number. */
const MOST_CASES = 2 ** 38;

const NOTHING = certain(0);

/** A batch that bears on a tally, with those whose items come from its own. */
interface Family {
  readonly batch: Batch;
  worths: readonly number[] | undefined;
  readonly children: Family[];
}

function familyOf(batch: Batch, roots: Family[]): Family {
  const siblings = batch.parent ? familyOf(batch.parent, roots).children : roots;
  for (const family of siblings) if (family.batch === batch) return family;
  const family = { batch, worths: undefined, children: [] };
  siblings.push(family);
  return family;
}

function familiesOf({ terms }: Tally): Family[] {
  const roots: Family[] = [];
  for (const { batch, worths } of terms) familyOf(batch, roots).worths = worths;
  return roots;
}

const isSameRow = ({ worths, children }: Family, one: number, other: number): boolean =>
  worths?.[one] === worths?.[other] &&
  children.every(({ batch }) => (batch.count as number[])[one] === (batch.count as number[])[other]);

/** What one item comes to, with all that it leads to. */
function itemOf(family: Family, budget: Budget): Spread {
  const { batch, worths, children } = family;
  if (children.length === 0) return spreadOf(worths ?? [], batch.ways);
  const parts: { row: number; spread: Spread; shift: number; factor: Whole }[] = [];
  for (let row = 0; row < batch.ways.length; row++) {
    const last = parts[parts.length - 1];
    const factor = batch.ways[row] as Whole;
    if (last && isSameRow(family, last.row, row)) last.factor = plus(last.factor, factor);
    else parts.push({ row, spread: NOTHING, shift: worths?.[row] ?? 0, factor });
  }
  for (const child of children) {
    const item = itemOf(child, budget);
    const counts = child.batch.count as readonly number[];
    const total = sumOf(item.ways);
    const most = mostOf(counts);
    const powers: Spread[] = [];
    for (const part of parts) {
      const count = counts[part.row] as number;
      if (count > 0)
        part.spread = convolved(part.spread, (powers[count] ??= power(item, count, budget)), budget);
      // Every row is given the ways of the one with the most items.
      part.factor = times(part.factor, raised(total, most - count));
    }
  }
  return inLowestTerms(mixture(parts, budget));
}

export function spreadOfTally(tally: Tally, budget: Budget): Spread {
  const all: Alike[] = [];
  for (const family of familiesOf(tally))
    all.push({ item: itemOf(family, budget), count: family.batch.count as number });
  return totalOfAll(all, tally.fixed, budget);
}

/** The same number with one batch to each family, and so with close bounds. It is no longer tied to any other tally. */
export function flattened(tally: Tally, budget: Budget): Tally {
  const terms = familiesOf(tally).map((family) => {
    const { values, ways } = itemOf(family, budget);
    return { batch: { ...family.batch, ways }, worths: values };
  });
  return new Tally(tally.fixed, terms);
}

export interface Joint {
  readonly ways: readonly Whole[];
  /** What each of the tallies is, in one of the cases. */
  valuesIn(at: number): number[];
}

/** They are made the digits of one number. Undefined if that would be too large. */
export function jointOf(tallies: readonly Tally[], budget: Budget): Joint | undefined {
  let [whole, place] = [NOUGHT, 1];
  const digits = tallies.map((tally) => {
    const digit = { place, base: tally.high - tally.low + 1, low: tally.low };
    whole = whole.plus(new Tally(tally.fixed - tally.low, tally.terms), place);
    place *= digit.base;
    return digit;
  });
  if (place > MOST_CASES) return undefined;
  const { values, ways } = spreadOfTally(whole, budget);
  return {
    ways,
    valuesIn: (at) =>
      digits.map((digit) => (Math.floor((values[at] as number) / digit.place) % digit.base) + digit.low),
  };
}

/** The rolls that began the families behind each set of tallies that has none in common with the rest. */
export function independentSets(tallies: readonly Tally[]): number[][] {
  let sets: number[][] = [];
  for (const { terms } of tallies) {
    const rolls = terms.map(({ batch }) => batch.begunBy);
    const tied = sets.filter((set) => set.some((roll) => rolls.includes(roll)));
    if (rolls.length > 0) sets = [...sets.filter((set) => !tied.includes(set)), [...rolls, ...tied.flat()]];
  }
  return sets;
}
