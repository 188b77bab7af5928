import type * as ast from "../../grammar/ast/index.js";
import type { Type } from "../../runtime/core/index.js";
import type { Expression } from "../tree/expressions.js";
import { BOOLEAN, INTEGER, itemType } from "../tree/types.js";
import { checkCall } from "./built-ins/calls.js";
import { checkArithmetic, checkSign } from "./expressions/arithmetic.js";
import { checkConditional, checkFallback } from "./expressions/branches.js";
import { checkComparison } from "./expressions/comparisons.js";
import { checkAsk } from "./expressions/decisions.js";
import { checkAdjustedDice, checkDice, checkRoll } from "./expressions/dice.js";
import { checkList, checkQuery, checkRange, requireList } from "./expressions/lists.js";
import { fractionLiteral, lengthLiteral, numberLiteral } from "./expressions/literals.js";
import { checkMatchExpression } from "./expressions/match.js";
import { checkMembership } from "./expressions/membership.js";
import { checkField, checkName } from "./expressions/names.js";
import { checkCountedDice, checkFaces, checkNamedDice } from "./expressions/own-dice.js";
import { reportStrayShift } from "./expressions/shifts.js";
import * as build from "./state/build.js";
import type { Scope } from "./state/scope.js";
import { checkDraw } from "./statements/draws.js";
import { checkAs, checkCondition } from "./types/check-as.js";
import { presentWhen } from "./types/optionals.js";
import { checkHas, checkSpecialValue } from "./specials/values.js";

export function checkExpression(node: ast.Expression, scope: Scope, expected: Type | undefined): Expression {
  switch (node.kind) {
    case "number":
      return numberLiteral(node, scope.ruleset);
    case "length":
      return checkCountedDice(node, scope) ?? lengthLiteral(node, scope);
    case "text":
      scope.ruleset.displayed.add(node.text);
      return build.text(node.text);
    case "name":
      return checkSpecialValue(node, scope, expected) ?? checkName(node, scope, expected);
    case "dice":
      return checkDice(node, scope);
    case "namedDice":
      return checkNamedDice(node, scope);
    case "faces":
      return checkFaces(node, scope);
    case "adjustedDice":
      return checkAdjustedDice(node, scope);
    case "roll":
      return checkRoll(node, scope);
    case "draw":
      return checkDraw(node, scope);
    case "list":
      return checkList(node, scope, expected);
    case "field":
      return checkField(node, scope);
    case "index": {
      const of = requireList(node.of, "Something with numbered items", scope);
      const position = checkAs(node.index, INTEGER, "A position in a list", scope);
      return build.apply("item", [of, position], itemType(of), scope.site(node.span));
    }
    case "call":
      return checkSpecialValue(node, scope, expected) ?? checkCall(node, scope, expected);
    case "shifted":
      return reportStrayShift(node, scope);
    case "has":
      return checkHas(node, scope);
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

function checkBinary(node: ast.ExpressionOf<"binary">, scope: Scope, expected: Type | undefined): Expression {
  const { operator } = node;
  switch (operator) {
    case "and":
    case "or": {
      const left = checkCondition(node.left, scope);
      const right = checkCondition(node.right, scope.child(presentWhen(left, operator === "and")));
      return { kind: operator, left, right, type: BOOLEAN };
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
    case "is in":
      return checkMembership(node, scope);
    case "is":
    case "is worse than":
    case "is better than":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return checkComparison(node, operator, scope);
  }
}
