// An .xlsx file's bytes as the text that the checker takes for it.
import type * as SheetJs from "@e965/xlsx";
import type * as Fflate from "fflate";
import { requireRoom, SPREADSHEET_LIMITS } from "../../../compiler/resolve/spreadsheets/kinds.js";
import type { Workbook, Worksheet } from "../../../compiler/resolve/spreadsheets/worksheets.js";
import { Room, TooLarge, unzippedWith } from "./unzipping.js";

/** They are slow to load, and each kind of program has its own way to put that off. */
export interface WorkbookLibraries {
  readonly sheetJs: Pick<typeof SheetJs, "read" | "utils" | "SSF">;
  readonly fflate: Pick<typeof Fflate, "unzipSync" | "zipSync" | "strFromU8" | "strToU8">;
}

interface Formats {
  is_date(format: string): boolean;
  format(format: string, value: number, options: { date1904: boolean }): string;
}

const DAMAGED = "it is damaged or cut short";
/** Not pictures, comments or pivot tables. */
const CELL_PARTS = /^(\[Content_Types\]\.xml|xl\/(_rels\/|worksheets\/)?[^/]+\.(xml|rels))$/i;
/** A spreadsheet shows no more, and the rest is the noise of binary fractions. */
const DIGITS = 15;
const LARGEST_DENOMINATOR = 100;

const megabytes = (bytes: number): string => `${bytes / 1_000_000} MB`;

function requireZip(bytes: Uint8Array): void {
  const { workbookBytes } = SPREADSHEET_LIMITS;
  if (bytes.length > workbookBytes) throw new Error(`a workbook may be up to ${megabytes(workbookBytes)}`);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new Error("it has a password or is in the old .xls format, so save it again as a plain .xlsx");
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
    throw new Error("it is not a workbook. If it is text, its name should end in .csv");
}

/** SheetJS takes a worksheet that is cut short for an empty one, and needs ten seconds for a million cells. */
function requireWholeAndSmall(worksheets: readonly string[]): void {
  if (!worksheets.every((xml) => /<\/[\w:]{0,20}worksheet\s*>/.test(xml))) throw new Error(DAMAGED);
  const cells = worksheets.map((xml) => xml.match(/<(?:\w{1,20}:)?c[\s/>]/g)?.length ?? 0);
  requireRoom(
    1,
    cells.reduce((sum, each) => sum + each, 0),
  );
}

/** SheetJS unpacks without limit and guesses at other formats, so it is given only what has been measured. */
function cellParts(bytes: Uint8Array, { fflate }: WorkbookLibraries): Uint8Array {
  const { unpackedBytes } = SPREADSHEET_LIMITS;
  let parts: [string, Uint8Array][];
  try {
    parts = unzippedWith(fflate, bytes, (name) => CELL_PARTS.test(name), new Room({ bytes: unpackedBytes }));
  } catch (error) {
    const tooLarge = `a workbook may unpack to up to ${megabytes(unpackedBytes)}`;
    throw new Error(error instanceof TooLarge ? tooLarge : DAMAGED, { cause: error });
  }
  if (!parts.some(([name]) => /^xl\/workbook/i.test(name)))
    throw new Error("it is not an Excel workbook, so save it again as one");
  const texts = parts.map(([name, part]) => [name, fflate.strFromU8(part, true)] as const);
  requireWholeAndSmall(texts.flatMap(([name, xml]) => (/^xl\/worksheets\//i.test(name) ? [xml] : [])));
  // SheetJS makes a cell for each one that a link covers, which may be the whole worksheet.
  const withoutLinks = (xml: string): Uint8Array =>
    fflate.strToU8(xml.replace(/(<[\w:]{0,20}?)hyperlink\b/g, "$1link"), true);
  return fflate.zipSync(Object.fromEntries(texts.map(([name, xml]) => [name, withoutLinks(xml)])), {
    level: 0,
  });
}

/** A third, which no decimal holds, is given as 1/3. */
function numberText(value: number): string {
  const shown = Number(value.toPrecision(DIGITS));
  if (shown !== Number(value.toPrecision(DIGITS - 3))) {
    for (let under = 3; under <= LARGEST_DENOMINATOR && !Number.isInteger(shown); under++) {
      const over = Math.round(value * under);
      if (Number((over / under).toPrecision(DIGITS)) === shown) return `${over}/${under}`;
    }
  }
  return shown.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: DIGITS });
}

/** A date or a time is written as ISO 8601, whatever it looked like, so that the checker can tell it for one. */
function cellText({ t, v, w, f, z }: SheetJs.CellObject, formats: Formats, date1904: boolean): string | null {
  if (t === "e" && w !== undefined) return w;
  if (v === undefined || t === "z") return f === undefined ? "" : null;
  if (typeof v !== "number") return String(v);
  if (typeof z !== "string" || !formats.is_date(z)) return numberText(v);
  return formats.format(/[dy]/i.test(z) || v >= 1 ? "yyyy-mm-dd" : "hh:mm:ss", v, { date1904 }) || "#DATE";
}

/** A merged cell stands for all that it covers. One that is alone in its row is a heading, and is not repeated. */
function fillMerged(rows: (string | null)[][], merges: readonly SheetJs.Range[], width: number): void {
  let filled = 0;
  for (const { s: first, e: last } of merges) {
    const [top = [], bottom] = [rows[first.r], Math.min(last.r, rows.length - 1)];
    const value = top[first.c];
    if (value === undefined || top.filter(() => true).length === 1) continue;
    for (const row of rows.slice(first.r, bottom + 1))
      for (let column = first.c; column <= Math.min(last.c, width - 1); column++) {
        requireRoom(1, ++filled);
        row[column] = value;
      }
  }
}

function rowsOf(
  sheet: SheetJs.WorkSheet,
  { sheetJs }: WorkbookLibraries,
  date1904: boolean,
): Worksheet["rows"] {
  const rows: (string | null)[][] = [];
  let width = 0;
  for (const [address, cell] of Object.entries(sheet)) {
    const text = address.startsWith("!")
      ? ""
      : cellText(cell as SheetJs.CellObject, sheetJs.SSF as Formats, date1904);
    if (text === "") continue;
    const { r, c } = sheetJs.utils.decode_cell(address);
    requireRoom(Math.max(rows.length, r + 1), (width = Math.max(width, c + 1)));
    while (rows.length <= r) rows.push([]);
    (rows[r] as (string | null)[])[c] = text;
  }
  fillMerged(rows, sheet["!merges"] ?? [], width);
  return rows.map((row) => Array.from(row, (cell) => (cell === undefined ? "" : cell)));
}

/** Throws an Error whose message completes "cannot be read: ...". */
export function workbookTextWith(libraries: WorkbookLibraries, bytes: Uint8Array): string {
  requireZip(bytes);
  const parts = cellParts(bytes, libraries);
  let book: SheetJs.WorkBook;
  try {
    book = libraries.sheetJs.read(parts, { type: "array", cellNF: true, cellHTML: false, sheetStubs: true });
  } catch (error) {
    throw new Error(DAMAGED, { cause: error });
  }
  const worksheets = book.SheetNames.map((name, index): Worksheet => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new Error(DAMAGED);
    const rows = rowsOf(sheet, libraries, book.Workbook?.WBProps?.date1904 ?? false);
    return { name, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden), rows };
  });
  return JSON.stringify({ format: "grognard-workbook", version: 1, worksheets } satisfies Workbook);
}
