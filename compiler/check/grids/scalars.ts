// One plain value, as a book or a spreadsheet prints it.
import type { Word } from "../../../grammar/ast/index.js";
import { isUnusual } from "../../../runtime/chance/index.js";
import { expectation, readScalar } from "../../../runtime/codec/index.js";
import {
  asTyped,
  fillIn,
  parseLength,
  plainSigns,
  STANDARD_UNITS,
  type Dice,
  type LengthUnit,
  type Schema,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { diceAdvice } from "../../diagnostics/dice-hints.js";
import { listed, withArticle } from "../../diagnostics/entry.js";
import type { Ruleset } from "../state/ruleset.js";
import { warnOfDigitDice } from "../types/digit-dice.js";
import { lengthUnit } from "../types/measures.js";
import { diceNamedIn, referToDice } from "./dice-cells.js";
import { membersOf, namesIn, nearest, refer } from "./names.js";

/** `problem` completes a sentence about the text. */
export interface Misreading {
  readonly problem: string;
  readonly hint?: string | undefined;
  readonly suggestion?: string | undefined;
  readonly isAmbiguous?: boolean;
  /** The item of a list that it is about. */
  readonly part?: Word;
}

/** A value that is undefined cannot be had, for a reason that has been reported elsewhere. */
export type Reading = { readonly value: Value | undefined; readonly unit?: LengthUnit } | Misreading;

/** What a cell's column says of it. */
export interface Column {
  readonly caption: string;
  /** What the caption has in brackets. In `Range (cm)` it is the unit of numbers that have none. */
  readonly unit?: string | undefined;
  /** Where some cells are ticked, an x may be a cross. */
  readonly hasTicks?: boolean;
}

export const TICK = /^[✓✔☑✅√]\ufe0f?$/u;
const MONTH = "(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nil]|a[uo][gûu]|sep|oct|nov|d[eé]c)\\p{L}*\\.?";
const DATE = new RegExp(
  String.raw`^(?:\d{4}-\d\d-\d\d(?:[T ].*)?|\d\d?([-/.])\d\d?\1(?:\d\d){1,2}(?: .*)?|\d\d?[-/ ]${MONTH}(?:[-/ ]\d+)?|${MONTH}[-/ ]\d+(?:,? \d{4})?)$`,
  "iu",
);
/** A comma or a dot before just three digits may part thousands or decimals. */
const THOUSANDS = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,])/;
const SPACED_THOUSANDS = /(?<![\d.,/])[1-9]\d{0,2}(?:[ '’]\d{3})+(?![\d/])/;
/** A spreadsheet saves a number as it shows it, which may be 1.5E+01. */
const SCIENTIFIC = /^[-+]?\d(?:[.,]\d+)?E[-+]\d\d$/i;
const MOST_LISTED = 12;
const CONSTANT_EXAMPLES: Partial<Record<Type["kind"], string>> = {
  integer: "1",
  fraction: "1/2",
  length: '1"',
  dice: "d6",
};

const NO_SCHEMA: Schema = { kinds: [], records: [], units: [], words: [] };

/** An East Asian keyboard types wide digits and signs. */
const narrowed = (text: string): string => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

export const ambiguous = (problem: string, hint: string): Misreading => ({
  problem,
  hint,
  isAmbiguous: true,
});

export function unknownName(
  text: string,
  what: string,
  names: readonly string[],
  ruleset: Ruleset,
): Misreading {
  const hint = names.length > 0 && names.length <= MOST_LISTED ? `Write ${listed(names, "or")}.` : undefined;
  return { problem: `is not ${what}`, suggestion: nearest(text, names, ruleset), hint };
}

function readMember(word: Word, kind: string, ruleset: Ruleset): Reading {
  const members = membersOf(kind, ruleset);
  const [value, ...others] = members.find(word.text);
  if (value === undefined) return unknownName(word.text, withArticle(kind), members.names, ruleset);
  if (others.length > 0)
    return ambiguous(`could be ${listed([value, ...others], "or")}`, "Spell it as it is declared.");
  refer(word, value, { role: "member", owner: kind }, ruleset, { kind: "member", name: kind });
  return { value };
}

/** A measure of the ruleset's, or any unit that people type. */
function unitSpelt(text: string, { span }: Word, ruleset: Ruleset): LengthUnit | undefined {
  const [measure] = namesIn("measures", () => ruleset.symbols.measures.keys(), ruleset).find(text);
  if (measure !== undefined) return lengthUnit({ text: measure, span }, ruleset);
  const size = /^[\p{L}"”“″'’′.]+$/u.test(text) ? parseLength(`1 ${text}`, []) : undefined;
  if (!size) return undefined;
  return STANDARD_UNITS.find(({ micrometres }) => micrometres === size) ?? { name: "ft", micrometres: size };
}

function readLength(
  text: string,
  word: Word,
  { unit: headed }: Column,
  ruleset: Ruleset,
): Reading | undefined {
  const [, amount = "", own] = /^([-+]?[\d.,/ ]*\d) ?(\D.*)?$/.exec(text) ?? [];
  const spelt = own ?? (headed !== undefined && unitSpelt(headed, word, ruleset) ? headed : undefined);
  if (amount === "") return undefined;
  if (spelt === undefined) {
    if (parseLength(amount, []) === 0) return { value: 0 };
    return ambiguous(
      "has no unit",
      `Write ${amount}" or ${amount} cm, or put the unit in the header, in brackets.`,
    );
  }
  const unit = unitSpelt(spelt, word, ruleset);
  const value = unit && parseLength(`${amount} u`, [{ ...unit, name: "u" }]);
  if (!unit || value === undefined) return undefined;
  // Feet are read, but are no unit that a ruleset shows its lengths in.
  return unit.name !== "ft" || ruleset.symbols.measures.has("ft") ? { value, unit } : { value };
}

function readNumber(
  printed: string,
  word: Word,
  type: Type,
  column: Column,
  ruleset: Ruleset,
): Reading | undefined {
  if (DATE.test(printed))
    return ambiguous(
      "is a date, which a spreadsheet makes of 1/2 or 1-2",
      "Format the column as text, and type the cell again.",
    );
  const text = SCIENTIFIC.test(printed)
    ? Number(printed.replace(",", ".")).toLocaleString("en", {
        useGrouping: false,
        maximumSignificantDigits: 15,
      })
    : printed.replace(SPACED_THOUSANDS, (digits) => digits.replace(/\D/g, ""));
  const [, units, mark, decimals] = THOUSANDS.exec(text) ?? [];
  if (mark === "," || (mark === "." && type.kind === "integer")) {
    const [whole, decimal] = [`${units}${decimals}`, Number(`${units}.${decimals}`)];
    return ambiguous(
      `could mean ${whole} or ${decimal}`,
      `Write ${whole}${type.kind === "integer" && !Number.isInteger(decimal) ? "" : ` or ${decimal}`}.`,
    );
  }
  if (type.kind === "length") return readLength(text, word, column, ruleset);
  if (type.kind === "fraction" && column.unit === "%" && /^\d+(?:[.,]\d+)?$/.test(text) && /[1-9]/.test(text))
    return ambiguous(
      `could mean ${text} or ${text}%`,
      "Write the % in the cell, or take it out of the header.",
    );
  const schema = type.kind === "dice" ? { ...NO_SCHEMA, dice: diceNamedIn(word, ruleset) } : NO_SCHEMA;
  const value = readScalar(text, type, schema) ?? readScalar(text.replace(/^\+/, ""), type, NO_SCHEMA);
  for (const group of type.kind === "dice" && value !== undefined ? (value as Dice).groups : []) {
    if (!group.own) warnOfDigitDice(group.sides, word.span, ruleset);
    if (isUnusual(group)) ruleset.hasUnusualDice = true;
  }
  return value === undefined ? undefined : { value };
}

function readTruth(text: string, { hasTicks }: Column): Reading {
  if (hasTicks && /^x$/i.test(text)) return ambiguous("could be a tick or a cross", "Write yes or no.");
  const value = readScalar(text, { kind: "boolean" }, NO_SCHEMA);
  return value === undefined ? { problem: "is not yes or no" } : { value };
}

function readFigure(word: Word, type: Type, column: Column, ruleset: Ruleset): Reading {
  // An apostrophe or ="..." keeps a spreadsheet from taking the cell for a formula or a date.
  const text = plainSigns(narrowed(word.text).replace(/^="(.*)"$|^'(?=[-+−\d])/, "$1"));
  if (type.kind === "boolean") return readTruth(text, column);
  const isNumber = ["integer", "fraction", "length", "dice"].includes(type.kind);
  const reading = isNumber ? readNumber(text, word, type, column, ruleset) : undefined;
  const value = isNumber ? undefined : readScalar(text, type, NO_SCHEMA);
  if (reading ?? value !== undefined) return reading ?? { value };
  const wanted = fillIn(expectation(type, NO_SCHEMA)).replace(/"([^"]*)"/g, "$1");
  const example = CONSTANT_EXAMPLES[type.kind];
  const isWord = example !== undefined && /^\p{L}[\p{L} _-]+$/u.test(text);
  const constant = `constant ${asTyped(text.replaceAll("-", " "))} = ${example}`;
  return {
    problem: `is not ${wanted}`,
    hint:
      (type.kind === "dice" ? diceAdvice(text) : undefined) ??
      (isWord ? `If the word stands for a value, declare it, as in  ${constant}` : undefined),
  };
}

/** For any type but a list, a record or an optional one. */
export function readPrintedScalar(word: Word, type: Type, column: Column, ruleset: Ruleset): Reading {
  if (type.kind === "unknown") return { value: undefined };
  if (type.kind === "member") return readMember(word, type.name, ruleset);
  if (type.kind === "text") return (ruleset.displayed.add(word.text), { value: word.text });
  // A long column has few different figures.
  const columns = ruleset.memo("figures", () => new Map<Column, Map<string, Reading>>());
  const known = columns.get(column) ?? new Map<string, Reading>();
  const reading = known.get(word.text) ?? readFigure(word, type, column, ruleset);
  columns.set(column, known.set(word.text, reading));
  if ("value" in reading && type.kind === "dice") referToDice(word, ruleset);
  if ("value" in reading && reading.unit) ruleset.countUse(reading.unit, reading.value === 0 ? 0 : 1);
  return reading;
}
