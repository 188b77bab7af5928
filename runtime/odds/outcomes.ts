import { named, type Schema, type Type } from "../core/data/types.js";
import type { Fraction } from "../core/data/value.js";
import { compareFractions } from "../core/primitives/fractions.js";

export function isNumeric(value: unknown): value is number | Fraction {
  return Number.isSafeInteger(value) || (typeof value === "string" && /^-?\d+(\/\d+)?$/.test(value));
}

/** Numbers upward, members as their kind lists them, and lists and records part by part. */
export function outcomeOrder(
  { kinds }: Schema,
  values: readonly unknown[],
  type?: Type,
): (left: unknown, right: unknown) => number {
  if (values.every((value) => typeof value === "number"))
    return (left, right) => (left as number) - (right as number);
  if (type?.kind === "member") {
    const { members } = named(kinds, type.name);
    return (left, right) => members.indexOf(left as string) - members.indexOf(right as string);
  }
  const words = values
    .flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : value))
    .filter((value) => typeof value === "string");
  const fits = (members: readonly string[]): number => words.filter((word) => members.includes(word)).length;
  // A name may be in several kinds, so the kind that explains most of the outcomes goes first.
  const likely = words.length === 0 ? kinds : kinds.toSorted((a, b) => fits(b.members) - fits(a.members));
  const compare = (left: unknown, right: unknown, depth: number): number => {
    if (left === right || depth > 4) return 0;
    if (typeof left === "number" && typeof right === "number") return left - right;
    if (left === null || right === null) return left === null ? -1 : 1;
    if (typeof left === "object" && typeof right === "object") {
      const [ours, theirs] = [Object.values(left), Object.values(right)];
      return (
        ours
          .slice(0, theirs.length)
          .reduce<number>((order, part, index) => order || compare(part, theirs[index], depth + 1), 0) ||
        ours.length - theirs.length
      );
    }
    const [a, b] = [left, right].map(String) as [string, string];
    if (isNumeric(a) && isNumeric(b)) return compareFractions(a, b);
    const members = likely.find((kind) => kind.members.includes(a) && kind.members.includes(b))?.members;
    return members ? members.indexOf(a) - members.indexOf(b) : a < b ? -1 : 1;
  };
  return (left, right) => compare(left, right, 0);
}
