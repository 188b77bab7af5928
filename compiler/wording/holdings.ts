// Having, gaining and losing a special rule, in words.
import type * as ast from "../../grammar/ast/index.js";
import { capitalised } from "../../runtime/explain/index.js";
import { linesOf, type SpecialDeclaration } from "../resolve/specials.js";
import type { Prose } from "./prose.js";
import type { Voice } from "./voice.js";

/** By the title that it has on the sheet. */
export const specialTitle = (name: string, voice: Voice): string => capitalised(voice.name(name));

export const quotedSpecial = (name: string, voice: Voice): string =>
  voice.say("named", specialTitle(name, voice));

/** With a blank for each of its values, as its sentence has. */
export function specialHeading({ name, parameters }: SpecialDeclaration, voice: Voice): string {
  const blanks = parameters.map((slot) => `[${voice.name(slot.name.text)}]`);
  return [specialTitle(name.text, voice), ...blanks].join(" ");
}

/** The lines of special rules that change one rule. */
export function clausesOn(rule: string, { checked }: Prose): [SpecialDeclaration, ast.Clause][] {
  return [...checked.symbols.specials.values()].flatMap((special) =>
    linesOf(special, "clause")
      .filter((clause) => clause.rule.text === rule)
      .map((clause): [SpecialDeclaration, ast.Clause] => [special, clause]),
  );
}

/** With its values, as a datasheet prints them. */
export function holdingInWords(node: ast.Expression, prose: Prose): string {
  const { voice } = prose;
  if (node.kind !== "call") return quotedSpecial(node.kind === "name" ? node.text : "", voice);
  const slots = prose.checked.symbols.specials.get(node.callee.text)?.parameters ?? [];
  const place = ({ name }: ast.Argument): number => slots.findIndex((slot) => slot.name.text === name?.text);
  const given = node.arguments.toSorted((one, other) => place(one) - place(other));
  const values = given.map(({ value }) => prose.of(value)).join(", ");
  const isBare = given.length < 2 && given.every(({ value }) => prose.fixed(value));
  const title = specialTitle(node.callee.text, voice);
  return voice.say("named", `${title} ${isBare ? values : `(${values})`}`.trim());
}

export function hasInWords(
  { holder, special }: ast.ExpressionOf<"has">,
  denied: boolean,
  prose: Prose,
): string {
  const { voice } = prose;
  const subject = prose.isUnspoken(holder) ? voice.say("it") : prose.of(holder);
  return voice.say(denied ? "lacks" : "has", subject, holdingInWords(special, prose));
}

function momentInWords({ text, namesPhase }: ast.Moment, voice: Voice): string {
  if (namesPhase) return voice.say("namedPhase", capitalised(voice.name(text)));
  return voice.say(text === "turn" ? "thisTurn" : text === "phase" ? "thisPhase" : "nextTurn");
}

export function giftInWords({ holder, special, until }: ast.StatementOf<"give">, prose: Prose): string {
  const { voice } = prose;
  const gains = voice.say("gains", prose.of(holder), holdingInWords(special, prose));
  return until ? voice.say("untilEnd", gains, momentInWords(until, voice)) : gains;
}

export function lossInWords({ holder, special }: ast.StatementOf<"take">, prose: Prose): string {
  return prose.voice.say("losesRule", prose.of(holder), quotedSpecial(special.text, prose.voice));
}

export function resetInWords({ text, namesPhase }: ast.Moment, voice: Voice): string {
  if (namesPhase) return voice.say("resetsAt", capitalised(voice.name(text)));
  return voice.say(text === "turn" ? "resetsEachTurn" : "resetsEachPhase");
}
