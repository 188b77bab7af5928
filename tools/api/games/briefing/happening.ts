// What is going on, in a sentence or two.
import { capitalised } from "../../../../runtime/explain/index.js";
import {
  readSite,
  walk,
  contains,
  type Json,
  type RecordValue,
  type RuleEntry,
} from "../../../../runtime/core/index.js";
import type { Outlook } from "./outlook.js";
import { listed } from "./sentences.js";

export function lastTurnOf(outlook: Outlook): number | undefined {
  const { lastTurn } = outlook.program.victory;
  return lastTurn === undefined ? undefined : (outlook.call(lastTurn, []) as number | undefined);
}

/** As in "Turn 2 of 8, orders". */
export function momentOf(outlook: Outlook): string {
  const { say, words, view } = outlook;
  const [turn, last] = [outlook.state["turn"] as number, lastTurnOf(outlook)];
  const counted = last === undefined ? say("turn", { turn }) : say("turnOf", { turn, last });
  return [turn > 0 && counted, view.phase && words.name(view.phase)].filter(Boolean).join(", ");
}

/** The sides and units in sight that a rule was given. Its other values may be secret, so they are never told. */
export function partiesTo(values: readonly Json[], outlook: Outlook): RecordValue[] {
  const parties = values.flat().flatMap((value: Json) => outlook.party(value) ?? []);
  return [...new Set(parties.map(({ record }) => record))];
}

export const valuesOf = (entry: RuleEntry): Json[] => entry.arguments.map(({ value }) => value);

function namesOf(parties: readonly RecordValue[], outlook: Outlook): string {
  const names = parties.map(({ name }) => name as string);
  return names.length > 2 ? outlook.words.listed(names) : listed(names, outlook.say);
}

/** As in "shoot by Reds against Blues". The first value is what acts. */
export function deedOf(rule: string, [first = null, ...rest]: readonly Json[], outlook: Outlook): string {
  const { say, words } = outlook;
  const actors = partiesTo([first], outlook);
  const others = partiesTo(rest, outlook).filter((other) => !actors.includes(other));
  const sideOf = (party: RecordValue | undefined): unknown => party?.["side"] ?? party;
  const isFriend = (other: RecordValue): boolean =>
    actors.length === 0 || sideOf(other) === sideOf(actors[0]);
  const [friends, targets] = [others.filter(isFriend), others.filter((other) => !isFriend(other))];
  let deed = words.name(rule);
  if (actors.length > 0) deed = say("by", { deed, actor: namesOf(actors, outlook) });
  if (friends.length > 0) deed = say("with", { deed, friends: namesOf(friends, outlook) });
  return targets.length > 0 ? say("against", { deed, targets: namesOf(targets, outlook) }) : deed;
}

/** The rule that a trigger is for, and whether it has happened yet. */
export function occasionOf({ name }: RuleEntry): { rule: string; when: string } {
  const at = name.lastIndexOf(".");
  return { rule: name.slice(0, at), when: name.slice(at + 1) };
}

function stepsUnderWay({ view }: Outlook): RuleEntry[] {
  return view.situation.underWay.filter(({ role }) => role === "action" || role === "procedure");
}

function unitsIn(entry: RuleEntry, outlook: Outlook): RecordValue[] {
  return partiesTo(valuesOf(entry), outlook).filter((party) => "side" in party);
}

/** Of the rules under way that are about units, the innermost action, or else the outermost procedure. */
export function mainDeed(outlook: Outlook): RuleEntry | undefined {
  const steps = stepsUnderWay(outlook).filter(
    (step) => step.role === "action" || unitsIn(step, outlook).length > 0,
  );
  return steps.findLast((step) => step.role === "action" && unitsIn(step, outlook).length > 0) ?? steps[0];
}

/** The innermost rule under way, with the units that it is about unless it is the main deed. */
export function stepInHand(outlook: Outlook): string | undefined {
  const steps = stepsUnderWay(outlook);
  const step = steps.at(-1);
  // With no site, the step in hand is a secret one further in.
  if (!step || outlook.view.situation.site === undefined) return undefined;
  const about = steps.findLast((each) => unitsIn(each, outlook).length > 0);
  const units = about && about !== mainDeed(outlook) ? ` (${namesOf(unitsIn(about, outlook), outlook)})` : "";
  return outlook.words.name(step.name) + units;
}

/** In the author's words, if the main deed opens with a `tell`. */
export function happeningOf(outlook: Outlook): string[] {
  const { say, words, program } = outlook;
  const deed = mainDeed(outlook);
  if (!deed) return [];
  const opening = deed.steps.find(
    (step) => step.kind === "note" || step.kind === "roll" || step.kind === "draw" || step.kind === "choice",
  );
  if (opening?.kind === "note" && opening.told)
    return [`${capitalised(words.phrase(opening.phrase)).replace(/\.$/, "")}.`];
  const [unit, actor] = unitsIn(deed, outlook).map(({ name }) => name as string);
  if (unit && actor && program.actions.some(({ name, reactsTo }) => reactsTo && name === deed.name))
    return [say("reacting", { unit, actor, reaction: words.name(deed.name) })];
  return [say("underWay", { deed: deedOf(deed.name, valuesOf(deed), outlook) })];
}

/** What the rules call the throw or the answer that they are waiting for, if the player's language has a word for it. */
export function nameOfAwaited(outlook: Outlook): string | undefined {
  const { program, view, words } = outlook;
  const { site } = view.situation;
  if (site === undefined) return undefined;
  const { rule } = readSite(site);
  let found: string | undefined;
  const throws = new Set<string>();
  const code = program.rules.find(({ heading }) => heading.name === rule) ?? program.sequence?.body;
  walk(code, (node) => {
    if (node.kind === "roll") throws.add(node.site);
    if (node.kind !== "let" && node.kind !== "assign" && node.kind !== "set") return;
    if (contains(node.value, (part) => (part.kind === "roll" || part.kind === "ask") && part.site === site))
      found = (node.kind === "set" ? node.field : node.name).replace(/_\d+$/, "");
  });
  // A rule's only throw goes by the rule's name.
  if (throws.size === 1 && throws.has(site) && view.situation.underWay.length > 0) return undefined;
  return found !== undefined && (words.knows(found) || !words.knows(rule)) ? words.name(found) : undefined;
}
