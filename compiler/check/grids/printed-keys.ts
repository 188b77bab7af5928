// A table's key cell as a book prints it: `Light Infantry, Skirmishers`, `Up to 1½"`, `6 or more`.
import type { Word } from "../../../grammar/ast/index.js";
import { plainSigns, type KeySet, type Type } from "../../../runtime/core/index.js";
import { between, union } from "../../tree/key-sets.js";
import { widened, withoutNone } from "../../tree/types.js";
import type { Ruleset } from "../state/ruleset.js";
import { readPrintedScalar, type Column, type Misreading } from "./scalars.js";
import { itemsOf, readPrinted, saysNothing } from "./values.js";

type Keys = { readonly value: KeySet | undefined } | Misreading;

/** `over` and `under` are ends that are left out. */
const STRETCHES = [
  /^(?:up to|at most|<=|≤|jusqu['’]à|au plus) ?(?<high>.+)$/i,
  /^(?<high>.+) (?:or (?:less|fewer|lower|under)|ou moins)$/i,
  /^(?:under|below|less than|<|moins de) ?(?<under>.+)$/i,
  /^(?:at least|>=|≥|au moins) ?(?<low>.+)$/i,
  /^(?:over|above|more than|>|plus de) ?(?<over>.+?)(?:,? (?:up to|to|jusqu['’]à) (?<high>.+))?$/i,
  /^(?<low>.+?) ?(?:\+|(?:or|and) (?:more|higher|over|above)|(?:ou|et) plus)$/i,
  /^(?<low>[-+]?\d[^-]*?) ?(?:-|\.\.| to | à ) ?(?<high>[-+]?\d.*)$/i,
  /^(?<low>(?<high>.+))$/,
];

function readStretch(word: Word, type: Type, column: Column, ruleset: Ruleset): Keys {
  const whole = readPrintedScalar(word, type, column, ruleset);
  if ("problem" in whole && whole.problem.startsWith("is a date")) return whole;
  const text = plainSigns(word.text);
  const ends = STRETCHES.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  // In 1-4" the unit is written once, for both ends.
  const unit = /\d ?([^\d.,/ ]+)$/.exec(ends["high"] ?? "")?.[1] ?? column.unit;
  const limits = [-Infinity, Infinity];
  for (const [end, side, inward] of [
    ["low", 0, 0],
    ["over", 0, 1],
    ["high", 1, 0],
    ["under", 1, -1],
  ] as const) {
    const written = ends[end];
    if (written === undefined) continue;
    const reading = readPrintedScalar({ ...word, text: written }, type, { ...column, unit }, ruleset);
    if (!("value" in reading)) return reading;
    limits[side] = (reading.value as number) + inward;
  }
  const [low = 0, high = 0] = limits;
  return low <= high ? { value: between(low, high) } : { problem: "runs from high to low" };
}

export function printedKeys(word: Word, type: Type, column: Column, ruleset: Ruleset): Keys {
  const inner = widened(withoutNone(type));
  const isNumber = inner.kind === "integer" || inner.kind === "length";
  const sets: KeySet[] = [];
  // Between two digits, a comma is a decimal one.
  for (const item of isNumber && /\d,\d|, (up )?to /i.test(word.text) ? [word] : itemsOf(word)) {
    const isStretch = isNumber && !saysNothing(item, type, ruleset);
    const reading = isStretch
      ? readStretch(item, inner, column, ruleset)
      : readPrinted(item, type, column, ruleset);
    if (!("value" in reading)) return { part: item, ...reading };
    if (reading.value === undefined) return { value: undefined };
    sets.push(isStretch ? (reading.value as KeySet) : { values: [reading.value as string], intervals: [] });
  }
  return sets.length > 0 ? { value: union(sets) } : { problem: "names no key" };
}
