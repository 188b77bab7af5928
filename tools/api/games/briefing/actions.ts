// What each action costs and does.
import { pursesOf } from "./purses.js";
import {
  named,
  walk,
  type Action,
  type Json,
  type Price,
  type RecordValue,
  type Value,
} from "../../../../runtime/core/index.js";
import type { ActionAnswer } from "../../../../runtime/play/index.js";
import { parametersRead, type Outlook, type Party } from "./outlook.js";
import { listed } from "./sentences.js";

export interface ActionHelp {
  readonly action: string;
  readonly title: string;
  /** Such as "costs 2 actions, once a turn". Undefined if it is free. */
  readonly cost: string | undefined;
  /** What it does, from its doc comment. */
  readonly about: string | undefined;
  /** For a reaction, when it may be taken. */
  readonly occasion: string | undefined;
  /** What the player goes on to choose. */
  readonly choices: readonly string[];
}

const MOST_PURSES = 6;

type Operands = readonly (Value | undefined)[];

function operandsOf(action: string, given: Readonly<Record<string, Json>>, outlook: Outlook): Operands {
  return outlook.rule(action).heading.parameters.map(({ name, type }) => outlook.valueOf(given[name], type));
}

/** As in "2 actions" and "1 action point". */
function amountOf(value: Value, { points, type }: Pick<Price, "points" | "type">, outlook: Outlook): string {
  const [shown, name] = [outlook.show(value, type), outlook.words.name(points)];
  const isSingle = /^1(\/\d+)?$/.test(shown) && ["en", "fr"].includes(outlook.words.language);
  return `${shown} ${isSingle ? name.replace(/(?<=\p{L}{3})(?<![isu]|[hisx]e)s(?!\p{L})/u, "") : name}`;
}

export function costOf(
  { name, prices = [], oncePerTurn }: Action,
  operands: Operands,
  outlook: Outlook,
): string | undefined {
  const { say, words } = outlook;
  const { parameters } = outlook.rule(name).heading;
  const [due, unsure]: [string[], string[]] = [[], []];
  for (const price of prices) {
    const amount = outlook.reckon(price.amount, price.type, parameters, operands);
    const unknown = parametersRead(price.amount, parameters)
      .filter((parameter) => operands[parameters.indexOf(parameter)] === undefined)
      .map((parameter) => words.name(parameter.name));
    const values = { points: words.name(price.points), names: listed(unknown, say) };
    if (amount === undefined) unsure.push(say(unknown.length > 0 ? "variesWith" : "varies", values));
    else if (amount !== 0 && amount !== "0") due.push(amountOf(amount, price, outlook));
  }
  const parts = [
    due.length > 0 && say("costs", { points: listed(due, say) }),
    ...unsure,
    oncePerTurn && say("oncePerTurn"),
  ];
  return parts.filter(Boolean).join(", ") || undefined;
}

/** What is left in the purses that these actions draw on: that of the unit that is to act, or else all the player's. */
function inPurses(actions: readonly string[], outlook: Outlook): string[] {
  const { player, situation } = outlook.view;
  const purses = new Map(
    actions
      .flatMap((action) => pursesOf(action, outlook.program))
      .map((purse) => [`${purse.holder}.${purse.points}`, purse]),
  );
  return [...purses.values()].flatMap((purse) => {
    const own = outlook.parties.filter(
      ({ record, type }) =>
        type.name === purse.holder && ((record["side"] ?? record) as RecordValue)["name"] === player,
    );
    const actor = own.find(({ record }) => record["name"] === situation.actor);
    const left = ({ record }: Party): string => amountOf(record[purse.points] ?? null, purse, outlook);
    if (actor) return [left(actor)];
    return own.length > MOST_PURSES
      ? []
      : own.map((party) => `${left(party)} (${party.record["name"] as string})`);
  });
}

/** What there is to pay for these actions with, as far as can be told before a unit is picked. */
export function meansFor(actions: readonly string[], outlook: Outlook): string[] {
  const means = actions.flatMap((action) => {
    const operands = operandsOf(action, byActor(action, outlook).arguments, outlook);
    return (named(outlook.program.actions, action).prices ?? []).flatMap((price) => {
      const left = outlook.reckon(price.left, price.type, outlook.rule(action).heading.parameters, operands);
      return left === undefined ? [] : [amountOf(left, price, outlook)];
    });
  });
  const unpriced = actions.filter((action) => !named(outlook.program.actions, action).prices);
  return [...new Set([...means, ...inPurses(unpriced, outlook)])];
}

/** The more of its arguments are given, the more exact the cost. */
export function actionHelp({ action, arguments: given }: ActionAnswer, outlook: Outlook): ActionHelp {
  const { words, say } = outlook;
  const listing = named(outlook.program.actions, action);
  const { doc, heading } = outlook.rule(action);
  const { reactsTo } = listing;
  return {
    action,
    title: words.name(action),
    cost: costOf(listing, operandsOf(action, given, outlook), outlook),
    about: outlook.translated(doc),
    occasion:
      reactsTo &&
      say(reactsTo.when === "before" ? "reactsBefore" : "reactsAfter", { rule: words.name(reactsTo.rule) }),
    choices: (reactsTo ? [] : heading.parameters.slice(1))
      .filter(({ name }) => given[name] === undefined)
      .map(({ name, doc: own }) =>
        own
          ? say("label", { label: words.name(name), text: outlook.translated(own) ?? "" })
          : words.name(name),
      ),
  };
}

/** Every action that the sequence offers, and then the reactions. Costs are those of the unit that is to act, if there is one. */
export function allActionHelp(outlook: Outlook): ActionHelp[] {
  const { actions, sequence } = outlook.program;
  const offered = new Set<string>();
  walk(
    sequence?.body,
    (node) => node.kind === "offer" && node.actions.forEach(({ name }) => offered.add(name)),
  );
  const reactions = actions.filter(({ reactsTo }) => reactsTo).map(({ name }) => name);
  return [...offered, ...reactions].map((action) =>
    actionHelp(reactions.includes(action) ? { action, arguments: {} } : byActor(action, outlook), outlook),
  );
}

/** The action, with the unit that is to act as its first argument if it can be. */
function byActor(action: string, outlook: Outlook): ActionAnswer {
  const { actor } = outlook.view.situation;
  const [first] = outlook.rule(action).heading.parameters;
  const fits = first && actor !== undefined && outlook.valueOf(actor, first.type) !== undefined;
  return { action, arguments: fits ? { [first.name]: actor } : {} };
}
