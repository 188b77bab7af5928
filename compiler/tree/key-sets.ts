import { spend, type Interval, type KeySet, type Kind, type Type } from "../../runtime/core/index.js";

export const NO_KEYS: KeySet = { values: [], intervals: [] };

const lowOf = ([low]: Interval): number => low ?? -Infinity;
const highOf = ([, high]: Interval): number => high ?? Infinity;

export function between(low: number, high: number): KeySet {
  const finite = (end: number): number | null => (Number.isFinite(end) ? end : null);
  return {
    values: [],
    intervals: low <= high && low < Infinity && high > -Infinity ? [[finite(low), finite(high)]] : [],
  };
}

export function isEmpty({ values, intervals }: KeySet): boolean {
  return values.length === 0 && intervals.length === 0;
}

export function union(sets: readonly KeySet[]): KeySet {
  const intervals: Interval[] = [];
  spend(20 * sets.length);
  for (const next of sets.flatMap((set) => set.intervals).sort((a, b) => (lowOf(a) < lowOf(b) ? -1 : 1))) {
    const last = intervals.at(-1);
    if (!last || lowOf(next) > highOf(last) + 1) intervals.push(next);
    else if (highOf(next) > highOf(last)) intervals[intervals.length - 1] = [last[0], next[1]];
  }
  return { values: [...new Set(sets.flatMap((set) => set.values))], intervals };
}

export function intersect(left: KeySet, right: KeySet): KeySet {
  spend(
    30 +
      4 * left.intervals.length * right.intervals.length +
      ((left.values.length * right.values.length) >> 3),
  );
  const overlaps = left.intervals.flatMap((a) =>
    right.intervals.flatMap(
      (b) => between(Math.max(lowOf(a), lowOf(b)), Math.min(highOf(a), highOf(b))).intervals,
    ),
  );
  return { values: left.values.filter((value) => right.values.includes(value)), intervals: overlaps };
}

export function subtract(from: KeySet, taken: KeySet): KeySet {
  const outside: Interval[] = [];
  let start = -Infinity;
  for (const interval of union([taken]).intervals) {
    outside.push(...between(start, lowOf(interval) - 1).intervals);
    start = highOf(interval) + 1;
  }
  outside.push(...between(start, Infinity).intervals);
  return intersect(from, {
    values: from.values.filter((value) => !taken.values.includes(value)),
    intervals: outside,
  });
}

export const isSameSet = (one: KeySet, other: KeySet): boolean =>
  isEmpty(subtract(one, other)) && isEmpty(subtract(other, one));

/** The least number in it. */
export const lowestOf = ({ intervals: [first] }: KeySet): number => (first ? lowOf(first) : Infinity);

/** Whether two lines of a table have a value of each key in common, leaving out those that either has no set for. */
export function shareKeys(one: readonly (KeySet | undefined)[], other: typeof one): boolean {
  return one.every((set, index) => !set || !other[index] || !isEmpty(intersect(set, other[index])));
}

/** Every key that a table must answer for. Undefined for a type that cannot be a key. */
export function domainOf(type: Type, kinds: ReadonlyMap<string, Kind>): KeySet | undefined {
  switch (type.kind) {
    case "member":
      return { values: kinds.get(type.name)?.members ?? [], intervals: [] };
    case "boolean":
      return { values: [true, false], intervals: [] };
    case "integer":
      return between(type.min ?? -Infinity, type.max ?? Infinity);
    case "length":
      return between(0, Infinity);
    case "optional": {
      const inner = domainOf(type.of, kinds);
      return inner && union([inner, { values: [null], intervals: [] }]);
    }
    case "fraction":
    case "text":
    case "dice":
    case "position":
    case "base":
    case "special":
    case "record":
    case "list":
    case "nothing":
    case "unknown":
      return undefined;
  }
}
