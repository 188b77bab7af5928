import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { BOOLEAN, INTEGER, isNumber, unify } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";
import { coerce } from "../types/coerce.js";
import { asOptional } from "../types/optionals.js";
import { ladderOf } from "../types/types.js";
import { asFraction, badOperands, definite, shapeFor, type Operand } from "./arithmetic.js";
import { needsContext } from "./names.js";
import { checkOriginSides } from "./origins.js";

const ORDERINGS = { "<": "below", "<=": "atMost", ">": "above", ">=": "atLeast" } as const;

export function rankOf(value: Expression, ladder: string, ruleset: Ruleset): Expression {
  if (build.isLiteral(value))
    return build.integer(ruleset.kinds.get(ladder)?.members.indexOf(value.value as string) ?? 0);
  return { kind: "rank", ladder, of: value, type: INTEGER };
}

/** Each side is read knowing the type of the other, starting with the one that needs no help. */
export function checkSides(node: ast.ExpressionOf<"binary">, scope: Scope): [Operand, Operand] {
  const plain = (value: Expression): Expression => (node.operator === "is" ? asOptional(value) : value);
  const [first, second] =
    needsContext(node.left, scope) && !needsContext(node.right, scope)
      ? [node.right, node.left]
      : [node.left, node.right];
  const leading = plain(check(first, scope));
  const sides = [
    { value: leading, span: first.span },
    { value: plain(check(second, scope, leading.type)), span: second.span },
  ];
  return (first === node.left ? sides : sides.reverse()) as [Operand, Operand];
}

/** A comparison as the author wrote it. */
export function checkComparison(
  node: ast.ExpressionOf<"binary">,
  operator: Exclude<ast.Comparison, "is in">,
  scope: Scope,
): Expression {
  const [left, right] = checkSides(node, scope);
  const test = compare(operator, left, right, node.span, scope);
  if (operator === "is" && !build.isBroken(test)) checkOriginSides(left, right, node.span, scope);
  return test;
}

export function compare(
  operator: Exclude<ast.Comparison, "is in">,
  first: Operand,
  second: Operand,
  span: Span,
  scope: Scope,
): Expression {
  const [left, right] =
    operator === "is" ? [first, second] : [definite(first, scope), definite(second, scope)];
  if (build.isBroken(left.value) || build.isBroken(right.value)) return build.BROKEN;
  const { ruleset } = scope;
  const type = unify(left.value.type, right.value.type);
  const test = (name: keyof typeof ORDERINGS, ...operands: Expression[]): Expression =>
    build.apply(ORDERINGS[name], operands, BOOLEAN);
  if (!type || type.kind === "nothing") return badOperands("compare", left, right, span, scope);
  if (operator === "is") return equality(left, right, type, scope);
  const ladder = ladderOf(type, ruleset);
  if (operator === "is worse than" || operator === "is better than") {
    if (!ladder)
      return badOperands(
        "rank",
        left,
        right,
        span,
        scope,
        "Only the members of a ladder are better or worse than one another.",
      );
    return test(
      operator === "is worse than" ? ">" : "<",
      rankOf(left.value, ladder, ruleset),
      rankOf(right.value, ladder, ruleset),
    );
  }
  if (type.kind === "integer" || type.kind === "length") return test(operator, left.value, right.value);
  if (!isNumber(type)) {
    return badOperands(
      "compare the size of",
      left,
      right,
      span,
      scope,
      ladder && 'Write "is worse than" or "is better than".',
    );
  }
  return test(
    operator,
    build.apply("compareFractions", [asFraction(left.value), asFraction(right.value)], INTEGER),
    build.integer(0),
  );
}

function equality(left: Operand, right: Operand, type: Type, scope: Scope): Expression {
  const operands = [left, right].map(({ value, span }) =>
    coerce(value, type, { what: "Each side", span, scope }),
  );
  const byShape = shapeFor(type, scope);
  const withNone = operands.some((operand) => build.isLiteral(operand) && operand.value === null);
  if (withNone || (build.isLiteral(byShape) && byShape.value === "same"))
    return build.apply("same", operands, BOOLEAN);
  return build.apply("equal", [...operands, byShape], BOOLEAN);
}
