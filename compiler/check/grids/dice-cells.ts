// The declared dice that a printed cell names, as `2 Average Die+1` does.
import type { Word } from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import type { Schema } from "../../../runtime/core/index.js";
import type { Ruleset } from "../state/ruleset.js";
import { declaredDice } from "../types/declared-dice.js";
import { refer } from "./names.js";

/** Each die that the cell names, by the name that it is declared with. */
function mentionsIn({ text, span }: Word, { symbols }: Ruleset): Word[] {
  // A spreadsheet's cell may have quotes around it, or no text of its own to point at.
  const at = symbols.dice.size > 0 ? textOf(span).indexOf(text) : -1;
  return [...symbols.dice].flatMap((name) => {
    const spelt = new RegExp(
      String.raw`(?<=(?:^|\+)[\d ]*(?:[x×] )?)${name.replaceAll("_", "[ _]")}(?= *(?:$|[-+−!]|rerolling|dropping|exploding|keep))`,
      "giu",
    );
    return Array.from(text.matchAll(spelt), ({ index, 0: { length } }) => {
      const start = span.start + at + index;
      return { text: name, span: at < 0 ? span : { ...span, start, end: start + length } };
    });
  });
}

export function diceNamedIn(cell: Word, ruleset: Ruleset): Schema["dice"] {
  const constants = mentionsIn(cell, ruleset).flatMap(
    (name) => ruleset.checkers.constant(name, ruleset) ?? [],
  );
  return declaredDice(constants, ruleset.symbols.dice);
}

export function referToDice(cell: Word, ruleset: Ruleset): void {
  for (const name of mentionsIn(cell, ruleset)) {
    const declaration = ruleset.symbols.constants.get(name.text);
    if (declaration) ruleset.used.add(declaration);
    refer(name, name.text, { role: "constant" }, ruleset);
  }
}
