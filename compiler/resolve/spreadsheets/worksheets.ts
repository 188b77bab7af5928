// The checker reads only text, so a workbook comes to it as its cells in JSON. Saves carry that form.
import { isObject } from "../../../runtime/core/index.js";
import { GridSource, type FoundCell } from "./grid.js";
import { requireRoom } from "./kinds.js";

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  /** From A1. Null is a formula whose value was not saved. */
  readonly rows: readonly (readonly (string | null)[])[];
}

export interface Workbook {
  readonly format: "grognard-workbook";
  readonly version: 1;
  readonly worksheets: readonly Worksheet[];
}

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isWorksheet = (value: unknown): boolean =>
  isObject(value) &&
  typeof value["name"] === "string" &&
  isListOf(value["rows"], (row) => isListOf(row, (cell) => cell === null || typeof cell === "string"));

/** Throws an Error whose message completes "cannot be read: ...". */
export function worksheetsIn(text: string): readonly Worksheet[] {
  if (!text.startsWith('{"format":"grognard-workbook"'))
    throw new Error("a workbook's bytes must be turned into text by readWorkbook");
  const { version, worksheets } = JSON.parse(text) as Record<string, unknown>;
  if (version !== 1) throw new Error("it needs a newer Grognard");
  if (!isListOf(worksheets, isWorksheet)) throw new Error("it is damaged");
  return worksheets as Worksheet[];
}

const plain = (name: string): string => name.normalize("NFC").trim().toLowerCase();

/**
 * Those that a catalogue could mean. If it names none, that is the one with its own name, or else all that show and hold
 * something. A single column, as of notes, counts only where there is nothing wider.
 */
export function worksheetsMeant(
  all: readonly Worksheet[],
  named: string | undefined,
  catalogue: string,
): Worksheet[] {
  const called = (wanted: string): Worksheet[] => all.filter(({ name }) => plain(name) === plain(wanted));
  if (named !== undefined) return called(named);
  const shown = all.filter(({ hidden, rows }) => !hidden && rows.length > 0);
  const wide = shown.filter(({ rows }) => rows.some((row) => row.filter((cell) => cell !== "").length > 1));
  return (
    [called(catalogue.replaceAll("_", " ")).filter((each) => shown.includes(each)), wide].find(
      ({ length }) => length > 0,
    ) ?? shown
  );
}

const BAR = " | ";

/** Its text has a line for each row, for a message to quote. */
export function worksheetSource(path: string, { name, rows }: Worksheet): GridSource {
  requireRoom(rows.length, 1);
  let text = "";
  const found = rows.map((row) => {
    const cells = (row.length > 0 ? row : [""]).map((cell, column): FoundCell => {
      if (column > 0) text += BAR;
      const start = text.length;
      text += (cell ?? "=").replace(/[\r\n]/g, " ");
      return { text: cell ?? "=", start, end: text.length };
    });
    text += "\n";
    return cells;
  });
  return new GridSource(path, text, found, name);
}
