// The lines of a special rule that say who holds what: auras, tests and immunities.
import type * as ast from "../../../grammar/ast/index.js";
import { linesOf, type SpecialDeclaration } from "../../resolve/specials.js";
import type { Variable } from "../../tree/expressions.js";
import { waysTo } from "../../tree/records.js";
import type { Aura, Holdings, HoldingTest } from "../../tree/specials.js";
import { itemType, UNKNOWN } from "../../tree/types.js";
import { requireList } from "../expressions/lists.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkCondition } from "../types/check-as.js";
import { presentWhen } from "../types/optionals.js";
import { declareValues, repeatsOf } from "./clauses.js";
import { holdersOf, mayHold, specialNamed, usesOf } from "../types/special-headings.js";
import { holdingOf, namedBy } from "./values.js";

/** A scope in which `word` is the one record that may hold the rule. */
function withHolder(word: ast.Word, special: SpecialDeclaration, ruleset: Ruleset): [Scope, Variable] {
  const [name, other] = holdersOf(special, ruleset);
  if (other !== undefined)
    ruleset.report("bad-special", word.span, {
      problem: `${word.text} could be any of the records that ${special.name.text} is for.`,
      hint: "Declare a special rule for each.",
    });
  const scope = Scope.of(ruleset, special.name.text, "special");
  const type = name === undefined ? UNKNOWN : ({ kind: "record", name } as const);
  return [scope, scope.declare(word, type, "parameter").variable];
}

export function checkAura(aura: ast.Aura, special: SpecialDeclaration, ruleset: Ruleset): Aura[] {
  const { variable, from, where, sortedBy } = aura.selection;
  const [scope, bearer] = withHolder(aura.bearer, special, ruleset);
  const values = declareValues(special, scope, "its aura");
  const among = requireList(from, 'What follows "in"', scope);
  const receiver = scope.declare(variable, itemType(among), "let").variable;
  const condition = where ? checkCondition(where, scope) : build.truth(true);
  if (sortedBy)
    ruleset.report("misplaced", sortedBy.span, { what: '"sorted by"', where: "in a query or a loop" });
  if (bearer.type.kind === "record" && waysTo(bearer.type.name, ruleset.records, "in play").length === 0)
    ruleset.report("bad-special", aura.bearer.span, {
      problem: `The game keeps no ${bearer.type.name}, so no bearer of ${special.name.text} could be found.`,
      hint: `Keep them in a list of their side, as in: side { units: list of ${bearer.type.name} }`,
    });
  const gives = namedBy(aura.special, ruleset);
  if (!gives || !mayHold(receiver.type, gives, variable.span, ruleset)) return [];
  const given = holdingOf(aura.special, gives, undefined, scope.child(presentWhen(condition, true)));
  if (gives.removes) return [];
  const names = { special: special.name.text, gives: gives.name.text };
  const at = scope.origin(aura.span);
  return [
    { ...names, bearer, values, receiver, among, condition, given, repeats: repeatsOf(special, ruleset), at },
  ];
}

export function checkHoldingTest(special: SpecialDeclaration, ruleset: Ruleset): HoldingTest[] {
  const { name, parameters, removes } = special;
  const [line] = ruleset.symbols.distinct(
    linesOf(special, "heldBy"),
    ({ span }) => ({ text: '"held by"', span }),
    "The line",
  );
  if (!line) return [];
  if (parameters.length > 0)
    ruleset.report("bad-special", line.span, {
      problem: `${name.text} is held by a test, so nothing could give it its values.`,
      hint: "Take the brackets out, and have its lines read the holder's fields.",
    });
  const [scope, holder] = withHolder(line.holder, special, ruleset);
  const condition = checkCondition(line.condition, scope);
  usesOf(ruleset).given(name.text, "");
  return removes ? [] : [{ special: name.text, holder, condition }];
}

export function checkImmunities(special: SpecialDeclaration, ruleset: Ruleset): Holdings["immunities"] {
  return linesOf(special, "immunity")
    .flatMap(({ specials }) => specials)
    .flatMap((word) => {
      const other = specialNamed(word, ruleset);
      if (!other) return [];
      if (!holdersOf(other, ruleset).some((holder) => holdersOf(special, ruleset).includes(holder)))
        ruleset.report("never-applies", word.span, {
          what: `Immunity to ${word.text}`,
          why: `nothing may hold both it and ${special.name.text}`,
        });
      return [[special.name.text, word.text] as const];
    });
}
