import type * as ast from "../../../grammar/ast/index.js";
import { describeType, fillIn, type Schema, type Type, type Value } from "../../../runtime/core/index.js";

import { readWithNames } from "../../resolve/printed-specials.js";
import { unitsOf } from "../types/measures.js";
import type { Ruleset } from "../state/ruleset.js";
import { specialRules, usesOf } from "../types/special-headings.js";

/** As much of the schema as a special rule's name and values are read by. */
function schemaSoFar(ruleset: Ruleset): Schema {
  return ruleset.memo("schema of special rules", () => ({
    kinds: [...ruleset.kinds.values()],
    records: [],
    units: unitsOf(ruleset),
    specials: specialRules(ruleset),
    words: ruleset.symbols.all("words").map(({ language, entries }) => ({
      language: language.text,
      entries: entries.flatMap((entry) =>
        entry.kind === "translation" ? [[entry.key.text, entry.display.text] as const] : [],
      ),
    })),
  }));
}

/** Reads one special rule, or a list such as `Stealthy, Fast 2"`. Undefined if it is wrong, which is reported. */
export function specialsInCell(cell: ast.Word, type: Type, ruleset: Ruleset): Value | undefined {
  const { specials } = ruleset.symbols;
  const { source, start: from, end: to } = cell.span;
  const written = source.text.slice(from, to);
  const { reading, names } = ruleset.memo(
    `special rules ${describeType(type)} ${cell.text}\0${written}`,
    () => readWithNames(cell.text, written, type, schemaSoFar(ruleset)),
  );
  for (const { name, owner, start, end } of names)
    ruleset.readings.references.push({
      word: { text: name, span: { source, start: from + start, end: from + end } },
      to: owner === undefined ? { role: "special" } : { role: "member", owner },
      isPrinted: true,
    });
  if (reading && "read" in reading) {
    const { read } = reading;
    for (const { rule } of [read].flat()) usesOf(ruleset).given(rule, "");
    return Array.isArray(read) ? read.filter(({ rule }) => !specials.get(rule)?.removes) : read;
  }
  if (reading?.unknown !== undefined)
    ruleset.unknown("special rule", { ...cell, text: reading.unknown }, specials.keys());
  else if (reading)
    ruleset.report("bad-value", cell.span, { message: `In "${cell.text}", ${fillIn(reading.problem)}.` });
  return undefined;
}
