import type * as ast from "../../../grammar/ast/index.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { optional, withoutNone } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkCondition } from "../types/check-as.js";
import { agree, coerce, mismatch } from "../types/coerce.js";
import { asOptional, presentWhen } from "../types/optionals.js";

export function checkFallback(
  node: ast.ExpressionOf<"binary">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const what = 'The value before "otherwise"';
  const left = asOptional(check(node.left, scope, expected && optional(expected)));
  const fallback = check(node.right, scope, left === build.NONE ? expected : withoutNone(left.type));
  if (left === build.NONE) return fallback;
  if (left.type.kind !== "optional") return mismatch(left, "optional", { what, span: node.left.span, scope });
  const standIn = build.standIn("item", left.type.of);
  const [[, right = build.BROKEN], type] = agree(
    [
      { value: standIn, span: node.left.span },
      { value: fallback, span: node.right.span },
    ],
    "The fallback",
    scope,
  );
  return {
    kind: "otherwise",
    left: coerce(left, optional(type), { what, span: node.left.span, scope }),
    right,
    type,
  };
}

export function checkConditional(
  node: ast.ExpressionOf<"if">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const condition = checkCondition(node.condition, scope);
  const first = check(node.then, scope.child(presentWhen(condition, true)), expected);
  const second = check(node.otherwise, scope.child(presentWhen(condition, false)), expected ?? first.type);
  const branches = [
    { value: first, span: node.then.span },
    { value: second, span: node.otherwise.span },
  ];
  const [[then = build.BROKEN, otherwise = build.BROKEN], type] = agree(branches, "Each branch", scope);
  return build.choose(condition, then, otherwise, type);
}
