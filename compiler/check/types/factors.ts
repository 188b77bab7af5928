// The lines of a modifier list that multiply its total, whether they are its own or a special rule's.
import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import { fractionOf, LIMITS, type Fraction, type Running, type Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { inParts, partsFor } from "../../tree/parts.js";
import { FRACTION, INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";

type Worth = Pick<ast.ModifierLine, "multiplies" | "value" | "times">;

/** What a line has to know of its list. */
export interface List {
  readonly name: string;
  readonly returns: Type;
  readonly running?: Running | undefined;
}

const WORDS: Partial<Record<string, string>> = { halved: "x1/2", doubled: "x2" };
const SIGNED = /^x(\d+)(?: ?\/ ?(\d*[1-9]\d*))?$/i;
const NEARLY = /^(half|halves?|doubles?|twice|tr[ei][bp]led?|quarter(ed)?|x|\d+ ?\/ ?\d+|\d+\.\d+)$/i;
const MOST = 1_000_000;

/** The lines of a list that gives a fraction are whole numbers. */
export const typeOfLines = (returns: Type): Type => (returns.kind === "fraction" ? INTEGER : returns);

/** The author's own number of that name comes first, so that these words break no ruleset. */
function isOwn(text: string, scope: Scope): boolean {
  const [name = ""] = text.split(/[ /]/);
  const [local, { constants, options, rules, broken }] = [scope.find(name), scope.ruleset.symbols];
  if (local) return local.type.kind !== "boolean";
  return (
    rules.get(name)?.parameters.length === 0 || [constants, options, broken].some((all) => all.has(name))
  );
}

/** Undefined for a line that adds. One that is wrong has been reported, and multiplies by 1. */
export function factorOf(
  { multiplies, value, times }: Worth,
  list: List,
  scope: Scope,
): Fraction | undefined {
  const [{ ruleset }, text] = [scope, textOf(value.span)];
  const wrong = (problem: string, hint?: string, { span }: ast.Node = value): Fraction => (
    ruleset.report("bad-multiplier", span, { problem, hint }),
    "1"
  );
  const [, over, under = "1"] =
    SIGNED.exec(Object.hasOwn(WORDS, text) ? (WORDS[text] as string) : text) ?? [];
  if (!multiplies && (isOwn(text, scope) || !(over ?? NEARLY.test(text)))) return undefined;
  if (!multiplies && !over) return wrong(`A line cannot add ${text}, and that is not how one multiplies.`);
  const factor =
    over && !multiplies
      ? fractionOf(BigInt(over), BigInt(under))
      : (fixedValue(value, FRACTION, "A multiplier", ruleset) as Fraction | undefined);
  if (factor === undefined) return "1";
  ruleset.readings.factors.set(value, factor);
  const what = multiplies ? `"multiplied by ${text}"` : `"${text}"`;
  if (!factor.split("/").every((term) => Number(term) >= 0 && Number(term) <= MOST))
    return wrong(`A multiplier is made of numbers from 0 to ${MOST}, but this is ${factor}.`, "");
  if (times)
    return wrong(
      `${what} applies once, and cannot be counted with "times".`,
      "Write a line for each time.",
      times,
    );
  if (!list.running) ruleset.report("needs-start", value.span, { list: list.name, what });
  else if (factor.includes("/")) requireRounding(what, value, list, ruleset);
  return factor;
}

export function requireRounding(what: string, { span }: ast.Node, list: List, ruleset: Ruleset): void {
  if (list.returns.kind === "integer" && !list.running?.rounding)
    ruleset.report("unrounded-total", span, { list: list.name, what });
}

/** The lines of one group as the program has them: each is the change that it makes, in parts of one size. */
export function asChanges(factors: readonly Fraction[]): { parts: number; changes: Expression[] } {
  const parts = partsFor(factors) ?? LIMITS.partsOfOne + 1;
  return { parts, changes: factors.map((factor) => build.integer(inParts(factor, parts) - parts)) };
}

/** `sizes` are the parts of the start, and of each group that multiplies. */
export function limitParts(
  sizes: readonly (number | undefined)[],
  list: string,
  { span }: ast.Node,
  ruleset: Ruleset,
): boolean {
  if (sizes.reduce((product: number, parts = 1) => product * parts, 1) <= LIMITS.partsOfOne) return true;
  ruleset.report("bad-multiplier", span, {
    problem: `Taken together, the lines of ${list} divide its total by more than ${LIMITS.partsOfOne}.`,
    hint: "Put those that cannot apply together in a group.",
  });
  return false;
}
