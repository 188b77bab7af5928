// The cells of a table that hold values.
import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import {
  isObject,
  type Citation,
  type RecordValue,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { listed } from "../../diagnostics/entry.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import { fieldsOf } from "../types/records.js";
import { readCaption } from "./captions.js";
import { codeOrPrinted, wordOf, type Place } from "./cells.js";
import { refer } from "./names.js";
import type { Misreading } from "./scalars.js";
import { citedIn, completed, hasDefault, unfilled } from "./rows.js";
import { nothingAs, readPrinted, saysNothing } from "./values.js";

export function isReadable(cell: ast.Cell, ruleset: Ruleset): boolean {
  if (/^[-−–—]?$/.test(textOf(cell.span).trim())) {
    ruleset.report("table-shape", cell.span, {
      problem: "This cell has no value.",
      hint: "Write its value, or n/a if it is not allowed.",
    });
  } else if (cell.problem) ruleset.reporter.syntax(cell.problem);
  return cell.patterns.length > 0;
}

function codeValue(cell: ast.Cell, type: Type, what: string, ruleset: Ruleset): Value | undefined {
  if (!isReadable(cell, ruleset)) return undefined;
  // A score such as 4+ is written as the sheet prints it.
  const nodes = cell.patterns.map((pattern) =>
    pattern.kind === "value"
      ? pattern.value
      : /\+$/.test(textOf(pattern.span))
        ? pattern.low?.value
        : undefined,
  );
  const [first] = nodes;
  if (!first || !nodes.every((node) => node !== undefined) || (nodes.length > 1 && type.kind !== "list")) {
    return void ruleset.report("table-shape", cell.span, {
      problem: "This cell must hold one value.",
      hint: "Ranges and lists of members belong in the key cells.",
    });
  }
  const bare =
    type.kind === "list" &&
    (nodes.length > 1 || first.kind !== "list") &&
    !(first.kind === "name" && ruleset.symbols.constants.has(first.text));
  return fixedValue(bare ? { kind: "list", items: nodes, span: cell.span } : first, type, what, ruleset);
}

export function cellValue(cell: ast.Cell, type: Type, place: Place, ruleset: Ruleset): Value | undefined {
  const asCode = (): Value | undefined => codeValue(cell, type, "A cell", ruleset);
  // Where a dash has no value to stand for, only the author can say what it means.
  if (/^[-−–—]$/.test(wordOf(cell).text) && nothingAs(type) === undefined) return asCode();
  return codeOrPrinted(cell, place, ruleset, asCode, (word) =>
    readPrinted(word, type, place.column, ruleset),
  );
}

/** What each record in a table was given, so that an amendment can work its defaults out again. */
const givenTo = new WeakMap<object, RecordValue>();

function completedRow(
  record: string,
  given: RecordValue,
  { span }: ast.Node,
  ruleset: Ruleset,
): Value | undefined {
  const value = completed(record, given, span, ruleset)?.value;
  if (value) givenTo.set(value, given);
  return value;
}

/** A record of a table with some of its fields changed. */
export function amendedRow(
  record: string,
  row: Value | undefined,
  changes: RecordValue,
  at: ast.Node,
  ruleset: Ruleset,
): Value {
  const given = { ...(isObject(row) && (givenTo.get(row) ?? row)), ...changes };
  return completedRow(record, given, at, ruleset) ?? given;
}

export interface RecordReader {
  value(cells: readonly ast.Cell[], row: string): Value | undefined;
  /** Those of the Source and Assumed columns. */
  citations(cells: readonly ast.Cell[]): Citation[];
}

/** Reads a row's cells as the fields that the header names. An amendment's row is only `partly` a record. */
export function recordReader(
  record: string,
  header: readonly ast.Cell[],
  row: ast.Row,
  partly: boolean,
  ruleset: Ruleset,
): RecordReader {
  const fields = fieldsOf(record, ruleset);
  const captions = header.map((cell) => readCaption(wordOf(cell), record, ruleset));
  const nameOf = ({ word, fields: [field] }: (typeof captions)[number]): ast.Word => ({
    ...word,
    text: field?.name ?? word.text,
  });
  const columns = ruleset.symbols.distinct(captions, nameOf, "The column");
  const strays = columns.filter(
    ({ fields: found, aside }) => found.length !== 1 && (!aside || aside === "name"),
  );
  for (const { word } of strays)
    ruleset.unknownPart(
      record,
      "field",
      word,
      fields.map(({ name }) => name),
    );
  for (const {
    word,
    fields: [field],
  } of columns)
    if (field) refer(word, field.name, { role: "field", owner: record }, ruleset, field.type);
  const missing = fields
    .filter(
      (field) => !captions.some((each) => each.fields.includes(field)) && !hasDefault(record, field, ruleset),
    )
    .map(({ name }) => name);
  if (missing.length > 0 && strays.length === 0 && !partly) {
    ruleset.report("table-shape", row.span, {
      problem: `The header has no column for ${listed(missing)}.`,
      hint: `Each field of ${record} needs a column or a default.`,
    });
  }
  const value = (cells: readonly ast.Cell[], name: string): Value | undefined => {
    const given: RecordValue = {};
    let isSound = true;
    for (const column of columns) {
      const [[field, other], cell] = [column.fields, cells[captions.indexOf(column)] as ast.Cell];
      const [place, isEmpty] = [{ row: name, column }, wordOf(cell).text === ""];
      if (!field || other || (isEmpty && (partly || hasDefault(record, field, ruleset)))) continue;
      const asPrinted = (word: ast.Word): { value: ReturnType<typeof unfilled> } | Misreading => {
        if (saysNothing(word, field.type, ruleset))
          return { value: unfilled(word, record, field, place, ruleset) };
        const reading = readPrinted(word, field.type, column, ruleset);
        return "value" in reading ? { value: filled(reading.value) } : reading;
      };
      const reading =
        isEmpty && ["text", "boolean"].includes(field.type.kind)
          ? unfilled(wordOf(cell), record, field, place, ruleset)
          : codeOrPrinted(
              cell,
              place,
              ruleset,
              () => filled(codeValue(cell, field.type, field.name, ruleset)),
              asPrinted,
            );
      if (!reading) isSound = false;
      else if (reading !== "default") given[field.name] = reading.value;
    }
    if (!isSound) return undefined;
    return partly ? given : completedRow(record, given, cells[0] ?? row, ruleset);
  };
  const citations = (cells: readonly ast.Cell[]): Citation[] =>
    captions.flatMap((caption, at) => citedIn(wordOf(cells[at] as ast.Cell), caption, ruleset));
  return { value, citations };
}

const filled = (value: Value | undefined): { value: Value } | undefined =>
  value === undefined ? undefined : { value };
