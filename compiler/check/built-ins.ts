import type * as ast from "../../grammar/ast/index.js";
import type { Expression, Type } from "../../runtime/core/index.js";
import { counted } from "../diagnostics/entry.js";
import * as build from "./build.js";
import { battlefieldBuiltIns } from "./built-ins/battlefield.js";
import { LIST_BUILT_INS } from "./built-ins/lists.js";
import { NUMBER_BUILT_INS } from "./built-ins/numbers.js";
import { RULE_BUILT_INS } from "./built-ins/rules.js";
import { check } from "./expressions.js";
import type { Scope } from "./scope.js";

export interface BuiltInCall {
  readonly name: string;
  readonly given: readonly [ast.Expression, ...ast.Expression[]];
  readonly node: ast.ExpressionOf<"call">;
  readonly scope: Scope;
  readonly site: string;
  readonly expected: Type | undefined;
}

export interface BuiltIn {
  /** The fewest and the most values that it takes. */
  readonly takes: readonly [number, number];
  readonly lower: (call: BuiltInCall) => Expression;
}

export type BuiltIns = Readonly<Record<string, BuiltIn>>;

let table: ReadonlyMap<string, BuiltIn> | undefined;

/** Built on first use, since these modules and the expression checker import one another. */
export function builtIns(): ReadonlyMap<string, BuiltIn> {
  return (table ??= new Map(
    Object.entries({ ...NUMBER_BUILT_INS, ...LIST_BUILT_INS, ...RULE_BUILT_INS, ...battlefieldBuiltIns() }),
  ));
}

export function callBuiltIn(
  node: ast.ExpressionOf<"call">,
  builtIn: BuiltIn,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const name = node.callee.text;
  const [fewest, most] = builtIn.takes;
  const label = node.arguments.find((argument) => argument.name)?.name;
  const [first, ...rest] = node.arguments.map(({ value }) => value);
  const given = node.arguments.length;
  if (first && !label && given >= fewest && given <= most) {
    return builtIn.lower({
      name,
      given: [first, ...rest],
      node,
      scope,
      site: scope.site(node.span),
      expected,
    });
  }
  for (const { value } of node.arguments) check(value, scope, build.UNKNOWN);
  if (label) return scope.ruleset.unknownPart(name, "parameter", label, []);
  const takes =
    fewest === most
      ? counted(most, "value")
      : most === Infinity
        ? `${fewest} or more values`
        : `${fewest} or ${most} values`;
  return scope.ruleset.report("wrong-arguments", node.span, { name, takes, given });
}
