import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import type { Expression } from "../../tree/expressions.js";
import type { Block } from "../../tree/statements.js";
import { checkSides, compare } from "../expressions/comparisons.js";
import { labelOf } from "../expressions/messages.js";
import { needsContext } from "../expressions/names.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkCondition } from "../types/check-as.js";
import { presentWhen } from "../types/optionals.js";

const COMPARISONS = new Set(["is", "<", "<=", ">", ">=", "is worse than", "is better than"]);

export function checkExpect({ condition: node, span }: ast.StatementOf<"expect">, scope: Scope): Block {
  scope.requireRole("example", '"expect"', span);
  const negated = node.kind === "unary" && node.operator === "not";
  const test = negated ? node.operand : node;
  const sides =
    test.kind === "binary" && COMPARISONS.has(test.operator) ? checkSides(test, scope) : undefined;
  let condition: Expression;
  if (sides && test.kind === "binary") {
    const [left, right] = sides;
    const compared = compare(
      test.operator as "is",
      { ...left, value: build.standingFor(left.value, "left") },
      { ...right, value: build.standingFor(right.value, "right") },
      test.span,
      scope,
    );
    condition = negated ? build.not(compared) : compared;
  } else condition = checkCondition(node, scope);
  scope.learn(presentWhen(condition, true));
  const expectation = textOf(node.span).replace(/\s+/g, " ");
  return [
    {
      kind: "expect",
      condition,
      sides: sides?.map(({ value }) => value) ?? [],
      expectation,
      at: scope.origin(span),
    },
  ];
}

/** An answer that is a bare word, such as an option of a menu, stands for itself. */
function answerOf(node: ast.Expression, scope: Scope): Expression {
  const isWord =
    node.kind === "name" && !scope.find(node.text) && !scope.ruleset.symbols.constants.has(node.text);
  return isWord ? build.text(node.text) : labelOf(check(node, scope), node.span, scope);
}

/** A number, a symbol, or an item that is drawn. A member of several kinds needs no kind, as only its name is used. */
function faceOf(node: ast.Expression, scope: Scope): Expression {
  const { kindsOfMember, constants } = scope.ruleset.symbols;
  const isMember = node.kind === "name" && needsContext(node, scope) && !constants.has(node.text);
  if (isMember && kindsOfMember.get(node.text)?.length !== 1) return build.text(node.text);
  const face = check(node, scope);
  return face.type.kind === "integer" || build.isBroken(face) ? face : labelOf(face, node.span, scope);
}

export function checkScript(
  { kind, values, span }: ast.StatementOf<"dice" | "answers">,
  scope: Scope,
): Block {
  scope.requireRole("example", `A "${kind}" line`, span);
  const items = values.map((node) => (kind === "dice" ? faceOf : answerOf)(node, scope));
  return [{ kind: "script", of: kind, values: items }];
}
