import type * as ast from "../../../grammar/ast/index.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import { symbolsOf, type PrimitiveName, type Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { hasRole, shapeOf } from "../../tree/records.js";
import { DICE, FRACTION, innermost, INTEGER, isNumber, LENGTH, unify, UNKNOWN } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { applyNow, coerce, copiesAsDice, entryHint, mismatch, NEEDS_UNIT } from "../types/coerce.js";
import { vouched } from "../types/optionals.js";
import { aType } from "../types/types.js";

export interface Operand {
  readonly value: Expression;
  readonly span: Span;
}

const VERBS = { "+": "add", "-": "subtract between", "*": "multiply", "/": "divide" } as const;
const WHOLE = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide" } as const;

/** What a primitive is told of how to compare values of a type. */
export function shapeFor(type: Type, { ruleset }: Scope): Expression {
  return build.literal(shapeOf(type, ruleset.records), UNKNOWN);
}

export function asFraction(value: Expression): Expression {
  return value.type.kind === "fraction" ? value : build.apply("toFraction", [value], FRACTION);
}

export function definite({ value, span }: Operand, scope: Scope): Operand {
  return { value: vouched(value, span, scope), span };
}

export function checkSign(node: ast.ExpressionOf<"unary">, scope: Scope): Expression {
  const value = vouched(check(node.operand, scope), node.operand.span, scope);
  const { kind } = value.type;
  if (kind !== "integer" && kind !== "length" && kind !== "fraction") {
    return mismatch(value, "a number or a length", {
      what: `What follows ${node.operator}`,
      span: node.operand.span,
      scope,
    });
  }
  if (node.operator === "+") return value;
  if (kind !== "fraction") return build.apply("negate", [value], { kind });
  return build.apply(
    "subtractFractions",
    [build.literal("0", FRACTION), value],
    FRACTION,
    scope.site(node.span),
  );
}

/** After a list, the right side may be one more item or another list. */
export function expectedAfter({ type }: Expression, right: ast.Expression): Type | undefined {
  return type.kind === "list" && right.kind !== "list" && right.kind !== "query" ? type.of : type;
}

export function checkArithmetic(
  node: ast.ExpressionOf<"binary">,
  operator: ast.Arithmetic,
  scope: Scope,
  expected?: Type,
): Expression {
  const left = check(node.left, scope, expected?.kind === "list" ? expected : undefined);
  const right = check(
    node.right,
    scope,
    left.type.kind === "list" ? expectedAfter(left, node.right) : undefined,
  );
  return arithmetic(
    operator,
    { value: left, span: node.left.span },
    { value: right, span: node.right.span },
    node.span,
    scope,
  );
}

export function arithmetic(
  operator: ast.Arithmetic,
  first: Operand,
  second: Operand,
  span: Span,
  scope: Scope,
): Expression {
  const left = definite(first, scope);
  const right = left.value.type.kind === "list" ? second : definite(second, scope);
  if (build.isBroken(left.value) || build.isBroken(right.value)) return build.BROKEN;
  const result =
    numeric(operator, left.value, right.value, scope.site(span)) ??
    withDice(operator, left.value, right.value, span, scope) ??
    withLists(operator, left, right, span, scope) ??
    withDice(
      operator,
      copiesAsDice(left.value, scope) ?? left.value,
      copiesAsDice(right.value, scope) ?? right.value,
      span,
      scope,
    );
  return result ?? badOperands(VERBS[operator], left, right, span, scope);
}

function namedEntryHint({ type }: Expression, name: Expression, scope: Scope): string | undefined {
  const hint = entryHint(name, type, scope);
  return hint !== undefined && hasRole(innermost(type), "unit", scope.ruleset.records)
    ? "To ask where a unit came from, give its record the field  entry: text  or  catalogue: text  and compare that with a name in quotes."
    : hint;
}

