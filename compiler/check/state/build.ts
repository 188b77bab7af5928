// Makes the nodes of the typed tree.
import type { PrimitiveName, Type } from "../../../runtime/core/index.js";
import { Builder, typeOfQuery } from "../../tree/builder.js";
import type { Expression, ExpressionOf, Lambda, Message, Standing } from "../../tree/expressions.js";
import { itemType, UNKNOWN } from "../../tree/types.js";

const plain = new Builder<Expression>();

export const {
  both,
  choose,
  definitely,
  either,
  field,
  GAME,
  integer,
  isLiteral,
  isSimple,
  list,
  literal,
  NONE,
  read,
  text,
  truth,
} = plain;

/** What has been reported as wrong. It fits anywhere, and so causes no more errors. */
export const BROKEN = literal(null, UNKNOWN);

export const plainMessage = (sentence: string): Message => ({ text: sentence, values: [] });

export function isBroken({ type }: Expression): boolean {
  return type.kind === "unknown";
}

export function isPrimitive(
  expression: Expression,
  name: PrimitiveName,
): expression is ExpressionOf<"primitive"> {
  return expression.kind === "primitive" && expression.name === name;
}

export const tryNow: typeof plain.tryNow = (name, operands) =>
  operands.includes(BROKEN) ? undefined : plain.tryNow(name, operands);

export const apply: typeof plain.apply = (name, operands, type, site) =>
  operands.includes(BROKEN) ? BROKEN : plain.apply(name, operands, type, site);

export const not = (operand: Expression): Expression => (operand === BROKEN ? BROKEN : plain.not(operand));
export const isNone = (value: Expression): Expression => (value === BROKEN ? BROKEN : plain.isNone(value));

export function query(
  operation: ExpressionOf<"query">["operation"],
  from: Expression,
  each: Lambda,
): Expression {
  return { kind: "query", operation, from, each, type: typeOfQuery(operation, from, each.body) };
}

export function standIn(standing: Standing, type: Type): Expression {
  return { kind: "standIn", for: standing, type };
}

/** A simple value stands for itself, so that what is known of it still holds. */
export function standingFor(value: Expression, standing: Standing): Expression {
  return isSimple(value) ? value : standIn(standing, value.type);
}

export function overItems(
  operation: ExpressionOf<"query">["operation"],
  from: Expression,
  body: (item: Expression) => Expression,
): Expression {
  return query(operation, from, { body: body(standIn("item", itemType(from))) });
}

/** Lets `body` speak of a value several times, or out of its turn, while it is worked out once and first. */
export function about(of: Expression, body: (subject: Expression) => Expression): Expression {
  const then = body(standingFor(of, "subject"));
  return isSimple(of) ? then : { kind: "about", of, then, type: then.type };
}
