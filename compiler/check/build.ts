import {
  GAME_TYPE,
  isOutOfSteps,
  primitive,
  RuleError,
  type Expression,
  type ExpressionOf,
  type Lambda,
  type Message,
  type PrimitiveName,
  type Site,
  type Type,
  type Value,
} from "../../runtime/core/index.js";

export const INTEGER: Type = { kind: "integer" };
export const FRACTION: Type = { kind: "fraction" };
export const LENGTH: Type = { kind: "length" };
export const BOOLEAN: Type = { kind: "boolean" };
export const TEXT: Type = { kind: "text" };
export const DICE: Type = { kind: "dice" };
export const POSITION: Type = { kind: "position" };
export const BASE: Type = { kind: "base" };
export const NOTHING: Type = { kind: "nothing" };
export const UNKNOWN: Type = { kind: "unknown" };
export const SIDE: Type = { kind: "record", name: "Side" };
export const GAME: Expression = { kind: "game", type: GAME_TYPE };

export const listOf = (of: Type): Type => ({ kind: "list", of });
export const optional = (of: Type): Type => (of.kind === "optional" ? of : { kind: "optional", of });

export const literal = (value: Value, type: Type): Expression => ({ kind: "literal", value, type });
export const integer = (value: number): Expression => literal(value, INTEGER);
export const text = (value: string): Expression => literal(value, TEXT);
export const truth = (value: boolean): Expression => literal(value, BOOLEAN);
export const plainMessage = (sentence: string): Message => ({ text: sentence, values: [] });

export const NONE = literal(null, optional(UNKNOWN));
export const BROKEN = literal(null, UNKNOWN);

export function isBroken({ type }: Expression): boolean {
  return type.kind === "unknown";
}

export function isLiteral(expression: Expression): expression is ExpressionOf<"literal"> {
  return expression.kind === "literal";
}

export function isPrimitive(
  expression: Expression,
  name: PrimitiveName,
): expression is ExpressionOf<"primitive"> {
  return expression.kind === "primitive" && expression.name === name;
}

/** Runs a primitive whose operands are all known. Undefined if some are not. */
export function tryNow(name: PrimitiveName, operands: readonly Expression[]): Value | RuleError | undefined {
  if (!operands.every(isLiteral) || operands.some((operand) => operand === BROKEN)) return undefined;
  try {
    return primitive(name)(...operands.map(({ value }) => value), "");
  } catch (error) {
    if (error instanceof RuleError && !isOutOfSteps(error)) return error;
    throw error;
  }
}

/** A call of a primitive, or its result if that is already known and is no list. */
export function apply(
  name: PrimitiveName,
  operands: readonly Expression[],
  type: Type,
  site: Site,
): Expression {
  if (operands.includes(BROKEN)) return BROKEN;
  const known = type.kind === "list" ? undefined : tryNow(name, operands);
  if (known !== undefined && !(known instanceof RuleError)) return literal(known, type);
  return {
    kind: "primitive",
    name,
    operands,
    type,
    ...(primitive(name).length > operands.length && { site }),
  };
}

export function not(operand: Expression): Expression {
  return isPrimitive(operand, "not")
    ? (operand.operands[0] as Expression)
    : apply("not", [operand], BOOLEAN, "");
}

export function both(left: Expression, right: Expression): Expression {
  if (isLiteral(left) && left.value === true) return right;
  return { kind: "and", left, right, type: BOOLEAN };
}

export function either(left: Expression, right: Expression): Expression {
  return { kind: "or", left, right, type: BOOLEAN };
}

export function choose(
  condition: Expression,
  then: Expression,
  otherwise: Expression,
  type = then.type,
): Expression {
  return { kind: "if", condition, then, otherwise, type };
}

export function isNone(value: Expression): Expression {
  return apply("same", [value, NONE], BOOLEAN, "");
}

export function field(of: Expression, name: string, type: Type): Expression {
  return { kind: "field", of, name, type };
}

export function list(items: readonly Expression[], of: Type): Expression {
  return { kind: "list", items, type: listOf(of) };
}

export function query(
  operation: ExpressionOf<"query">["operation"],
  from: Expression,
  each: Lambda,
): Expression {
  const type =
    operation === "map"
      ? listOf(each.body.type)
      : operation === "some" || operation === "every"
        ? BOOLEAN
        : from.type;
  return { kind: "query", operation, from, each, type };
}

export function itemType({ type }: Expression): Type {
  return type.kind === "list" ? type.of : UNKNOWN;
}

/** Whether reading it twice is the same as reading it once, with nothing to trace. */
export function isSimple(expression: Expression): boolean {
  if (expression.kind === "field") return isSimple(expression.of);
  return expression.kind === "local" || expression.kind === "literal" || expression.kind === "game";
}

interface Names {
  fresh(wanted: string): string;
}

export function lambda(
  names: Names,
  wanted: string,
  type: Type,
  body: (variable: Expression) => Expression,
): Lambda {
  const variable = names.fresh(wanted);
  return { variable, body: body({ kind: "local", name: variable, type }) };
}

export function mapItems(names: Names, from: Expression, body: (item: Expression) => Expression): Expression {
  return query("map", from, lambda(names, "item", itemType(from), body));
}

/** Lets `body` use `value` several times while it is worked out once. */
export function sharing(
  names: Names,
  value: Expression,
  body: (shared: Expression) => Expression,
): Expression {
  if (isSimple(value)) return body(value);
  const within = lambda(names, "value", value.type, body);
  return { kind: "bind", value, within, type: within.body.type };
}

export function sharingAll(
  names: Names,
  [first, ...rest]: readonly Expression[],
  body: (shared: Expression[]) => Expression,
): Expression {
  if (!first) return body([]);
  return sharing(names, first, (shared) => sharingAll(names, rest, (others) => body([shared, ...others])));
}
