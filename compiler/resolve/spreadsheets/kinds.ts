// Which files are spreadsheets, and how large they may be. It loads nothing, so that any program may ask.

export const SPREADSHEET_LIMITS = {
  rows: 50_000,
  /** Of the rectangle that holds all that is filled in. */
  cells: 500_000,
  workbookBytes: 5_000_000,
  unpackedBytes: 20_000_000,
} as const;

export const isWorkbook = (path: string): boolean => /\.xlsx$/i.test(path);

export const isSpreadsheet = (path: string): boolean => /\.(csv|tsv|xlsx)$/i.test(path);

/** What follows `from`: a path, and for a workbook perhaps `#` and a worksheet. */
export function fileAndWorksheet(written: string): [file: string, worksheet: string | undefined] {
  const [, file = written, worksheet] = /^(.*?\.xlsx)#(.*)$/is.exec(written) ?? [];
  return [file, worksheet];
}

/** Throws a RangeError whose message completes "cannot be read: ...". */
export function requireRoom(rows: number, columns: number): void {
  const { rows: mostRows, cells } = SPREADSHEET_LIMITS;
  if (rows > mostRows) throw new RangeError(`a spreadsheet may have up to ${mostRows} rows`);
  if (rows * columns > cells)
    throw new RangeError(
      `a ruleset's spreadsheets may have up to ${cells} cells, counting the empty ones among them`,
    );
}

/** A cell as a spreadsheet names it, as in C4. Rows and columns count from 1. */
export function cellName(row: number, column: number): string {
  const letters = (count: number): string =>
    count === 0 ? "" : letters(Math.floor((count - 1) / 26)) + String.fromCharCode(65 + ((count - 1) % 26));
  return `${letters(column)}${row}`;
}
