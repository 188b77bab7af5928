// The special rules, each in its author's sentence if it has one, and otherwise line by line.
import type * as ast from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";
import { docComment } from "../../grammar/parse.js";
import { visit } from "../../grammar/walk.js";
import { capitalised } from "../../runtime/explain/index.js";
import { isHeldByTest, type SpecialDeclaration } from "../resolve/specials.js";
import { quotedSpecial, specialHeading, specialTitle, holdingInWords } from "./holdings.js";
import type { Card, Step } from "./model.js";
import { amountInWords } from "./modifier-cards.js";
import type { Prose } from "./prose.js";
import type { Steps } from "./steps.js";

const AS = { before: "asBefore", after: "asAfter" } as const;

/** A sentence stands for what a rule does, but seldom says who holds it or how it meets others. */
const TOLD_BY_SENTENCE: readonly ast.SpecialLine["kind"][] = ["clause", "aura", "immunity"];

function quotedSpecials(names: readonly ast.Word[], { voice }: Prose): string {
  return voice.list(
    names.map(({ text }) => quotedSpecial(text, voice)),
    "and",
  );
}

function clauseSteps({ holder, rule, placing, effect, condition }: ast.Clause, steps: Steps): Step {
  const { prose } = steps;
  const { voice, checked } = prose;
  const where = [prose.of(holder), voice.say("named", capitalised(prose.name(rule)))];
  if ("body" in effect) return { text: voice.say(AS[effect.does], ...where), steps: steps.of(effect.body) };
  const what =
    effect.does === "forbid"
      ? voice.say("forbidden")
      : effect.does === "ignore"
        ? voice.say("ignores", quotedSpecials(effect.lines, prose))
        : checked.symbols.rules.get(rule.text)?.kind === "modifiers"
          ? amountInWords(effect, prose)
          : voice.say("resultBecomes", prose.of(effect.value));
  const test = condition ? `, ${voice.say("when", prose.of(condition))}` : "";
  const within = voice.say("asIn", ...where);
  const place = placing ? voice.say(`placed_${placing.side}`, within, voice.name(placing.line.text)) : within;
  return { text: voice.say("case", place, what + test) };
}

function lineSteps(line: ast.SpecialLine, steps: Steps): Step[] {
  const { prose } = steps;
  const { voice } = prose;
  switch (line.kind) {
    case "clause":
      return [clauseSteps(line, steps)];
    case "aura": {
      const parts = [holdingInWords(line.special, prose), prose.selection(line.selection)];
      return [{ text: voice.say("aura", voice.name(line.bearer.text), ...parts) }];
    }
    case "immunity":
      return [{ text: voice.say("immune", quotedSpecials(line.specials, prose)) }];
    case "heldBy":
      return [{ text: voice.say("heldIf", prose.of(line.condition)) }];
    case "precedence":
      return [{ text: voice.say(`applies_${line.when}`, quotedSpecials(line.specials, prose)) }];
    case "repeats":
      return [{ text: voice.say(`${line.counts}_counts`) }];
    case "source":
    case "assumed":
    case "amended":
    case "broken":
      return [];
  }
}

function citationsIn(special: SpecialDeclaration): ast.Citation[] {
  const found: ast.Citation[] = [];
  visit(special, (node) => {
    const line = node as ast.Statement;
    if (isCitation(line)) found.push(line);
  });
  return found;
}

/** One that was written before an amendment tells of the rule as it was. */
function sentenceOf({ sentence, span, amends }: SpecialDeclaration): string | undefined {
  const isOwn = sentence?.span.source === span.source && sentence.span.start > span.start;
  return !amends || isOwn ? sentence?.text : undefined;
}

/** A sheet block's sentences say who holds it. Anything else of the same name has the first claim on them. */
function ownWordsFor(special: SpecialDeclaration, steps: Steps): Step[] {
  const { rules, catalogues, phases } = steps.prose.checked.symbols;
  const { text } = special.name;
  return [rules, catalogues, phases].some((each) => each.has(text)) ? [] : steps.ownWords.of(text, special);
}

function specialStep(special: SpecialDeclaration, steps: Steps): Step {
  const { voice } = steps.prose;
  const { lines, unenforced } = special;
  const sentence = sentenceOf(special);
  const comment = sentence === undefined ? docComment(special.span) : undefined;
  const citations = [...citationsIn(special), ...steps.houseRules.bearingOn(special)];
  const whoHolds = ownWordsFor(special, steps);
  const shown = lines.filter(({ kind }) =>
    kind === "heldBy" ? whoHolds.length === 0 : sentence === undefined || !TOLD_BY_SENTENCE.includes(kind),
  );
  const isKeyword = !unenforced && !lines.some(({ kind }) => TOLD_BY_SENTENCE.includes(kind));
  const text =
    sentence === undefined
      ? comment
        ? voice.plain(comment)
        : isKeyword && voice.say("keyword")
      : voice.sentence(sentence, (name) => `[${voice.name(name)}]`);
  return {
    term: specialHeading(special, voice),
    text: text || "",
    detail: [unenforced && voice.say("leftToPlayers"), voice.source(citations)].filter(Boolean).join("; "),
    marks: voice.marks(citations),
    steps: [...whoHolds, ...shown.flatMap((line) => lineSteps(line, steps))],
  };
}

/** A card for each sort of holder, in the order of the alphabet, since players look a rule up by its name. */
export function specialCards(steps: Steps): Card[] {
  const { voice, checked } = steps.prose;
  const all = [...checked.symbols.specials.values()];
  const titleOf = ({ name }: SpecialDeclaration): string => specialTitle(name.text, voice);
  const holderOf = ({ text }: ast.Word): string =>
    text === "Side" || text === "Game" ? voice.say(text === "Side" ? "side" : "game") : voice.name(text);
  const { compare } = new Intl.Collator("en");
  const groups = new Map<string, SpecialDeclaration[]>();
  for (const special of all.filter(({ removes }) => !removes)) {
    const holders = capitalised(voice.list(special.holders.map(holderOf), "or"));
    groups.set(holders, [...(groups.get(holders) ?? []), special]);
  }
  const cards = [...groups].map(([text, specials]) => ({
    title: { text },
    steps: specials
      .sort((one, other) => compare(titleOf(one), titleOf(other)))
      .map((special) => specialStep(special, steps)),
  }));
  const removals = all
    .filter(({ removes }) => removes)
    .map((special) => ({
      text: voice.say("removed", titleOf(special)),
      marks: voice.marks(steps.houseRules.bearingOn(special)),
    }));
  const mayRepeat = all.some((special) => !special.removes && !isHeldByTest(special));
  const remarks = [...(mayRepeat ? [{ text: voice.say("heldTwice") }] : []), ...removals];
  return remarks.length > 0 ? [{ steps: remarks }, ...cards] : cards;
}
