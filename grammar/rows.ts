import type { Cell, DeclarationOf, ModifierEntry, ModifierLine, Row } from "./ast/index.js";
import { textOf } from "./text/source.js";

/** The header first, and without citations or lines that did not parse. */
export function rowsOf({ rows }: DeclarationOf<"table" | "catalogue">): Row[] {
  return rows.filter((row) => row.kind === "row");
}

/** Those in groups too. */
export function modifierLines(entries: readonly ModifierEntry[]): ModifierLine[] {
  return entries.flatMap((entry) =>
    entry.kind === "line" ? entry : entry.kind === "group" ? modifierLines(entry.lines) : [],
  );
}

/** The line of dashes that Markdown puts under a header. */
export function isRuleLine({ cells }: Row): boolean {
  return cells.length > 0 && cells.every(({ span }) => /^:?[-−–—]{2,}:?$|^:-:?$|^-:$/.test(textOf(span)));
}

export function isNotAllowed({ span }: Cell): boolean {
  return /^(n\/a|not\s+allowed)$/i.test(textOf(span));
}
