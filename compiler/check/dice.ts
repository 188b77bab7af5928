import type * as ast from "../../grammar/ast/index.js";
import type { Dice, Expression } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { applyNow, coerce, mismatch, mismatchHint } from "./coerce.js";
import { check, checkAs } from "./expressions.js";
import type { Scope } from "./scope.js";

export function checkDice(node: ast.ExpressionOf<"dice">, scope: Scope): Expression {
  const count = checkAs(node.count, build.INTEGER, "A number of dice", scope);
  const sides = build.integer(node.sides);
  if (/^66+$/.test(String(node.sides)))
    scope.ruleset.report("doubtful-dice", node.span, { sides: node.sides });
  if (build.isBroken(applyNow("dice", [build.integer(1), sides], build.DICE, node.span, scope)))
    return build.BROKEN;
  return applyNow("dice", [count, sides], build.DICE, node.span, scope);
}

/** A number will not do here, since whoever writes "roll 6" means a die. */
function diceToThrow(node: ast.Expression, what: string, scope: Scope): Expression {
  const [value, purpose] = [check(node, scope, build.DICE), { what, span: node.span, scope }];
  return value.type.kind === "integer"
    ? mismatch(value, "dice", purpose, mismatchHint(value.type, build.DICE))
    : coerce(value, build.DICE, purpose);
}

/** The lowest and highest score that a pattern takes. None is an open end. */
function scoresOf(pattern: ast.Pattern, scope: Scope): [Expression, Expression] {
  const score = (node: ast.Expression): Expression => checkAs(node, build.INTEGER, "A score", scope);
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
      ? build.apply(inward, [value, build.integer(1)], build.INTEGER, scope.site(pattern.span))
      : value;
  };
  return [end(pattern.low, "add"), end(pattern.high, "subtract")];
}

export function checkAdjustedDice(
  { dice: node, adjustment, span }: ast.ExpressionOf<"adjustedDice">,
  scope: Scope,
): Expression {
  const dice = diceToThrow(node, `What comes before "${adjustment.kind}"`, scope);
  switch (adjustment.kind) {
    case "each":
      return applyNow(
        "addToEach",
        [dice, checkAs(adjustment.bonus, build.INTEGER, "A bonus", scope)],
        build.DICE,
        span,
        scope,
      );
    case "keep": {
      const count = checkAs(adjustment.count, build.INTEGER, "A number of dice", scope);
      return applyNow("keeping", [dice, build.text(adjustment.end), count], build.DICE, span, scope);
    }
    default: {
      const [low, high] = scoresOf(adjustment.faces, scope);
      const sides =
        build.isLiteral(dice) && !build.isBroken(dice)
          ? Math.max(...(dice.value as Dice).groups.map((group) => group.sides))
          : 0;
      const face = build.isLiteral(low) && typeof low.value === "number" ? low.value : 0;
      if (sides > 0 && face > sides)
        scope.ruleset.report("doubtful-dice", adjustment.faces.span, { sides, face });
      return applyNow(adjustment.kind, [dice, low, high], build.DICE, span, scope);
    }
  }
}

export function checkRoll(node: ast.ExpressionOf<"roll">, scope: Scope): Expression {
  scope.requireEffects("roll dice", node.span);
  const dice = diceToThrow(node.dice, `What follows "${node.as}"`, scope);
  const as = node.needing ? "count" : node.as === "pool" ? "pool" : "sum";
  if (as !== "sum") applyNow("separately", [dice], build.DICE, node.span, scope);
  const needing = node.needing ? scoresOf(node.needing, scope) : [];
  return {
    kind: "roll",
    as,
    dice,
    needing,
    site: scope.site(node.span),
    type: as === "pool" ? build.listOf(build.INTEGER) : build.INTEGER,
  };
}
