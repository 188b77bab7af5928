// What a printed cell says: nothing, a plain value, an entry of a catalogue, or a list of them.
import type { Word } from "../../../grammar/ast/index.js";
import { unquote } from "../../../grammar/text/lexer.js";
import {
  countedName,
  isDash,
  itemsIn,
  LIMITS,
  saysNothing as isWordForNothing,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { listed } from "../../diagnostics/entry.js";
import { looksLikeError, SPREADSHEET_ERROR } from "../../resolve/spreadsheets/apostrophes.js";
import { GridSource } from "../../resolve/spreadsheets/grid.js";
import { innermost } from "../../tree/types.js";
import { specialsInCell } from "./special-cells.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import { entriesCalled, entryOf, namesOfEntries } from "./entries.js";
import { membersOf, namesIn, refer } from "./names.js";
import { ambiguous, readPrintedScalar, unknownName, type Column, type Reading } from "./scalars.js";

const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|“[^“”]*”|«[^«»]*»)$/s;

const withoutQuotes = (word: Word): Word =>
  QUOTED.test(word.text) ? { ...word, text: unquote(word.text) } : word;

/** A spreadsheet has no need of quotes round a cell, so there they are part of its text. */
export function unquoted(word: Word): Word {
  if (!(word.span.source instanceof GridSource)) return withoutQuotes(word);
  return looksLikeError(word.text) ? { ...word, text: word.text.replace(/^'/, "") } : word;
}

/** Whether it is a book's way to say that there is no such value. A member or an entry may still be called none. */
export function saysNothing({ text }: Word, type: Type, ruleset: Ruleset): boolean {
  if (isDash(text)) return true;
  const inner = "of" in type ? type.of : type;
  return isWordForNothing(text) && inner !== type && inner.kind !== "text" && !isName(text, inner, ruleset);
}

function isName(text: string, type: Type, ruleset: Ruleset): boolean {
  if (type.kind === "member") return membersOf(type.name, ruleset).find(text).length > 0;
  return type.kind === "record" && entriesCalled(text, type.name, ruleset).length > 0;
}

/** What a dash comes to, for a type that has a value for it. */
export function nothingAs({ kind }: Type): Value | undefined {
  return kind === "optional" ? null : kind === "list" ? [] : kind === "boolean" ? false : undefined;
}

/** It keeps the whole cell's span where the file does not have the cell's very text. */
function partOf({ text, span }: Word, from: number, to: number): Word {
  const part = text.slice(from, to);
  const start = span.start + from + part.length - part.trimStart().length;
  const isAsWritten = span.end - span.start === text.length;
  return {
    text: part.trim(),
    span: isAsWritten ? { ...span, start, end: start + part.trim().length } : span,
  };
}

export function itemsOf(word: Word, isWhole?: (text: string) => boolean): Word[] {
  return itemsIn(word.text, isWhole && { isWhole }).map(({ text, start }) =>
    partOf(word, start, start + text.length),
  );
}

/** `4 x Trooper` and `Trooper x4` stand for four, unless something has that very name. */
function counted(item: Word, type: Type, ruleset: Ruleset): [Word, count: number] {
  const isCountable = (type.kind === "record" || type.kind === "member") && !isName(item.text, type, ruleset);
  const [name, count] = isCountable ? countedName(item.text) : [item.text, 1];
  const from = item.text.startsWith(name) ? 0 : item.text.length - name.length;
  return [partOf(item, from, from + name.length), count];
}

function readItem(item: Word, type: Type, column: Column, ruleset: Ruleset): Reading {
  const plain = withoutQuotes(item);
  if (plain === item || !["text", "member", "record"].includes(type.kind))
    return readPrinted(item, type, column, ruleset);
  return type.kind === "record"
    ? readEntry(plain, type.name, ruleset)
    : readPrintedScalar(plain, type, column, ruleset);
}

function readList(word: Word, of: Type, column: Column, ruleset: Ruleset): Reading {
  if (["integer", "fraction", "length"].includes(of.kind) && /\d,\d/.test(word.text))
    if (of.kind !== "integer" || /\d,\d{3}(?!\d)/.test(word.text))
      return ambiguous(
        "has a comma that could be part of a number",
        "Write decimals with a dot, and a space after each comma of the list.",
      );
  const values: (Value | undefined)[] = [];
  const bare = /^\[.*\]$/s.test(word.text) ? partOf(word, 1, word.text.length - 1) : word;
  for (const item of itemsOf(bare, (text) => isName(text, of, ruleset))) {
    const [part, count] = counted(item, of, ruleset);
    if (values.length + count > LIMITS.units) return { problem: `has more than ${LIMITS.units} items` };
    const reading = readItem(part, of, column, ruleset);
    if (!("value" in reading)) return { part, ...reading };
    for (let copy = 0; copy < count; copy++) values.push(reading.value);
  }
  return { value: values.every((value) => value !== undefined) ? values : undefined };
}

function readEntry(word: Word, record: string, ruleset: Ruleset): Reading {
  const [found, ...others] = entriesCalled(word.text, record, ruleset);
  if (!found) {
    const names = namesOfEntries(record, ruleset);
    if (!names) return { value: undefined };
    return names.length > 0
      ? unknownName(word.text, `an entry in any catalogue of ${record}`, names, ruleset)
      : {
          problem: `names an entry, but no catalogue of ${record} has any`,
          hint: `Add one, or write ${record}(...).`,
        };
  }
  if (others.length > 0) {
    const choices = [found, ...others].map(({ listing, row }) => `${listing.name}.${row.name}`);
    return ambiguous(`could be ${listed(choices, "or")}`, "Write one of those.");
  }
  const { listing, row } = found;
  refer(word, row.name, { role: "entry", owner: listing.name }, ruleset, { kind: "record", name: record });
  return { value: entryOf(listing, row, word.span, ruleset)?.value };
}

/** A constant, spelt as a book would: `Melee` for `melee`. Undefined if there is none of this type. */
function readConstant(word: Word, type: Type, { caption }: Column, ruleset: Ruleset): Reading | undefined {
  const names = namesIn("constants", () => ruleset.symbols.constants.keys(), ruleset).find(word.text);
  const [name, other] = names;
  if (name === undefined) return undefined;
  if (other !== undefined)
    return ambiguous(`could be ${listed([...names], "or")}`, "Spell it as it is declared.");
  const [value, held] = ruleset.reporter.tentatively(word.span, () =>
    fixedValue({ kind: "name", text: name, span: word.span }, type, caption, ruleset),
  );
  return held.length === 0 ? { value } : undefined;
}

export function readPrinted(word: Word, type: Type, column: Column, ruleset: Ruleset): Reading {
  if (SPREADSHEET_ERROR.test(word.text))
    return { problem: "is a spreadsheet's error", hint: "Mend the cell's formula, or type its value." };
  const nothing = saysNothing(word, type, ruleset) ? nothingAs(type) : undefined;
  if (nothing !== undefined) return { value: nothing };
  if (type.kind === "optional") return readPrinted(word, type.of, column, ruleset);
  if (innermost(type).kind === "special") return { value: specialsInCell(word, type, ruleset) };
  if (type.kind === "list") return readList(word, type.of, column, ruleset);
  if (type.kind === "record") return readEntry(unquoted(word), type.name, ruleset);
  const reading = readPrintedScalar(unquoted(word), type, column, ruleset);
  return "value" in reading || reading.isAmbiguous
    ? reading
    : (readConstant(word, type, column, ruleset) ?? reading);
}
