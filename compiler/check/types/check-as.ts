import type * as ast from "../../../grammar/ast/index.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { BOOLEAN } from "../../tree/types.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { coerce } from "./coerce.js";

export function checkAs(node: ast.Expression, type: Type, what: string, scope: Scope): Expression {
  return coerce(check(node, scope, type), type, { what, span: node.span, scope });
}

export function checkCondition(node: ast.Expression, scope: Scope): Expression {
  return checkAs(node, BOOLEAN, "A condition", scope);
}
