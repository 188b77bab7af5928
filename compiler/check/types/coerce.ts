import { textOf, type Span } from "../../../grammar/text/source.js";
import {
  describeType,
  RuleError,
  symbolsOf,
  type PrimitiveName,
  type Type,
} from "../../../runtime/core/index.js";
import { fixedDice } from "../../../runtime/chance/index.js";
import type { Expression } from "../../tree/expressions.js";
import {
  DICE,
  INTEGER,
  innermost,
  isIncomplete,
  itemType,
  optional,
  unify,
  UNKNOWN,
} from "../../tree/types.js";
import * as build from "../state/build.js";
import type { Scope } from "../state/scope.js";
import { asOptional, vouched } from "./optionals.js";
import { aType } from "./types.js";

/** What a value is for, so that a message can name it. */
export interface Purpose {
  readonly what: string;
  readonly span: Span;
  readonly scope: Scope;
}

/** Like `build.apply`, but a failure that is already certain is reported now. */
export function applyNow(
  name: PrimitiveName,
  operands: Expression[],
  type: Type,
  span: Span,
  scope: Scope,
): Expression {
  const known = build.tryNow(name, operands);
  if (known instanceof RuleError) return scope.ruleset.report("bad-value", span, { message: known.message });
  return build.apply(name, operands, type, scope.site(span));
}

export const NEEDS_UNIT =
  'Give the number a unit, as in 4" or 10 cm. Multiply one that is worked out: roll 2d6 * 1"';

/** For an entry's name where its record is wanted. */
export function entryHint(name: Expression, wanted: Type, { ruleset }: Scope): string | undefined {
  const record = innermost(wanted);
  const item = name.kind === "list" ? name.items[0] : name;
  if (record.kind !== "record" || item?.type.kind !== "text") return undefined;
  const text = build.isLiteral(item) ? (item.value as string) : undefined;
  const homes = [...ruleset.symbols.catalogues.values()].filter(({ of }) => of?.text === record.name);
  const home =
    homes.find(({ name: own }) => text !== undefined && ruleset.checkers.hasEntry(own, text, ruleset)) ??
    homes[0];
  return (
    home &&
    `Look the entry up in its catalogue: ${home.name.text}(${text === undefined ? "..." : JSON.stringify(text)})`
  );
}

export function mismatchHint(found: Type, wanted: Type): string | undefined {
  if (symbolsOf(found) && wanted.kind === "dice" && !symbolsOf(wanted))
    return `Plain "dice" show numbers. Declare it as  ${describeType(found)}`;
  if (found.kind === "dice" && wanted.kind === "integer")
    return 'Dice give a number once they are rolled: put "roll" before them.';
  if (wanted.kind === "dice" && found.kind === "integer")
    return "Write a number of dice as (n)d6, and put dice that are thrown together in brackets: roll (3d6 + d8) keep highest 1";
  if (wanted.kind === "length" && found.kind === "integer") return NEEDS_UNIT;
  if (wanted.kind === "integer" && found.kind === "length") return 'To count inches, divide by 1" and round.';
  if (wanted.kind === "boolean" && found.kind === "member")
    return "To allow several members, write: is in [one, another]";
  if (wanted.kind === "boolean" && found.kind === "optional")
    return 'Write "is not none" to test for a value.';
  return undefined;
}

export function mismatch(
  found: Expression,
  wanted: string,
  { what, span, scope }: Purpose,
  hint?: string,
): Expression {
  if (build.isBroken(found)) return build.BROKEN;
  return scope.ruleset.report("type-mismatch", span, { what, wanted, found: aType(found.type), hint });
}

/** Makes `value` fit `wanted`, adding the conversions and range checks that this takes. */
export function coerce(value: Expression, wanted: Type, purpose: Purpose): Expression {
  if (build.isBroken(value) || wanted.kind === "unknown") return value;
  const { span, scope, what } = purpose;
  const converted = convert(
    wanted.kind === "optional" ? value : vouched(value, span, scope),
    wanted,
    purpose,
  );
  if (converted) return converted;
  const found = value.type;
  if (found.kind === "fraction" && wanted.kind === "integer")
    return scope.ruleset.report("needs-rounding", span, { what });
  if (
    found.kind === "optional" &&
    wanted.kind !== "optional" &&
    !isIncomplete(found) &&
    unify(found.of, wanted)
  ) {
    return scope.ruleset.report("may-be-none", span, { text: textOf(span) });
  }
  return mismatch(
    value,
    aType(wanted),
    purpose,
    entryHint(value, wanted, scope) ?? mismatchHint(found, wanted),
  );
}

