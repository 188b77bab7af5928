import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { hasRole, nameField } from "../../tree/records.js";
import { BOOLEAN, itemType, listOf, optional, SIDE, TEXT, withoutNone } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { orRealTable } from "../types/battlefield.js";
import { checkAs } from "../types/check-as.js";
import { mismatch } from "../types/coerce.js";
import { aType, resolveType } from "../types/types.js";
import { requireList } from "./lists.js";
import { checkMessage } from "./messages.js";

/** The side that a side or a unit stands for. */
export function sideOf(value: Expression, { ruleset }: Scope): Expression | undefined {
  if (hasRole(value.type, "unit", ruleset.records)) return build.field(value, "side", SIDE);
  return hasRole(value.type, "side", ruleset.records) ? value : undefined;
}

export function checkPlayer(node: ast.Expression, scope: Scope): Expression {
  scope.requirePlay("ask a player", node.span);
  const value = check(node, scope);
  const side = sideOf(value, scope);
  if (side) return build.field(side, "name", TEXT);
  if (value.type.kind === "text" || value.type.kind === "member") return value;
  return mismatch(value, "a side, a unit or a player's name", {
    what: "Whoever is asked",
    span: node.span,
    scope,
  });
}

export function requireChoosable(type: Type, span: Span, scope: Scope): void {
  const { kind } = withoutNone(type);
  if (kind !== "list" && (kind !== "record" || nameField(type, scope.ruleset.records))) return;
  scope.ruleset.report("not-choosable", span, {
    what: `${aType(type)}, which has no name to show`,
    hint: "Give the record a name field, or declare it as a unit.",
  });
}

/** What follows `such as`: a player may give any value of the type, and bots pick from these. */
export function asSuggestions(values: Expression, type: Type, span: Span, { ruleset }: Scope): Expression {
  if (type.kind === "position") return orRealTable(values, ruleset);
  if (["integer", "length", "unknown"].includes(type.kind)) return values;
  return ruleset.report("misplaced", span, {
    what: '"such as"',
    where: "after a position, a length or a whole number",
  });
}

export function checkAsk(
  node: ast.ExpressionOf<"ask">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const player = checkPlayer(node.player, scope);
  const open = node.open && resolveType(node.open, scope.ruleset);
  const what = "What a player chooses from";
  let options = build.list([build.truth(true), build.truth(false)], BOOLEAN);
  if (node.options && open)
    options = asSuggestions(checkAs(node.options, listOf(open), what, scope), open, node.span, scope);
  else if (node.options)
    options = requireList(node.options, what, scope, expected && listOf(withoutNone(expected)));
  const item = open && !build.isBroken(options) ? open : itemType(options);
  const { orNone, span } = node;
  const type = orNone && options !== build.BROKEN ? optional(item) : item;
  const prompt = node.prompt ? checkMessage(node.prompt, scope) : build.plainMessage("");
  requireChoosable(type, span, scope);
  return {
    kind: "ask",
    player,
    options,
    ...(open && { open }),
    orNone,
    prompt,
    at: scope.origin(span),
    type,
  };
}
