// The rules that the compiler adds beside an action, and their names.
import type { Expression, Heading, RuleOf } from "../../../runtime/core/index.js";
import { BOOLEAN } from "../../tree/types.js";
import * as build from "../base/build.js";

export type Routine = RuleOf<"routine">;

export const allowedHelper = (rule: string): string => `${rule}.allowed`;

export const triggerName = (rule: string, when: "before" | "after", kind: "reaction" | "special"): string =>
  kind === "reaction" ? `${rule}.${when}` : `${rule}.specials.${when}`;

export const FORESEEING: Expression = {
  kind: "primitive",
  name: "isForeseeing",
  operands: [],
  type: BOOLEAN,
};

export function operandsOf({ parameters }: Heading): Expression[] {
  return parameters.map(build.read);
}