/** Among dice, `copies(2, n)` is so many fixed results, and no list. */
export function copiesAsDice(value: Expression, { owner }: Scope): Expression | undefined {
  if (
    value.kind === "local" &&
    owner.locals.some((local) => local.holdsCopies && local.variable.name === value.name)
  )
    return build.apply(
      "addBonus",
      [build.literal(fixedDice(0), DICE), build.apply("sum", [value], INTEGER)],
      DICE,
    );
  if (!build.isPrimitive(value, "repeated")) return undefined;
  const [item, count] = value.operands as [Expression, Expression];
  if (item.type.kind !== "integer" || !build.isLiteral(item)) return undefined;
  return build.apply(
    "copies",
    [build.literal(fixedDice(item.value as number), DICE), count],
    DICE,
    value.site,
  );
}

function convert(value: Expression, wanted: Type, purpose: Purpose): Expression | undefined {
  const found = value.type;
  if (found.kind === "unknown" || wanted.kind === "unknown") return value;
  switch (wanted.kind) {
    case "optional":
      return toOptional(asOptional(value), wanted.of, purpose);
    case "list":
      return found.kind === "list" ? toList(value, wanted.of, purpose) : undefined;
    case "fraction":
      if (found.kind === "integer") return build.apply("toFraction", [value], wanted);
      return found.kind === "fraction" ? value : undefined;
    case "dice":
      // A plain number among dice is a fixed result.
      if (found.kind === "integer" && build.isLiteral(value) && !symbolsOf(wanted))
        return build.literal(fixedDice(value.value as number), wanted);
      if (found.kind !== "dice") return symbolsOf(wanted) ? undefined : copiesAsDice(value, purpose.scope);
      return symbolsOf(found) === symbolsOf(wanted) ? value : undefined;
    case "integer":
      return found.kind === "integer" ? toRange(value, found, wanted, purpose) : undefined;
    case "length":
    case "boolean":
    case "text":
    case "position":
    case "base":
    case "special":
    case "nothing":
    case "member":
    case "record":
      return found.kind === wanted.kind && unify(found, wanted) ? value : undefined;
  }
}

type Whole = Type & { kind: "integer" };

function toRange(
  value: Expression,
  found: Whole,
  { min, max }: Whole,
  { what, span, scope }: Purpose,
): Expression {
  if (min === undefined || ((found.min ?? -Infinity) >= min && (found.max ?? Infinity) <= (max ?? Infinity)))
    return value;
  const bounds = [build.integer(min), max === undefined ? build.NONE : build.integer(max)];
  return applyNow(
    "within",
    [value, ...bounds, build.text(what)],
    { kind: "integer", min, ...(max !== undefined && { max }) },
    span,
    scope,
  );
}

/** Converts a stand-in for an inner value, to learn whether it fits and whether that takes any work. */
function probe(type: Type, wanted: Type, purpose: Purpose): "as it is" | "converted" | undefined {
  const standIn = build.standIn("item", type);
  const converted = convert(standIn, wanted, purpose);
  return converted && (converted === standIn ? "as it is" : "converted");
}

function toOptional(value: Expression, inner: Type, purpose: Purpose): Expression | undefined {
  if (value.type.kind !== "optional") return convert(value, inner, purpose);
  const type = optional(inner);
  if (build.isLiteral(value) && value.value === null) return build.literal(null, type);
  const fit = probe(value.type.of, inner, purpose);
  if (fit !== "converted") return fit && value;
  return build.about(value, (shared) => {
    const converted = convert(
      build.definitely(shared, purpose.scope.origin(purpose.span)),
      inner,
      purpose,
    ) as Expression;
    return build.choose(build.isNone(shared), build.literal(null, type), converted, type);
  });
}

function toList(value: Expression, inner: Type, purpose: Purpose): Expression | undefined {
  if (value.kind === "list") {
    const items = value.items.map((item) => convert(item, inner, purpose));
    return items.every((item) => item !== undefined) ? build.list(items, inner) : undefined;
  }
  const fit = probe(itemType(value), inner, purpose);
  if (fit !== "converted") return fit && value;
  return build.overItems("map", value, (item) => convert(item, inner, purpose) as Expression);
}

/** Brings alternatives, such as the branches of an `if`, to one type. */
export function agree(
  values: readonly { value: Expression; span: Span }[],
  what: string,
  scope: Scope,
): [Expression[], Type] {
  let type = UNKNOWN;
  const hasDice = values.some(({ value }) => value.type.kind === "dice");
  for (const { value, span } of values) {
    const isFixedResult = hasDice && build.isLiteral(value) && value.type.kind === "integer";
    const joint = unify(type, isFixedResult ? DICE : value.type);
    if (joint && joint.kind !== "nothing") type = joint;
    else {
      mismatch(
        value,
        joint ? "a value" : `${aType(type)}, like the first`,
        { what, span, scope },
        mismatchHint(value.type, type),
      );
      return [values.map(() => build.BROKEN), UNKNOWN];
    }
  }
  return [values.map(({ value, span }) => coerce(value, type, { what, span, scope })), type];
}
