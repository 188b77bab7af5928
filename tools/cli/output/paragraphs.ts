import { Help } from "commander";
import { harmless } from "../../api/text.js";

const WIDEST = 100;

/** Text that is folded to the terminal's width, and indented. A pipe gets it on one line. */
export function paragraph(text: string, indent = 0): string {
  const { isTTY, columns } = process.stderr;
  const safe = harmless(text);
  const folded =
    isTTY && columns > 0 ? new Help().boxWrap(safe, Math.min(columns - 1, WIDEST) - indent) : safe;
  return folded.replace(/^/gm, " ".repeat(indent));
}

/** Rows of cells, in columns that line up. */
export function aligned(rows: readonly (readonly string[])[], indent = 2): string[] {
  const safe = rows.map((row) => row.map(harmless));
  const widthOf = (column: number): number => Math.max(...safe.map((row) => row[column]?.length ?? 0));
  return safe.map((row) =>
    (" ".repeat(indent) + row.map((cell, column) => cell.padEnd(widthOf(column))).join("  ")).trimEnd(),
  );
}
