import type * as ast from "../../../grammar/ast/index.js";
import type { Expression } from "../../tree/expressions.js";
import { BOOLEAN, itemType, listOf, unify } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { coerce } from "../types/coerce.js";
import { withUnitOf } from "../types/patterns.js";
import { badOperands, shapeFor, type Operand } from "./arithmetic.js";
import { compare } from "./comparisons.js";
import { requireList } from "./lists.js";
import { needsContext } from "./names.js";
import { checkOriginTest } from "./origins.js";

export function checkMembership(node: ast.ExpressionOf<"binary">, scope: Scope): Expression {
  const { left, right, span } = node;
  const guide = needsContext(left, scope) ? requireList(right, 'What follows "is in"', scope) : undefined;
  const subject = check(left, scope, guide && itemType(guide));
  const operand = (value: Expression): Operand => ({ value, span: left.span });
  if (right.kind === "binary" && right.operator === ".." && subject.type.kind !== "member") {
    const [low, high] = [withUnitOf(right.left, right.right), right.right].map((end) => ({
      value: check(end, scope),
      span: end.span,
    })) as [Operand, Operand];
    return build.about(subject, (shared) =>
      build.both(
        compare(">=", operand(shared), low, span, scope),
        compare("<=", operand(shared), high, span, scope),
      ),
    );
  }
  const items = guide ?? requireList(right, 'What follows "is in"', scope, listOf(subject.type));
  if (build.isBroken(subject) || build.isBroken(items)) return build.BROKEN;
  if (unify(subject.type, itemType(items)))
    checkOriginTest(subject, { value: items, span: right.span }, span, scope);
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
  const type = unify(subject.type, itemType(items));
  if (!type || type.kind === "nothing")
    return badOperands("compare", operand(subject), { value: items, span: right.span }, span, scope);
  const purpose = { what: "Each side", span, scope };
  const all = coerce(items, listOf(type), purpose);
  return build.apply("isIn", [coerce(subject, type, purpose), all, shapeFor(type, scope)], BOOLEAN);
}
