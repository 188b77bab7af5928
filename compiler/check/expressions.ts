import type * as ast from "../../grammar/ast/index.js";
import type { Expression, Type } from "../../runtime/core/index.js";
import { checkArithmetic, checkSign } from "./arithmetic.js";
import * as build from "./build.js";
import { checkCall } from "./calls.js";
import { agree, coerce, mismatch } from "./coerce.js";
import { checkComparison } from "./comparisons.js";
import { checkAsk } from "./decisions.js";
import { checkAdjustedDice, checkDice, checkRoll } from "./dice.js";
import { checkList, checkQuery, checkRange, requireList } from "./lists.js";
import { fractionLiteral, lengthLiteral, numberLiteral } from "./literals.js";
import { checkMatchExpression } from "./match.js";
import { checkField, checkName } from "./names.js";
import { asOptional, presentWhen } from "./optionals.js";
import type { Scope } from "./scope.js";
import { withoutNone } from "./types.js";

/** Types an expression and lowers it. `expected` only guides the reading of names; `checkAs` enforces it. */
export function check(node: ast.Expression, scope: Scope, expected?: Type): Expression {
  scope.ruleset.read(node.span);
  const value = lower(node, scope, expected);
  scope.ruleset.observer?.value(node, value, scope, expected);
  return value;
}

function lower(node: ast.Expression, scope: Scope, expected: Type | undefined): Expression {
  switch (node.kind) {
    case "number":
      return numberLiteral(node, scope.ruleset);
    case "length":
      return lengthLiteral(node, scope);
    case "text":
      scope.ruleset.displayed.add(node.text);
      return build.text(node.text);
    case "name":
      return checkName(node, scope, expected);
    case "dice":
      return checkDice(node, scope);
    case "adjustedDice":
      return checkAdjustedDice(node, scope);
    case "roll":
      return checkRoll(node, scope);
    case "list":
      return checkList(node, scope, expected);
    case "field":
      return checkField(node, scope);
    case "index": {
      const of = requireList(node.of, "Something with numbered items", scope);
      const position = checkAs(node.index, build.INTEGER, "A position in a list", scope);
      return build.apply("item", [of, position], build.itemType(of), scope.site(node.span));
    }
    case "call":
      return checkCall(node, scope, expected);
    case "unary":
      return node.operator === "not"
        ? build.not(checkCondition(node.operand, scope))
        : checkSign(node, scope);
    case "binary":
      return checkBinary(node, scope, expected);
    case "if":
      return checkConditional(node, scope, expected);
    case "match":
      return checkMatchExpression(node, scope, expected);
    case "query":
      return checkQuery(node, scope, expected);
    case "ask":
      return checkAsk(node, scope, expected);
  }
}

export function checkAs(node: ast.Expression, type: Type, what: string, scope: Scope): Expression {
  return coerce(check(node, scope, type), type, { what, span: node.span, scope });
}

export function checkCondition(node: ast.Expression, scope: Scope): Expression {
  return checkAs(node, build.BOOLEAN, "A condition", scope);
}

function checkBinary(node: ast.ExpressionOf<"binary">, scope: Scope, expected: Type | undefined): Expression {
  const { operator } = node;
  switch (operator) {
    case "and":
    case "or": {
      const left = checkCondition(node.left, scope);
      const right = checkCondition(node.right, scope.child(presentWhen(left, operator === "and")));
      return { kind: operator, left, right, type: build.BOOLEAN };
    }
    case "otherwise":
      return checkFallback(node, scope, expected);
    case "..":
      return checkRange(node, scope, expected);
    case "+":
    case "-":
    case "*":
    case "/":
      return fractionLiteral(node) ?? checkArithmetic(node, operator, scope, expected);
    default:
      return checkComparison(node, operator, scope);
  }
}

function checkFallback(
  node: ast.ExpressionOf<"binary">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const what = 'The value before "otherwise"';
  const left = asOptional(check(node.left, scope, expected && build.optional(expected)));
  const fallback = check(node.right, scope, left === build.NONE ? expected : withoutNone(left.type));
  if (left === build.NONE) return fallback;
  if (left.type.kind !== "optional") return mismatch(left, "optional", { what, span: node.left.span, scope });
  const standIn: Expression = { kind: "local", name: "", type: left.type.of };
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
    left: coerce(left, build.optional(type), { what, span: node.left.span, scope }),
    right,
    type,
  };
}

function checkConditional(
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
