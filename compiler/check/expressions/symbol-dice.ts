// Dice that show members of a kind. They are thrown as numbers, with the first member highest, and read back as members.
import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { BOOLEAN, INTEGER, listOf } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { coerce } from "../types/coerce.js";
import { shapeFor } from "./arithmetic.js";
import { rankOf } from "./comparisons.js";

const memberOf = (kind: string): Type => ({ kind: "member", name: kind });

/** Turns a rank into a score, and a score into a rank. */
function turned(number: Expression, kind: string, span: Span, scope: Scope): Expression {
  const members = build.integer(scope.ruleset.kinds.get(kind)?.members.length ?? 0);
  return build.apply("subtract", [members, number], INTEGER, scope.site(span));
}

export function refuseForSymbols(what: string, kind: string, span: Span, { ruleset }: Scope): Expression {
  const message = `These dice show members of ${kind}, and not numbers, so ${what}`;
  return ruleset.report("bad-value", span, { message });
}

/** One symbol, or where `mayBeSeveral` a list of them. */
function symbolsIn(pattern: ast.Pattern, kind: string, mayBeSeveral: boolean, scope: Scope): Expression {
  if (pattern.kind !== "value")
    return refuseForSymbols("a symbol is wanted here.", kind, pattern.span, scope);
  const { value: node, span } = pattern;
  const [one, several] = [memberOf(kind), listOf(memberOf(kind))];
  const value = check(node, scope, node.kind === "list" ? several : one);
  const type = mayBeSeveral && value.type.kind === "list" ? several : one;
  return coerce(value, type, { what: "A face of these dice", span, scope });
}

/** The number that stands for the symbol after an option such as `rerolling`. */
export function scoreOfSymbol(pattern: ast.Pattern, kind: string, scope: Scope): Expression {
  const symbol = symbolsIn(pattern, kind, false, scope);
  if (build.isBroken(symbol)) return symbol;
  if (build.isSimple(symbol) || symbol.kind === "constant" || symbol.kind === "field")
    return turned(rankOf(symbol, kind, scope.ruleset), kind, pattern.span, scope);
  const message = "A symbol here must be a name. Work it out with let first.";
  return scope.ruleset.report("bad-value", pattern.span, { message });
}

/** Whether they are sure to be one die that shows one face. */
function isOneDie(node: ast.Expression, scope: Scope): boolean {
  if (node.kind === "adjustedDice") {
    const { adjustment, dice } = node;
    return adjustment.kind === "faces" && adjustment.option === "rerolling" && isOneDie(dice, scope);
  }
  return node.kind === "name" && !scope.find(node.text) && scope.ruleset.symbols.dice.has(node.text);
}

export function checkSymbolRoll(
  node: ast.ExpressionOf<"roll">,
  dice: Expression,
  kind: string,
  scope: Scope,
): Expression {
  const { as, needing, span } = node;
  const [site, symbol] = [scope.site(span), memberOf(kind)];
  const roll = { kind: "roll", dice, site } as const;
  const shown = (): Expression => {
    const members: Expression = { kind: "members", of: kind, type: listOf(symbol) };
    const scores: Expression = { ...roll, as: "pool", needing: [], type: listOf(INTEGER) };
    return build.overItems("map", scores, (score) =>
      build.apply("rung", [members, turned(score, kind, span, scope)], symbol),
    );
  };
  if (!needing) {
    if (as === "pool") return shown();
    if (isOneDie(node.dice, scope)) return build.apply("item", [shown(), build.integer(1)], symbol, site);
    const advice = 'they have no total. Write "pool" to get the symbols, or count one with "needing".';
    return refuseForSymbols(advice, kind, span, scope);
  }
  const sought = symbolsIn(needing, kind, true, scope);
  if (build.isBroken(sought)) return sought;
  return build.about(sought, (wanted) => {
    if (wanted.type.kind !== "list") {
      const score = turned(rankOf(wanted, kind, scope.ruleset), kind, span, scope);
      return { ...roll, as: "count", needing: [score, score], type: INTEGER };
    }
    const hits = build.overItems("filter", shown(), (face) =>
      build.apply("isIn", [face, wanted, shapeFor(symbol, scope)], BOOLEAN),
    );
    return build.apply("size", [hits], INTEGER);
  });
}
