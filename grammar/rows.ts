import type { Cell, Row } from "./ast.js";
import { textOf } from "./source.js";

/** The line of dashes that Markdown puts under a header. */
export function isRuleLine({ cells }: Row): boolean {
  return cells.length > 0 && cells.every(({ span }) => /^:?[-−–—]{2,}:?$|^:-:?$|^-:$/.test(textOf(span)));
}

export function isNotAllowed({ span }: Cell): boolean {
  return /^(n\/a|not allowed)$/i.test(textOf(span));
}
