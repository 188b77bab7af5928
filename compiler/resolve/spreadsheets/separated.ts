// A .csv or .tsv file as a grid.
import { parse } from "#csv-parse";
import type { Source, Span } from "../../../grammar/text/source.js";
import { GridSource, type FoundCell, type Grid } from "./grid.js";
import { requireRoom, SPREADSHEET_LIMITS } from "./kinds.js";

/** Of two that fit equally, the first is the less likely to be part of a cell. */
const SEPARATORS = ["\t", ";", ","];
const SAMPLED_ROWS = 50;
/** A BOM, and the line by which Excel is told the separator. It shows neither. */
const PREAMBLE = /^\ufeff?(?:"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n|$))?/i;

interface Records {
  readonly records: string[][];
  /** Whether a quote in the row after those is never closed. */
  readonly isUnclosed: boolean;
}

function recordsOf(text: string, delimiter: string, most: number): Records {
  let isUnclosed = false;
  const records = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    to: most,
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    on_skip: (error) => {
      if (error?.code !== "CSV_QUOTE_NOT_CLOSED") throw new Error("it is not a table of separated values");
      isUnclosed = true;
      return undefined;
    },
  });
  return { records, isUnclosed };
}

/** The one that splits the most rows running, and the most of them alike. csv-parse's own guess fails on a title or an accent. */
function separatorOf(text: string): string {
  const fitOf = (separator: string): number => {
    let [fit, run] = [0, [] as number[]];
    for (const record of recordsOf(text, separator, SAMPLED_ROWS).records) {
      if (record.length > 1) run.push(record.length);
      else if (record[0] !== "") run = [];
      fit = Math.max(fit, run.length + run.filter((width) => width === record.length).length);
    }
    return fit;
  };
  const [best] = SEPARATORS.filter((each) => text.includes(each))
    .map((separator) => ({ separator, fit: fitOf(separator) }))
    .sort((a, b) => b.fit - a.fit);
  return best?.separator ?? ",";
}

/** csv-parse gives no offsets, so each cell is found again where the one before it ended. */
function placed(records: readonly string[][], text: string, from: number, separator: string): FoundCell[][] {
  let at = from;
  const isBreak = (): boolean => at >= text.length || `${separator}\r\n`.includes(text.charAt(at));
  const cellOf = (value: string): FoundCell => {
    while (!isBreak() && text.charAt(at).trim() === "") at++;
    // A space after the closing quote makes csv-parse keep the quotes.
    const spaced = /^"([^]*)"\s+$/.exec(value)?.[1];
    const inner = spaced ?? value;
    const written = inner.replaceAll('"', '""');
    const isQuoted = text.startsWith(`"${written}"`, at);
    const start = at + Number(isQuoted);
    const end = start + (isQuoted ? written : value.trimEnd()).length;
    for (at = end; !isBreak();) at++;
    at += text.startsWith("\r\n", at) ? 2 : 1;
    return { text: isQuoted ? inner : value, start, end };
  };
  return records.map((record) => record.map(cellOf));
}

/** A spreadsheet may save a million empty rows at the end. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t \r\n".includes(text.charAt(end - 1))) end--;
  const lastBreak = text.slice(end).search(/[\r\n]/);
  return lastBreak < 0 ? text : text.slice(0, end + lastBreak);
}

/** Throws an Error whose message completes "cannot be read: ...". */
export function separatedGrid({ path, text }: Source): { grid: Grid } | { unclosedQuote: Span } {
  if (text.includes("\0"))
    throw new Error(
      text.startsWith("PK") ? "it is a workbook, so its name should end in .xlsx" : "it is not text",
    );
  const [{ length: from }, declared] = PREAMBLE.exec(text) as RegExpExecArray;
  const body = withoutEmptyEnd(text.slice(from));
  const separator = declared ?? separatorOf(body);
  const { records, isUnclosed } = recordsOf(body, separator, SPREADSHEET_LIMITS.rows + 1);
  requireRoom(records.length, 1);
  if (!isUnclosed) return new GridSource(path, text, placed(records, text, from, separator));
  const closed = recordsOf(`${body}"`, separator, records.length + 1).records;
  const rows = placed(closed, `${text.slice(0, from)}${body}"`, from, separator);
  const { start } = rows.at(-1)?.at(-1) as FoundCell;
  return { unclosedQuote: { source: new GridSource(path, text, rows), start, end: text.length } };
}
