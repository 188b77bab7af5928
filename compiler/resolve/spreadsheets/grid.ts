import type { Word } from "../../../grammar/ast/index.js";
import { Source, type Located, type Span } from "../../../grammar/text/source.js";
import { unmarked } from "./apostrophes.js";
import { cellName, requireRoom } from "./kinds.js";

/** A spreadsheet's cells from A1, trimmed. Every row has as many, and empty rows are kept unless they come last. */
export type Grid = readonly (readonly Word[])[];

/** A cell's text, and where it is written in its source. */
export interface FoundCell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\r\n?/g, "\n")
    .trim();

/** Its spans hold offsets in the text, for an editor, and are reported by row and column. */
export class GridSource extends Source {
  readonly grid: Grid;
  /** Cells that a short row lacks all lie at its end, so their offsets do not tell them apart. */
  private readonly lacking = new Map<Span, number>();

  /** Each row has at least one cell. Throws as `requireRoom` does. */
  constructor(
    path: string,
    text: string,
    private readonly rows: readonly (readonly FoundCell[])[],
    private readonly worksheet?: string,
  ) {
    super(path, text);
    const widths = rows.map((row) => row.findLastIndex((cell) => tidy(cell.text) !== "") + 1);
    const height = widths.findLastIndex((width) => width > 0) + 1;
    const width = widths.reduce((widest, each) => Math.max(widest, each), 0);
    requireRoom(height, width);
    this.grid = rows
      .slice(0, height)
      .map((row) => Array.from({ length: width }, (_, column) => this.wordAt(row, column)));
  }

  override locate(span: Span): Located {
    const hasBegun = (cell: FoundCell | undefined): boolean => cell !== undefined && cell.start <= span.start;
    let [row, last] = [0, this.rows.length - 1];
    while (row < last) {
      const middle = (row + last + 1) >> 1;
      if (hasBegun(this.rows[middle]?.[0])) row = middle;
      else last = middle - 1;
    }
    const column = this.lacking.get(span) ?? Math.max(0, this.rows[row]?.findLastIndex(hasBegun) ?? 0);
    const name = cellName(row + 1, column + 1);
    return {
      line: row + 1,
      column: column + 1,
      cell: this.worksheet === undefined ? name : `${this.worksheet}!${name}`,
    };
  }

  private wordAt(row: readonly FoundCell[], column: number): Word {
    const rowEnd = row.at(-1)?.end ?? 0;
    const { text, start, end } = row[column] ?? { text: "", start: rowEnd, end: rowEnd };
    const span = { source: this, start, end };
    if (column >= row.length) this.lacking.set(span, column);
    return { text: unmarked(tidy(text)), span };
  }
}
