// A special rule as a value: `stealthy`, `fast(2")`, and the test `squad has stealthy`.
import type * as ast from "../../../grammar/ast/index.js";
import type { Type } from "../../../runtime/core/index.js";
import { isHeldByTest, type SpecialDeclaration } from "../../resolve/specials.js";
import type { Expression } from "../../tree/expressions.js";
import { SPECIAL } from "../../tree/specials.js";
import { BOOLEAN, UNKNOWN, withoutNone } from "../../tree/types.js";
import { bindArguments } from "../expressions/arguments.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";
import { coerce } from "../types/coerce.js";
import { vouched } from "../types/optionals.js";
import { mayHold, specialNamed, usesOf, valuesOf } from "../types/special-headings.js";

export type Holder = Expression & { type: { kind: "record"; name: string } };

/** The special rule that a name or a call stands for. Anything else is reported. */
export function namedBy(node: ast.Expression, ruleset: Ruleset): SpecialDeclaration | undefined {
  if (node.kind === "name" || node.kind === "call")
    return specialNamed(node.kind === "name" ? node : node.callee, ruleset);
  return void ruleset.report("misplaced", node.span, { what: "The name of a special rule", where: "here" });
}

function valuesGiven(node: ast.Expression, special: SpecialDeclaration, scope: Scope): Expression {
  const { text } = special.name;
  const [callee, given] = node.kind === "call" ? [node.callee, node.arguments] : [{ ...node, text }, []];
  const slots = valuesOf(special, scope.ruleset);
  const values = bindArguments(callee, slots, given, "parameter", scope, `special ${text}`);
  return values.some(build.isBroken) ? build.BROKEN : build.list(values, UNKNOWN);
}

/** Whether a list may name it. If not, that is reported. */
export function canBeGiven(special: SpecialDeclaration, span: ast.Node["span"], ruleset: Ruleset): boolean {
  if (!isHeldByTest(special)) return true;
  ruleset.report("bad-special", span, {
    problem: `${special.name.text} is held by whoever meets its test, so it cannot be given, taken or listed.`,
    hint: "Change what its test reads.",
  });
  return false;
}

/** A new holding of a special rule. */
export function holdingOf(
  node: ast.Expression,
  special: SpecialDeclaration,
  until: string | undefined,
  scope: Scope,
): Expression {
  const { text } = special.name;
  usesOf(scope.ruleset).given(text);
  const values = valuesGiven(node, special, scope);
  if (!canBeGiven(special, node.span, scope.ruleset)) return build.BROKEN;
  const ends = until === undefined ? build.NONE : build.text(until);
  return build.apply("makeSpecial", [build.text(text), values, ends], SPECIAL);
}

/** Special rules have names of their own, which count where one is wanted. Undefined leaves the name to mean something else. */
export function checkSpecialValue(
  node: ast.ExpressionOf<"name" | "call">,
  scope: Scope,
  expected: Type | undefined,
): Expression | undefined {
  const wanted = expected && withoutNone(expected);
  if (wanted?.kind !== "special") return undefined;
  const { ruleset } = scope;
  const { specials, rules, constants } = ruleset.symbols;
  const { text } = node.kind === "name" ? node : node.callee;
  const isOther = rules.has(text) || constants.has(text) || ["none", "first", "last"].includes(text);
  if (scope.find(text) || (isOther && !specials.has(text))) return undefined;
  const special = namedBy(node, ruleset);
  if (!special) return build.BROKEN;
  if (wanted.holder !== undefined)
    mayHold({ kind: "record", name: wanted.holder }, special, node.span, ruleset);
  return holdingOf(node, special, undefined, scope);
}

/** Undefined if it is wrong, or if the special rule is. */
export function checkHolder(
  node: ast.Expression,
  special: SpecialDeclaration | undefined,
  scope: Scope,
): Holder | undefined {
  const found = vouched(check(node, scope), node.span, scope);
  const holder = coerce(found, withoutNone(found.type), { what: "The holder", span: node.span, scope });
  return special && mayHold(holder.type, special, node.span, scope.ruleset) ? (holder as Holder) : undefined;
}

export function checkHas(node: ast.ExpressionOf<"has">, scope: Scope): Expression {
  const special = namedBy(node.special, scope.ruleset);
  const holder = checkHolder(node.holder, special, scope);
  if (!special || !holder) return build.BROKEN;
  const [uses, { text }] = [usesOf(scope.ruleset), special.name];
  uses.tested.add(text);
  const values = node.special.kind === "call" ? valuesGiven(node.special, special, scope) : build.NONE;
  const held = special.removes
    ? build.about(holder, () => build.list([], SPECIAL))
    : uses.held(holder, [text]);
  return build.apply("hasSpecial", [held, build.text(text), values], BOOLEAN);
}
