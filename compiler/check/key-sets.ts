import { showLength, spend, type Interval, type KeySet, type Type } from "../../runtime/core/index.js";
import { listed } from "../diagnostics/entry.js";
import type { Ruleset } from "./ruleset.js";
import { withoutNone } from "./types.js";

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

/** Every key that a table must answer for. Undefined for a type that cannot be a key. */
export function domainOf(type: Type, ruleset: Ruleset): KeySet | undefined {
  switch (type.kind) {
    case "member":
      return { values: ruleset.kinds.get(type.name)?.members ?? [], intervals: [] };
    case "boolean":
      return { values: [true, false], intervals: [] };
    case "integer":
      return between(type.min ?? -Infinity, type.max ?? Infinity);
    case "length":
      return between(0, Infinity);
    case "optional": {
      const inner = domainOf(type.of, ruleset);
      return inner && union([inner, { values: [null], intervals: [] }]);
    }
    default:
      return undefined;
  }
}

/** One stretch of keys, as it reads in a sentence and as it would be written in a cell. */
export interface KeyText {
  readonly prose: string;
  readonly cell: string;
}

function wholeText([low, high]: Interval): KeyText {
  if (low === null)
    return high === null
      ? { prose: "any size", cell: "any" }
      : { prose: `${high} or less`, cell: `<= ${high}` };
  if (high === null) return { prose: `${low} or more`, cell: `${low}+` };
  return low === high
    ? { prose: `${low}`, cell: `${low}` }
    : { prose: `${low} to ${high}`, cell: `${low}..${high}` };
}

/** An end one micrometre off a round figure came from "over" or "under". */
function lengthText([low, high]: Interval, ruleset: Ruleset): KeyText {
  const show = (length: number): string => showLength(length, ruleset.lengthUnits);
  const from =
    low === null || (low === 0 && high !== null)
      ? ""
      : low % 2 === 1
        ? `over ${show(low - 1)}`
        : `at least ${show(low)}`;
  const to = high === null ? "" : high % 2 === 1 ? `under ${show(high + 1)}` : `up to ${show(high)}`;
  const cell = low === high && low !== null ? show(low) : `${from} ${to}`.trim() || "any";
  return { prose: low === high ? `exactly ${cell}` : cell.replace(/(?<=.) (under|up to)/, " and $1"), cell };
}

export function keyTexts({ values, intervals }: KeySet, type: Type, ruleset: Ruleset): KeyText[] {
  const names = values.map((value) => String(value ?? "none"));
  const stretches = intervals.map((interval) =>
    withoutNone(type).kind === "length" ? lengthText(interval, ruleset) : wholeText(interval),
  );
  return names.length === 0
    ? stretches
    : [{ prose: listed(names, "or"), cell: names.join(", ") }, ...stretches];
}
