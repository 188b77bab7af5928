import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import { rangeOfFaces, USUALLY_ADDED } from "../../../runtime/chance/index.js";
import { symbolsOf, type Dice, type PrimitiveName } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { DICE, INTEGER, listOf, UNKNOWN } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { applyNow, coerce, mismatch, mismatchHint } from "../types/coerce.js";
import { vouched } from "../types/optionals.js";
import { warnOfDigitDice } from "../types/digit-dice.js";
import { checkSymbolRoll, refuseForSymbols, scoreOfSymbol } from "./symbol-dice.js";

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
  const [value, purpose] = [
    vouched(check(node, scope, DICE), node.span, scope),
    { what, span: node.span, scope },
  ];
  if (symbolsOf(value.type)) return value;
  return value.type.kind === "integer"
    ? mismatch(value, "dice", purpose, mismatchHint(value.type, DICE))
    : coerce(value, DICE, purpose);
}

/** The lowest and highest score that a pattern takes. None is an open end. */
function scoresOf(pattern: ast.Pattern, dice: Expression, scope: Scope): [Expression, Expression] {
  // Dice that are wrong may have been meant to show symbols.
  const score = (node: ast.Expression): Expression =>
    build.isBroken(dice) ? (check(node, scope, UNKNOWN), dice) : checkAs(node, INTEGER, "A score", scope);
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

type Adjustment<Kind> = ast.DiceAdjustment & { kind: Kind };

/** `rerolling failures` keeps its older meaning where the author has a value of that name. */
function asMeant(adjustment: ast.DiceAdjustment, scope: Scope): ast.DiceAdjustment {
  if (adjustment.kind !== "failures") return adjustment;
  const { word } = adjustment;
  const { constants, options, rules } = scope.ruleset.symbols;
  const isValue =
    scope.find(word.text) ??
    constants.get(word.text) ??
    options.get(word.text) ??
    (rules.get(word.text)?.parameters.length === 0 || undefined);
  return isValue
    ? { kind: "faces", option: "rerolling", faces: { kind: "value", value: word, span: word.span } }
    : adjustment;
}

/** The lowest and highest face that an option names. */
function facesOf({ faces }: Adjustment<"faces">, dice: Expression, scope: Scope): [Expression, Expression] {
  const kind = symbolsOf(dice.type);
  if (kind) {
    const score = scoreOfSymbol(faces, kind, scope);
    return [score, score];
  }
  const [low, high] = scoresOf(faces, dice, scope);
  const groups = build.isLiteral(dice) && !build.isBroken(dice) ? (dice.value as Dice).groups : [];
  const sides = Math.max(0, ...groups.map((group) => rangeOfFaces(group)[1]));
  const face = build.isLiteral(low) && typeof low.value === "number" ? low.value : 0;
  if (sides > 0 && face > sides) scope.ruleset.report("doubtful-dice", faces.span, { sides, face });
  return [low, high];
}

/** A single die keeps its bonus on itself, and so hands it on to the dice that it adds. */
function warnOfSharedBonus(node: ast.Expression, dice: Expression, { ruleset }: Scope): void {
  const groups = node.kind === "binary" && build.isLiteral(dice) ? (dice.value as Dice | null)?.groups : [];
  const [only, other] = groups ?? [];
  if (only?.count === 1 && only.each !== 0 && !other)
    ruleset.report("doubtful-dice", node.span, { sides: only.sides, bonus: only.each });
}

/** The same dice as a literal, if constants are all that they depend on. */
function withConstants(dice: Expression, span: Span, scope: Scope): Expression {
  const { ruleset } = scope;
  if (dice.kind === "constant") {
    const constant = ruleset.checkers.constant({ text: dice.name, span }, ruleset);
    return constant ? build.literal(constant.value, dice.type) : dice;
  }
  if (dice.kind !== "primitive") return dice;
  const operands = dice.operands.map((operand) => withConstants(operand, span, scope));
  return build.apply(dice.name, operands, dice.type, scope.site(span));
}

const WORDS = { each: "each", keep: "keep", failures: "rerolling", digits: "as digits" } as const;

export function checkAdjustedDice(whole: ast.ExpressionOf<"adjustedDice">, scope: Scope): Expression {
  const [{ dice: node, span }, adjustment] = [whole, asMeant(whole.adjustment, scope)];
  const word = adjustment.kind === "faces" ? adjustment.option : WORDS[adjustment.kind];
  const dice = diceToThrow(node, `What comes before "${word}"`, scope);
  if (word === "exploding" || adjustment.kind === "digits" || adjustment.kind === "failures")
    scope.ruleset.hasUnusualDice = true;
  const kind = symbolsOf(dice.type);
  const apply = (name: PrimitiveName, ...operands: Expression[]): Expression =>
    applyNow(name, [dice, ...operands], kind ? dice.type : DICE, span, scope);
  const count = (written: ast.Expression): Expression => checkAs(written, INTEGER, "A number of dice", scope);
  if (kind && (word === "each" || word === "as digits"))
    return refuseForSymbols(`"${word}" has no meaning for them.`, kind, span, scope);
  if (kind && word === "keep" && !scope.ruleset.kinds.get(kind)?.ladder)
    return refuseForSymbols(
      `none is the highest. Declare ${kind} as a ladder, with the best first.`,
      kind,
      span,
      scope,
    );
  switch (adjustment.kind) {
    case "each":
      return apply("addToEach", checkAs(adjustment.bonus, INTEGER, "A bonus", scope));
    case "keep":
      return apply("keeping", build.text(adjustment.end), count(adjustment.count));
    case "digits":
      // A die goes by its name in the program, so its faces are looked up to try them now.
      if (build.isBroken(applyNow("asDigits", [withConstants(dice, span, scope)], DICE, span, scope)))
        return build.BROKEN;
      return apply("asDigits");
    case "failures":
      return apply("rerollingFailures");
    case "faces": {
      const { option, upTo } = adjustment;
      const faces = facesOf(adjustment, dice, scope);
      if (option !== "exploding") return apply(option, ...faces);
      warnOfSharedBonus(node, dice, scope);
      return apply(option, ...faces, upTo ? count(upTo) : build.integer(USUALLY_ADDED));
    }
  }
}

function rerollsFailures(node: ast.Expression, scope: Scope): boolean {
  if (node.kind !== "adjustedDice") return false;
  return asMeant(node.adjustment, scope).kind === "failures" || rerollsFailures(node.dice, scope);
}

export function checkRoll(node: ast.ExpressionOf<"roll">, scope: Scope): Expression {
  scope.requirePlay("roll dice", node.span);
  const dice = diceToThrow(node.dice, `What follows "${node.as}"`, scope);
  const kind = symbolsOf(dice.type);
  const isAimed = node.needing && !(node.needing.kind === "value" && node.needing.value.kind === "list");
  if (!isAimed && rerollsFailures(node.dice, scope)) {
    const message = `To tell a failure, the roll must end in ${kind ? '"needing" and one symbol' : '"needing", as in  needing 4+'}`;
    return scope.ruleset.report("bad-value", node.span, { message });
  }
  if (kind) return checkSymbolRoll(node, dice, kind, scope);
  const as = node.needing ? "count" : node.as === "pool" ? "pool" : "sum";
  if (as !== "sum") applyNow("separately", [dice], DICE, node.span, scope);
  const needing = node.needing ? scoresOf(node.needing, dice, scope) : [];
  if (build.isBroken(dice)) return dice;
  return {
    kind: "roll",
    as,
    dice,
    needing,
    site: scope.site(node.span),
    type: as === "pool" ? listOf(INTEGER) : INTEGER,
  };
}
