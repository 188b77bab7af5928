// Finds a table's header and rows among what a book prints around them. Whatever is passed over would otherwise be an error.
import type * as ast from "../../../grammar/ast/index.js";
import { isNotAllowed, isRuleLine, rowsOf } from "../../../grammar/rows.js";
import { textOf } from "../../../grammar/text/source.js";
import type { Type } from "../../../runtime/core/index.js";
import type { TableLayout } from "../../tree/readings.js";
import { withoutNone } from "../../tree/types.js";
import type { Ruleset } from "../state/ruleset.js";
import { NOTE, readCaption, readColumn } from "./captions.js";
import { looksLikeCode, wordOf } from "./cells.js";
import { membersOf, spellingsOf } from "./names.js";

interface Key {
  readonly name: string;
  readonly type: Type;
}

const isBlank = (cell: ast.Cell | undefined): boolean => !cell || textOf(cell.span).trim() === "";

/** Whether a caption could also be read as a value of the key. */
function couldBeKey(cell: ast.Cell, { type }: Key, ruleset: Ruleset): boolean {
  const [{ text }, inner] = [wordOf(cell), withoutNone(type)];
  return (
    (inner.kind === "member" && membersOf(inner.name, ruleset).find(text).length > 0) ||
    (!cell.problem &&
      /^(?:[^\p{L}_]|(?:any|otherwise|none|yes|no|true|false|over|under|up|at)\b)/u.test(text)) ||
    looksLikeCode(cell.patterns, ruleset)
  );
}

function withoutTitles(rows: readonly ast.Row[], keys: number): ast.Row[] {
  const isTitle = ({ cells }: ast.Row, at: number): boolean =>
    cells.slice(1).every(isBlank) &&
    at + 1 < rows.length &&
    (cells.length === 1 || cells.length > keys + 1) &&
    cells.length > 0;
  const header = rows.findIndex((row, at) => !isTitle(row, at));
  // Without a header below them, they are rows that are still being typed.
  return rows.slice((rows[header]?.cells.length ?? 0) > 1 ? header : 0);
}

function withoutEmptyColumns(rows: readonly ast.Row[], keys: number): readonly ast.Row[] {
  const width = rows[0]?.cells.length ?? 0;
  const used = Array.from({ length: width }, (_, at) => rows.some(({ cells }) => !isBlank(cells[at])));
  if (used.filter(Boolean).length <= Math.min(keys, 1) || width <= keys + 1) return rows;
  return rows.map((row) =>
    row.cells.length === width ? { ...row, cells: row.cells.filter((_, at) => used[at]) } : row,
  );
}

/** The last key runs along the top, unless the header gives it a column of its own by name. */
function runsAcross(header: ast.Row | undefined, keys: readonly Key[], ruleset: Ruleset): boolean {
  const [cell, key] = [header?.cells[keys.length - 1], keys.at(-1)];
  if (!key || !cell || keys.length < 2) return keys.length > 1;
  if (textOf(cell.span) === key.name) return false;
  const isNamed = spellingsOf([[key.name, key]], ruleset).find(readColumn(wordOf(cell)).stem).length > 0;
  return !isNamed || couldBeKey(cell, key, ruleset);
}

/** A lone column may hold whole records, under any caption but a field's very name. */
function holdsFields(
  record: string,
  [header, ...rows]: readonly ast.Row[],
  keys: number,
  ruleset: Ruleset,
): boolean {
  const [caption, other] = header?.cells.slice(keys) ?? [];
  if (!caption || other) return other !== undefined;
  const [field] = readCaption(wordOf(caption), record, ruleset).fields;
  const isWhole = ({ cells }: ast.Row): boolean => looksLikeCode(cells[keys]?.patterns, ruleset);
  const hasValues = rows.some(
    ({ cells }) => cells[keys] && !isBlank(cells[keys]) && !isNotAllowed(cells[keys]),
  );
  return field !== undefined && (field.name === textOf(caption.span) || (hasValues && !rows.some(isWhole)));
}

export function tableLayout(
  declaration: ast.DeclarationOf<"table">,
  keys: readonly Key[],
  returns: Type,
  ruleset: Ruleset,
): TableLayout {
  const [header, ...written] = withoutTitles(
    rowsOf(declaration).filter((row) => !isRuleLine(row)),
    keys.length,
  );
  const notes: string[] = [];
  const textsOf = ({ cells }: ast.Row): string => cells.map((cell) => wordOf(cell).text).join("|");
  const isRow = (row: ast.Row): boolean => {
    const [first, ...rest] = row.cells;
    if (!first || !header || !keys[0]) return true;
    const isNote = rest.every(isBlank) && NOTE.test(wordOf(first).text);
    if (isNote) notes.push(wordOf(first).text);
    const isHeaderAgain = textsOf(row) === textsOf(header) && !couldBeKey(first, keys[0], ruleset);
    return !isNote && !isHeaderAgain && !row.cells.every(isBlank);
  };
  const rows = withoutEmptyColumns(header ? [header, ...written.filter(isRow)] : [], keys.length);
  const across = runsAcross(rows[0], keys, ruleset);
  const asRecord =
    !across && returns.kind === "record" && holdsFields(returns.name, rows, keys.length, ruleset);
  for (const note of notes) ruleset.displayed.add(note);
  return { rows, notes, across, asRecord };
}