export function badOperands(
  verb: string,
  left: Operand,
  right: Operand,
  span: Span,
  scope: Scope,
  advice?: string,
): Expression {
  const maybe = [left, right].find(({ value }) => value.type.kind === "optional" && value !== build.NONE);
  if (maybe && unify(left.value.type, right.value.type))
    return scope.ruleset.report("may-be-none", maybe.span, { text: textOf(maybe.span) });
  const kinds = [left.value.type.kind, right.value.type.kind];
  let hint = advice;
  if (kinds.includes("length") && kinds.includes("integer")) hint ??= NEEDS_UNIT;
  hint ??= namedEntryHint(left.value, right.value, scope) ?? namedEntryHint(right.value, left.value, scope);
  if (symbolsOf(left.value.type) ?? symbolsOf(right.value.type))
    hint ??=
      "Dice that show symbols join only others of the same kind. For more of them, write (n) before the die.";
  if (kinds.includes("dice"))
    hint ??= `Give each set of dice its own "roll", or put dice that are thrown together in brackets: roll (3d6 + d8).${verb === "multiply" ? " For more dice, write copies(dice, n) or (n)d6. To multiply the total, write  roll 2d6 * 2" : ""}`;
  return scope.ruleset.report("bad-operands", span, {
    verb,
    left: aType(left.value.type),
    right: aType(right.value.type),
    hint,
  });
}

function numeric(
  operator: ast.Arithmetic,
  left: Expression,
  right: Expression,
  site: string,
): Expression | undefined {
  const apply = (name: PrimitiveName, type: Type, operands = [left, right]): Expression =>
    build.apply(name, operands, type, site);
  const exact = (): Expression =>
    apply(`${WHOLE[operator]}Fractions`, FRACTION, [asFraction(left), asFraction(right)]);
  const kinds = `${left.type.kind} ${operator} ${right.type.kind}`;
  switch (kinds) {
    case "integer + integer":
    case "integer - integer":
    case "integer * integer":
      return apply(WHOLE[operator], INTEGER);
    case "integer / integer":
    case "length / length":
      return apply("divide", FRACTION);
    case "length + length":
    case "length - length":
    case "length * integer":
    case "integer * length":
      return apply(WHOLE[operator], LENGTH);
    case "length / integer":
      return apply("divideNearest", LENGTH);
    case "length * fraction":
    case "fraction * length":
    case "length / fraction":
      return apply("round", LENGTH, [exact()]);
    default:
      return isNumber(left.type) && isNumber(right.type) ? exact() : undefined;
  }
}

function withDice(
  operator: ast.Arithmetic,
  left: Expression,
  right: Expression,
  span: Span,
  scope: Scope,
): Expression | undefined {
  const apply = (name: PrimitiveName, ...operands: Expression[]): Expression =>
    applyNow(name, operands, DICE, span, scope);
  if (symbolsOf(left.type) ?? symbolsOf(right.type)) {
    const areAlike = operator === "+" && unify(left.type, right.type)?.kind === "dice";
    return areAlike ? applyNow("addDice", [left, right], left.type, span, scope) : undefined;
  }
  switch (`${left.type.kind} ${operator} ${right.type.kind}`) {
    case "dice + dice":
      return apply("addDice", left, right);
    case "dice + integer":
      return apply("addBonus", left, right);
    case "dice - integer":
      return apply("addBonus", left, build.apply("negate", [right], INTEGER));
    case "integer + dice":
      return build.about(left, (bonus) => apply("addBonus", right, bonus));
    default:
      return undefined;
  }
}

function withLists(
  operator: ast.Arithmetic,
  left: Operand,
  right: Operand,
  span: Span,
  scope: Scope,
): Expression | undefined {
  if (left.value.type.kind !== "list" || (operator !== "+" && operator !== "-")) return undefined;
  const joinsLists = right.value.type.kind === "list" && unify(left.value.type, right.value.type);
  const others = joinsLists ? right.value : build.list([right.value], right.value.type);
  const type = unify(left.value.type, others.type);
  if (type?.kind !== "list" || type.of.kind === "nothing") return undefined;
  const lists = [left.value, others].map((value) => coerce(value, type, { what: "The list", span, scope }));
  if (operator === "+") return build.apply("joined", lists, type, scope.site(span));
  return build.apply("without", [...lists, shapeFor(type.of, scope)], type);
}
