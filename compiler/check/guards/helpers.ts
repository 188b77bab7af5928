// The rules that the compiler adds beside an action, and their names.
import type { Block, Expression, Heading, RuleOf, Type } from "../../../runtime/core/index.js";
import { BOOLEAN } from "../build.js";

export type Routine = RuleOf<"routine">;

export const allowedHelper = (rule: string): string => `${rule}.allowed`;

export const triggerName = (rule: string, when: "before" | "after"): string => `${rule}.${when}`;

export const FORESEEING: Expression = {
  kind: "primitive",
  name: "isForeseeing",
  operands: [],
  type: BOOLEAN,
};

export function helper(
  name: string,
  of: Heading,
  parameters: Heading["parameters"],
  returns: Type,
  body: Block,
): Routine {
  return {
    kind: "routine",
    heading: { name, role: "helper", parameters, returns, site: of.site, citations: [] },
    body,
  };
}

export function operandsOf({ parameters }: Heading): Expression[] {
  return parameters.map(({ name, type }) => ({ kind: "local", name, type }));
}
