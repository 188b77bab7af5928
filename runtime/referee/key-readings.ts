// Says how the keys of a look-up that are odds, or that were shifted, came to their rows and columns.
import type { KeyReading } from "../core/data/working.js";
import { landing } from "../core/primitives/columns.js";
import type { TableHeading } from "../core/program/program.js";
import type { ShiftStep } from "../core/program/working.js";

export interface Shift extends ShiftStep {
  readonly unshifted: unknown;
  readonly from: number;
  readonly by: number;
}

/** For the key `at`. `row` and `column` are where the look-up ended. */
export function keyReading(
  { parameters, rows, columns }: TableHeading,
  at: number,
  [row, column]: readonly [number, number],
  shift: Shift | undefined,
): KeyReading | undefined {
  const isOdds = parameters[at]?.type.kind === "fraction";
  const line = columns.length > 0 && at === parameters.length - 1 ? "column" : "row";
  if (shift) {
    const { headings, from, by } = shift;
    const last = landing(from, by, headings.length);
    const [heading = "", to = ""] = [headings[from], headings[last]];
    return { line, isOdds, heading, shift: { by, moved: last - from, to } };
  }
  if (!isOdds) return undefined;
  return {
    line,
    isOdds,
    heading: (line === "column" ? columns[column] : rows[row]?.name.split(" | ")[at]) ?? "",
  };
}
