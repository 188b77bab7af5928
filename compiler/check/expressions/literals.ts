import type * as ast from "../../../grammar/ast/index.js";
import {
  fractionOf,
  lengthOf,
  STANDARD_UNITS,
  termsOfNumeral,
  unitNamed,
  type LengthUnit,
} from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { FRACTION, INTEGER, LENGTH } from "../../tree/types.js";
import * as build from "../state/build.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";

function tooLarge({ span }: ast.Node, ruleset: Ruleset): Expression {
  return ruleset.report("bad-value", span, {
    message: `This is beyond ${Number.MAX_SAFE_INTEGER}, the largest number allowed.`,
  });
}

export function numberLiteral(node: ast.ExpressionOf<"number">, ruleset: Ruleset): Expression {
  if (node.digits.includes(".")) return build.literal(fractionOf(...termsOfNumeral(node.digits)), FRACTION);
  return Number.isSafeInteger(Number(node.digits))
    ? build.literal(Number(node.digits), INTEGER)
    : tooLarge(node, ruleset);
}

/** Exact chances have terms far beyond any whole number, so `a/b` in digits is read as one fraction. */
export function fractionLiteral({
  operator,
  left,
  right,
}: ast.ExpressionOf<"binary">): Expression | undefined {
  if (operator !== "/" || left.kind !== "number" || right.kind !== "number") return undefined;
  const [[top, topScale], [bottom, bottomScale]] = [
    termsOfNumeral(left.digits),
    termsOfNumeral(right.digits),
  ];
  return bottom === 0n
    ? undefined
    : build.literal(fractionOf(top * bottomScale, bottom * topScale), FRACTION);
}

export function lengthUnit(name: ast.Word, ruleset: Ruleset): LengthUnit | undefined {
  const { measures } = ruleset.symbols;
  const declaration = measures.get(name.text);
  if (!declaration) {
    const size = unitNamed(name.text, [])?.micrometres;
    if (!size)
      ruleset.unknown("unit of length", name, [
        ...STANDARD_UNITS.map((unit) => unit.name),
        ...measures.keys(),
      ]);
    return STANDARD_UNITS.find(({ micrometres }) => micrometres === size);
  }
  ruleset.used.add(declaration);
  const shown = (declaration.names.at(-1) as ast.Word).text;
  return ruleset.once("measure", { text: shown, span: name.span }, () => {
    const micrometres = fixedValue(declaration.value, LENGTH, "A measure", ruleset);
    if (typeof micrometres !== "number") return undefined;
    if (micrometres > 0) return { name: shown, micrometres };
    return void ruleset.report("bad-value", declaration.value.span, {
      message: "A measure must be longer than nothing.",
    });
  });
}

export function lengthLiteral(node: ast.ExpressionOf<"length">, scope: Scope): Expression {
  const { ruleset } = scope;
  const unit = lengthUnit(node.unit, ruleset);
  if (!unit) return build.BROKEN;
  const [numerator, denominator] = termsOfNumeral(node.digits);
  // Neither examples nor a zero say which unit the players think in.
  ruleset.countUse(unit, scope.servesExamples || numerator === 0n ? 0 : 1);
  const length = lengthOf(numerator, denominator, unit);
  return Number.isSafeInteger(length) ? build.literal(length, LENGTH) : tooLarge(node, ruleset);
}
