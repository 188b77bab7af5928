// Makes the nodes of a program.
import type {
  Block,
  Expression,
  ExpressionOf,
  Heading,
  Lambda,
  Message,
  RuleOf,
  Site,
  Statement,
  Type,
} from "../../../runtime/core/index.js";
import { Builder, typeOfQuery } from "../../tree/builder.js";
import { BOOLEAN } from "../../tree/types.js";

export const {
  apply,
  both,
  choose,
  definitely,
  either,
  field,
  GAME,
  hasAny,
  integer,
  isLiteral,
  isNone,
  isSimple,
  list,
  literal,
  NONE,
  not,
  read,
  size,
  text,
  truth,
} = new Builder<Expression>();

export const plainMessage = (sentence: string): Message => ({ text: sentence, values: [] });

export function call(callee: string, operands: readonly Expression[], type: Type): Expression {
  return { kind: "call", callee, operands, type };
}

export function same(left: Expression, right: Expression): Expression {
  return apply("same", [left, right], BOOLEAN);
}

export function query(
  operation: ExpressionOf<"query">["operation"],
  from: Expression,
  each: Lambda,
): Expression {
  return { kind: "query", operation, from, each, type: typeOfQuery(operation, from, each.body) };
}

export function when(condition: Expression, ...then: Block): Statement {
  return { kind: "if", condition, then, otherwise: [] };
}

/** Runs the first body whose test passes. The last needs no test. */
export function firstOf(bodies: readonly Block[], test: (index: number) => Expression): Block {
  return bodies
    .slice(0, -1)
    .reduceRight<Block>(
      (otherwise, then, index) => [{ kind: "if", condition: test(index), then, otherwise }],
      bodies.at(-1) ?? [],
    );
}

export function helper(
  name: string,
  site: Site,
  parameters: Heading["parameters"],
  returns: Type,
  body: Block,
): RuleOf<"routine"> {
  return {
    kind: "routine",
    heading: { name, role: "helper", parameters, returns, site, citations: [] },
    body,
  };
}
