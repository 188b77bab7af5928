import type * as ast from "../../../grammar/ast/index.js";
import type { Dice } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { DICE, INTEGER, listOf } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { applyNow, coerce, mismatch, mismatchHint } from "../types/coerce.js";
import { warnOfDigitDice } from "../types/digit-dice.js";

export function checkDice(node: ast.ExpressionOf<"dice">, scope: Scope): Expression {
  const count = checkAs(node.count, INTEGER, "A number of dice", scope);
  const sides = build.integer(node.sides);
  warnOfDigitDice(node.sides, node.span, scope.ruleset);
  if (build.isBroken(applyNow("dice", [build.integer(1), sides], DICE, node.span, scope)))
    return build.BROKEN;
  return applyNow("dice", [count, sides], DICE, node.span, scope);
}

/** A number will not do here, since whoever writes "roll 6" means a die. */
function diceToThrow(node: ast.Expression, what: string, scope: Scope): Expression {
  const [value, purpose] = [check(node, scope, DICE), { what, span: node.span, scope }];
  return value.type.kind === "integer"
    ? mismatch(value, "dice", purpose, mismatchHint(value.type, DICE))
    : coerce(value, DICE, purpose);
}

/** The lowest and highest score that a pattern takes. None is an open end. */
function scoresOf(pattern: ast.Pattern, scope: Scope): [Expression, Expression] {
  const score = (node: ast.Expression): Expression => checkAs(node, INTEGER, "A score", scope);
  if (pattern.kind === "value") {
    const value = score(pattern.value);
    if (build.isSimple(value) || value.kind === "constant") return [value, value];
    const message = "An exact score must be a number or a name. Work it out with let first.";
    return [scope.ruleset.report("bad-value", pattern.span, { message }), build.NONE];
  }
  const end = (bound: ast.Bound | undefined, inward: "add" | "subtract"): Expression => {
    if (!bound) return build.NONE;
    const value = score(bound.value);
    return bound.exclusive
      ? build.apply(inward, [value, build.integer(1)], INTEGER, scope.site(pattern.span))
      : value;
  };
  return [end(pattern.low, "add"), end(pattern.high, "subtract")];
}

export function checkAdjustedDice(
  { dice: node, adjustment, span }: ast.ExpressionOf<"adjustedDice">,
  scope: Scope,
): Expression {
  const word = adjustment.kind === "faces" ? adjustment.option : adjustment.kind;
  const dice = diceToThrow(node, `What comes before "${word}"`, scope);
  switch (adjustment.kind) {
    case "each":
      return applyNow(
        "addToEach",
        [dice, checkAs(adjustment.bonus, INTEGER, "A bonus", scope)],
        DICE,
        span,
        scope,
      );
    case "keep": {
      const count = checkAs(adjustment.count, INTEGER, "A number of dice", scope);
      return applyNow("keeping", [dice, build.text(adjustment.end), count], DICE, span, scope);
    }
    case "faces": {
      const [low, high] = scoresOf(adjustment.faces, scope);
      const sides =
        build.isLiteral(dice) && !build.isBroken(dice)
          ? Math.max(...(dice.value as Dice).groups.map((group) => group.sides))
          : 0;
      const face = build.isLiteral(low) && typeof low.value === "number" ? low.value : 0;
      if (sides > 0 && face > sides)
        scope.ruleset.report("doubtful-dice", adjustment.faces.span, { sides, face });
      return applyNow(adjustment.option, [dice, low, high], DICE, span, scope);
    }
  }
}

export function checkRoll(node: ast.ExpressionOf<"roll">, scope: Scope): Expression {
  scope.requirePlay("roll dice", node.span);
  const dice = diceToThrow(node.dice, `What follows "${node.as}"`, scope);
  const as = node.needing ? "count" : node.as === "pool" ? "pool" : "sum";
  if (as !== "sum") applyNow("separately", [dice], DICE, node.span, scope);
  const needing = node.needing ? scoresOf(node.needing, scope) : [];
  return {
    kind: "roll",
    as,
    dice,
    needing,
    site: scope.site(node.span),
    type: as === "pool" ? listOf(INTEGER) : INTEGER,
  };
}
