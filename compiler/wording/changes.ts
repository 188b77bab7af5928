// Assignments in words.

import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import { qualityIn } from "./claims.js";
import type { Prose } from "./prose.js";

type Assignment = ast.StatementOf<"assign">;

const areSame = (one: ast.Expression, other: ast.Expression): boolean =>
  textOf(one.span) === textOf(other.span);

/** The values of a call of this function of the language, or none. */
function valuesOf(node: ast.Expression, name: string, prose: Prose): ast.Expression[] {
  const isCall = node.kind === "call" && node.callee.text === name && !prose.callsRule(node);
  return isCall ? node.arguments.map(({ value }) => value) : [];
}

function flagInWords({ of, field }: ast.ExpressionOf<"field">, isSet: boolean, prose: Prose): string {
  const { voice } = prose;
  const name = prose.name(field);
  const quality = prose.isUnspoken(of) ? undefined : qualityIn(name, voice);
  return quality === undefined
    ? voice.say("now", prose.claim(of, name, !isSet))
    : voice.say(isSet ? "isNow" : "isNoLonger", prose.of(of), quality);
}

function flagChange(target: ast.ExpressionOf<"field">, value: ast.Expression, prose: Prose): string {
  const { voice } = prose;
  const known = prose.fixed(value)?.value;
  if (typeof known === "boolean") return flagInWords(target, known, prose);
  const setIf = (test: ast.Expression): string =>
    voice.say("case", voice.say("if", prose.of(test)), flagInWords(target, true, prose));
  if (value.kind === "binary" && value.operator === "or" && areSame(value.left, target))
    return setIf(value.right);
  return `${setIf(value)}. ${voice.say("case", voice.say("else"), flagInWords(target, false, prose))}`;
}

export function changeInWords({ operator, target, value }: Assignment, prose: Prose): string {
  const { voice } = prose;
  if (target.kind === "field" && prose.typeOf(target)?.kind === "boolean")
    return flagChange(target, value, prose);
  for (const verb of ["worsen", "improve"] as const) {
    const [member, steps] = valuesOf(value, verb, prose);
    if (!member || !areSame(member, target)) continue;
    prose.ranks(member);
    return voice.say(`${verb}s`, prose.of(target), steps ? prose.of(steps) : 1);
  }
  const limits = operator === "-=" ? valuesOf(value, "min", prose) : [];
  const [loss, ...others] = limits.filter((limit) => !areSame(limit, target));
  if (loss && others.length === 0 && limits.length === 2)
    return voice.say("downToZero", voice.say("-=", prose.of(target), prose.operand(loss, 0)));
  return voice.say(operator, prose.of(target), operator === "=" ? prose.of(value) : prose.operand(value, 0));
}
