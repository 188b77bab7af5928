// The keys of tables that are rolled on with percentile dice, or with d6s as digits.
import type { KeySet } from "../../../runtime/core/index.js";
import { between, union } from "../../tree/key-sets.js";

/** A heading with 100 for each 00 that stands alone or ends a range. Undefined unless the key ends at 100 and has no 0. */
export function withNoughtsAsTop(heading: string, { intervals: [range] }: KeySet): string | undefined {
  const [low, high] = range ?? [];
  if ((low ?? 0) < 1 || !/^100+$/.test(String(high))) return undefined;
  const noughts = new RegExp(
    String.raw`(?<=^|, |[1-9]\d* ?(?:[-–—−]|\.\.|to|à) ?)${String(high).slice(1)}(?=$|,)`,
    "g",
  );
  const text = heading.replace(noughts, String(high));
  return text === heading ? undefined : text;
}

/** For a key of 11..66 or 111..666, the numbers that d6s can show. Any other is left as it is. */
export function shownAsDigits(domain: KeySet): KeySet {
  const [low, high] = domain.intervals[0] ?? [];
  if (!(low === 11 && high === 66) && !(low === 111 && high === 666)) return domain;
  const faces = [1, 2, 3, 4, 5, 6];
  const tens = low === 11 ? faces : faces.flatMap((first) => faces.map((second) => 10 * first + second));
  return { ...union(tens.map((ten) => between(10 * ten + 1, 10 * ten + 6))), values: domain.values };
}
