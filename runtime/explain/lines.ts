import type { Place } from "../core/data/places.js";

/** What happened; each throw with its terms too; or every step with its sources. */
export type Detail = "story" | "ruling" | "full";

/** One line of an explained ruling. A terminal or a page decides how each tone looks. */
export interface TraceLine {
  readonly depth: number;
  readonly text: string;
  readonly tone: "heading" | "plain" | "roll" | "change" | "faint";
  /** Where its row, line or rule is written. */
  readonly place?: Place | undefined;
}

export function indented(lines: readonly TraceLine[], by: number): TraceLine[] {
  return lines.map((line) => ({ ...line, depth: line.depth + by }));
}

export function joinLines(lines: readonly TraceLine[]): string {
  return lines.map(({ depth, text }) => "  ".repeat(depth) + text).join("\n");
}
