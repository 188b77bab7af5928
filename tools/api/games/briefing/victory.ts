// How the game is won, and how it stands.
import {
  hasSecrets,
  type Label,
  type RecordValue,
  type VictoryCondition,
} from "../../../../runtime/core/index.js";
import { figuresRead, type Figure } from "../../../../runtime/explain/index.js";
import { lastTurnOf, momentOf } from "./happening.js";
import type { Outlook } from "./outlook.js";
import { listed } from "./sentences.js";

interface ScoreLine {
  readonly name: string;
  /** One for each side, with "?" for what the viewer cannot tell. */
  readonly values: readonly string[];
}

export interface Standings {
  /** The turn and the phase. */
  readonly moment: string;
  /** Whole sentences, the end of the game among them. */
  readonly conditions: readonly string[];
  readonly sides: readonly string[];
  /** The figures that the conditions read. */
  readonly score: readonly ScoreLine[];
  /** Set if the ruleset has secrets. */
  readonly caveat: string | undefined;
}

function sentenceFor(
  { outcome, atEnd, reason, test }: VictoryCondition,
  sides: readonly RecordValue[],
  outlook: Outlook,
): string {
  const { say, program } = outlook;
  const text = outlook.translated(reason) ?? "";
  // An author's reason is a sentence from the winner's side. With none, it is the test as it is written.
  const isSentence = /[.!]$/.test(reason) || /^\p{Lu}/u.test(reason);
  const told = isSentence && outcome === "loses" ? (sides.length > 2 ? "outlasts" : "wins") : outcome;
  const label = say(atEnd ? `${told}AtEnd` : told);
  const sentence = isSentence ? say("label", { label, text }) : say("when", { outcome: label, test: text });
  // What is hidden could make it otherwise.
  if (!atEnd || hasSecrets(program.schema)) return sentence;
  if (outcome === "draw") return outlook.call(test, []) ? `${sentence} ${say("holds")}` : sentence;
  const met = sides.filter((side) => outlook.call(test, [side]));
  const meant =
    outcome !== "loses" || told !== "wins" || met.length === 0
      ? met
      : sides.filter((side) => !met.includes(side));
  const names = listed(
    meant.map(({ name }) => name as string),
    say,
  );
  return names ? `${sentence} ${say("holdsFor", { sides: names })}` : sentence;
}

function nameOf({ name, outOf, where }: Figure, { say, words }: Outlook): string {
  const list = words.name(name);
  if (!where) return outOf ? say("counted", { list }) : list;
  const [field, value] = [words.name(where.name), where.value as Label | undefined];
  const text = value === undefined ? field : words.value(value);
  return `${list} (${value === undefined ? "" : `${field} `}${where.isNegated ? say("not", { text }) : text})`;
}

function lineFor(figure: Figure, sides: readonly RecordValue[], outlook: Outlook): ScoreLine {
  const { say, view } = outlook;
  const { type, parameters, code, outOf, readsSecrets } = figure;
  const valueFor = (side: RecordValue): string => {
    const value =
      readsSecrets && side["name"] !== view.player
        ? undefined
        : outlook.reckon(code, type, parameters, [side]);
    if (value === undefined) return "?";
    const all = outOf && (outlook.reckon(outOf, type, parameters, [side]) as number | undefined);
    return all === undefined ? outlook.show(value, type) : say("outOf", { count: value as number, all });
  };
  return {
    name: nameOf(figure, outlook),
    values: sides.map(valueFor),
  };
}

export function standingsOf(outlook: Outlook): Standings {
  const { say, program } = outlook;
  const sides = outlook.state["sides"] as RecordValue[];
  const last = lastTurnOf(outlook);
  const sentences = (atEnd: boolean): string[] =>
    program.victory.conditions
      .filter((each) => each.atEnd === atEnd)
      .map((each) => sentenceFor(each, sides, outlook));
  return {
    moment: momentOf(outlook),
    conditions: [
      ...sentences(false),
      ...(last === undefined ? [] : [say("endsAfter", { last })]),
      ...sentences(true),
      say("otherwiseDrawn"),
    ],
    sides: sides.map(({ name }) => name as string),
    score: figuresRead(program).map((figure) => lineFor(figure, sides, outlook)),
    caveat: hasSecrets(program.schema) ? say("unseen") : undefined,
  };
}
