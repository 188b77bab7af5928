import type * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import { spend, type Expression, type Shape, type Type } from "../../runtime/core/index.js";
import { asFraction, badOperands, definite, type Operand } from "./arithmetic.js";
import { coerce } from "./coerce.js";
import { check } from "./expressions.js";
import { requireList } from "./lists.js";
import { withUnitOf } from "./literals.js";
import { needsContext } from "./names.js";
import { asOptional } from "./optionals.js";
import { fieldsOf, roleOf } from "./records.js";
import type { Ruleset } from "./ruleset.js";
import type { Scope } from "./scope.js";
import { isNumber, ladderOf, unify } from "./types.js";
import * as build from "./build.js";

const ORDERINGS = { "<": "below", "<=": "atMost", ">": "above", ">=": "atLeast" } as const;

function shape(type: Type, ruleset: Ruleset, within: readonly string[]): Shape {
  spend(100);
  if (type.kind === "optional") return shape(type.of, ruleset, within);
  if (type.kind === "list") return [shape(type.of, ruleset, within)];
  if (type.kind === "dice" || type.kind === "base") return "data";
  if (type.kind === "position") return "position";
  if (type.kind !== "record" || roleOf(type.name, ruleset) !== "record" || within.includes(type.name))
    return "same";
  return Object.fromEntries(
    fieldsOf(type.name, ruleset).map((field) => [
      field.name,
      shape(field.type, ruleset, [...within, type.name]),
    ]),
  );
}

export function shapeOf(type: Type, ruleset: Ruleset): Expression {
  return build.literal(shape(type, ruleset, []), build.UNKNOWN);
}

export function rankOf(value: Expression, ladder: string, ruleset: Ruleset): Expression {
  if (build.isLiteral(value))
    return build.integer(ruleset.kinds.get(ladder)?.members.indexOf(value.value as string) ?? 0);
  return { kind: "rank", ladder, of: value, type: build.INTEGER };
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

export function checkComparison(
  node: ast.ExpressionOf<"binary">,
  operator: ast.Comparison,
  scope: Scope,
): Expression {
  if (operator === "is in") return checkMembership(node, scope);
  return compare(operator, ...checkSides(node, scope), node.span, scope);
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
    build.apply(ORDERINGS[name], operands, build.BOOLEAN, "");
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
    build.apply("compareFractions", [asFraction(left.value), asFraction(right.value)], build.INTEGER, ""),
    build.integer(0),
  );
}

function equality(left: Operand, right: Operand, type: Type, scope: Scope): Expression {
  const operands = [left, right].map(({ value, span }) =>
    coerce(value, type, { what: "Each side", span, scope }),
  );
  const byShape = shapeOf(type, scope.ruleset);
  const withNone = operands.some((operand) => build.isLiteral(operand) && operand.value === null);
  if (withNone || (build.isLiteral(byShape) && byShape.value === "same"))
    return build.apply("same", operands, build.BOOLEAN, "");
  return build.apply("equal", [...operands, byShape], build.BOOLEAN, "");
}

function checkMembership(node: ast.ExpressionOf<"binary">, scope: Scope): Expression {
  const { left, right, span } = node;
  const guide = needsContext(left, scope) ? requireList(right, 'What follows "is in"', scope) : undefined;
  const subject = check(left, scope, guide && build.itemType(guide));
  const operand = (value: Expression): Operand => ({ value, span: left.span });
  if (right.kind === "binary" && right.operator === ".." && subject.type.kind !== "member") {
    const [low, high] = [withUnitOf(right.left, right.right), right.right].map((end) => ({
      value: check(end, scope),
      span: end.span,
    })) as [Operand, Operand];
    return build.sharing(scope, subject, (shared) =>
      build.both(
        compare(">=", operand(shared), low, span, scope),
        compare("<=", operand(shared), high, span, scope),
      ),
    );
  }
  const items = guide ?? requireList(right, 'What follows "is in"', scope, build.listOf(subject.type));
  if (build.isBroken(subject) || build.isBroken(items)) return build.BROKEN;
  if (
    items.kind === "list" &&
    items.items.length > 0 &&
    items.items.length <= 8 &&
    items.items.every(build.isLiteral) &&
    build.isSimple(subject)
  ) {
    return items.items
      .map((value) => compare("is", operand(subject), { value, span: right.span }, span, scope))
      .reduce(build.either);
  }
  const type = unify(subject.type, build.itemType(items));
  if (!type || type.kind === "nothing")
    return badOperands("compare", operand(subject), { value: items, span: right.span }, span, scope);
  const purpose = { what: "Each side", span, scope };
  const all = coerce(items, build.listOf(type), purpose);
  return build.apply(
    "isIn",
    [coerce(subject, type, purpose), all, shapeOf(type, scope.ruleset)],
    build.BOOLEAN,
    "",
  );
}
