// What a player looks up in the middle of a game.
import {
  allActionHelp,
  cardsNamed,
  standingsOf,
  type ActionHelp,
  type Card,
  type Outlook,
} from "../../api/play.js";
import { harmless } from "../../api/text.js";
import { showPosition, type Position, type RecordValue } from "../../api/values.js";
import { aligned, paragraph } from "../output/paragraphs.js";
import { colours } from "../output/terminal.js";
import { commandHelp, plainly } from "./commands.js";
import type { Say } from "./sentences.js";

/** With more that match, only their names are given. */
const MOST_CARDS = 4;

const heading = (text: string): string => colours.bold(harmless(text));

function helpLines({ title, cost, about, occasion }: ActionHelp): string[] {
  const said = about ?? occasion;
  return [`  ${heading(title)}${cost ? harmless(` (${cost})`) : ""}`, ...(said ? [paragraph(said, 4)] : [])];
}

export function helpOn(subject: string, outlook: Outlook, say: Say): string[] {
  const all = allActionHelp(outlook);
  if (subject === "") {
    const part = (title: string, helps: readonly ActionHelp[]): string[] =>
      helps.length > 0 ? [heading(title), ...helps.flatMap(helpLines)] : [];
    return [
      ...part(
        say("actions"),
        all.filter(({ occasion }) => !occasion),
      ),
      ...part(
        say("reactions"),
        all.filter(({ occasion }) => occasion),
      ),
      heading(say("commands")),
      ...aligned(commandHelp(outlook.words.language)),
    ];
  }
  const called = (test: (name: string) => boolean): ActionHelp[] =>
    all.filter(({ action, title }) => [action, title].map(plainly).some(test));
  const exact = called((name) => name === plainly(subject));
  const found = exact.length > 0 ? exact : called((name) => name.includes(plainly(subject)));
  if (found.length === 0) return [paragraph(say("noAction", { name: subject }))];
  return found.flatMap((help) => [
    ...helpLines(help),
    ...(help.choices.length > 0
      ? [paragraph(say("youChoose", { choices: help.choices.join(", ") }), 4)]
      : []),
  ]);
}

/** A ruleset whose conditions read no figures has only those to show. */
export function victoryLines(withConditions: boolean, outlook: Outlook, say: Say): string[] {
  const { moment, conditions, sides, score, caveat } = standingsOf(outlook);
  const rules = [heading(say("victory")), ...conditions.map((sentence) => paragraph(sentence, 2))];
  if (score.length === 0) return rules;
  return [
    ...(withConditions ? rules : []),
    heading(say("score")) + (moment && harmless(` (${moment})`)),
    ...aligned([["", ...sides], ...score.map(({ name, values }) => [name, ...values])]),
    ...(caveat ? [colours.dim(paragraph(caveat, 2))] : []),
  ];
}

function cardLines({ name, side, lines }: Card, outlook: Outlook, say: Say): string[] {
  const spot =
    outlook.state["battlefield"] && (outlook.party(name)?.record["position"] as Position | null | undefined);
  const place = spot
    ? [[say("standsAt"), outlook.words.value(showPosition(spot, outlook.program.schema.units))]]
    : [];
  const rows = aligned([...place, ...lines.map((line) => [line.name, line.value])]);
  return [
    heading(side === undefined ? name : `${name} (${side})`),
    ...rows.map((row, index) => (lines[index - place.length]?.changes === false ? colours.dim(row) : row)),
  ];
}

export function unitLines(subject: string, outlook: Outlook, say: Say): string[] {
  const cards = cardsNamed(subject, outlook);
  if (cards.length === 0) return [paragraph(say("noUnit", { name: subject }))];
  if (subject !== "" && cards.length <= MOST_CARDS)
    return cards.flatMap((card) => cardLines(card, outlook, say));
  return (outlook.state["sides"] as RecordValue[]).flatMap(({ name }) => {
    const units = cards.filter(({ side }) => side === name).map((card) => card.name);
    return units.length > 0 ? [heading(name as string), paragraph(outlook.words.listed(units), 2)] : [];
  });
}
