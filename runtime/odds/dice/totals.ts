import type { Dice } from "../../core/data/dice.js";
import type { Site } from "../../core/data/places.js";
import { type Chance, lastOutcomes } from "../../chance/chance.js";
import { chanceOf } from "../../chance/numbered-die.js";
import type { Budget } from "../graph/budget.js";
import { PoolLevels } from "./pools.js";

/** `weights[k]` is the number of ways to get `lowest + k`. */
interface Spread {
  readonly lowest: number;
  readonly weights: readonly bigint[];
}

/** What one die adds to the total: its score for a sum, 1 or 0 for a count. */
type Worth = (score: number) => number;

function ofOneDie(die: Chance, worth: Worth, site: Site, budget: Budget): Spread {
  const faces = lastOutcomes(die, site).map(({ shown, weight }) => ({
    weight,
    value: shown.setAside ? 0 : worth(shown.score),
  }));
  const values = faces.map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  budget.addWork(highest - lowest, site);
  const weights = new Array<bigint>(highest - lowest + 1).fill(0n);
  for (const { weight, value } of faces)
    weights[value - lowest] = (weights[value - lowest] as bigint) + BigInt(weight);
  return { lowest, weights };
}

/**
 * The total of `count` like dice is a power of a polynomial. J. C. P. Miller's recurrence gives each coefficient
 * from the few before it: k·a₀·cₖ = Σ (j·(count + 1) − k)·aⱼ·cₖ₋ⱼ.
 */
function power({ lowest, weights: die }: Spread, count: number, site: Site, budget: Budget): Spread {
  if (count === 1) return { lowest, weights: die };
  const degree = die.length - 1;
  const size = degree * count;
  budget.addWork(size * (degree / 8 + 1) * (1 + count / 100), site);
  const first = die[0] as bigint;
  const symmetric = die.every((weight, index) => weight === die[degree - index]);
  const weights = [first ** BigInt(count)];
  for (let k = 1; k <= size; k++) {
    let sum = 0n;
    if (symmetric && 2 * k > size) sum = weights[size - k] as bigint;
    else {
      for (let j = Math.min(k, degree); j >= 1; j--)
        sum += BigInt(j * (count + 1) - k) * (die[j] as bigint) * (weights[k - j] as bigint);
      sum /= BigInt(k) * first;
    }
    weights.push(sum);
  }
  return { lowest: lowest * count, weights };
}

function convolve(left: Spread, right: Spread, site: Site, budget: Budget): Spread {
  budget.addWork((left.weights.length * right.weights.length) / 4, site);
  const weights = new Array<bigint>(left.weights.length + right.weights.length - 1).fill(0n);
  left.weights.forEach((ours, i) =>
    right.weights.forEach((theirs, j) => (weights[i + j] = (weights[i + j] as bigint) + ours * theirs)),
  );
  return { lowest: left.lowest + right.lowest, weights };
}

type Totals = Map<number, bigint>;

function addShifted(into: Totals, from: Totals, shift: number, times: bigint): void {
  for (const [total, ways] of from) into.set(total + shift, (into.get(total + shift) ?? 0n) + ways * times);
}

/** Goes score by score, carrying the totals so far for each number of dice still unread. */
function ofKept(dice: Dice, worth: Worth, site: Site, budget: Budget): Totals {
  const pool = new PoolLevels(dice, site, budget);
  const done: Totals = new Map(pool.levels.length === 0 ? [[0, 1n]] : []);
  let open = [{ unread: pool.counts, room: pool.room, totals: new Map([[0, 1n]]) }];
  pool.levels.forEach(({ score }, level) => {
    const next = new Map<string, (typeof open)[number]>();
    for (const { unread, room, totals } of open) {
      for (const { taken, left, ways, waysAfter } of pool.splits(level, unread, room)) {
        budget.addWork(totals.size / 2, site);
        const key = left?.join() ?? "";
        if (left && !next.has(key)) next.set(key, { unread: left, room: room - taken, totals: new Map() });
        addShifted(
          left ? (next.get(key)?.totals as Totals) : done,
          totals,
          taken * worth(score),
          left ? ways : ways * waysAfter,
        );
      }
    }
    open = [...next.values()];
  });
  return done;
}

/** Every total that the dice can make, without their bonus, and the ways to make it. */
export function totalsOf(
  dice: Dice,
  worth: Worth,
  site: Site,
  budget: Budget,
): { totals: number[]; ways: bigint[] } {
  if (dice.keep) {
    const kept = ofKept(dice, worth, site, budget);
    return { totals: [...kept.keys()], ways: [...kept.values()] };
  }
  const spreads = dice.groups.map((group) =>
    power(ofOneDie(chanceOf(group), worth, site, budget), group.count, site, budget),
  );
  const { lowest, weights } =
    spreads.length === 0
      ? { lowest: 0, weights: [1n] }
      : spreads.reduce((all, spread) => convolve(all, spread, site, budget));
  const totals: number[] = [];
  weights.forEach((ways, index) => ways > 0n && totals.push(lowest + index));
  return { totals, ways: weights.filter((ways) => ways > 0n) };
}
