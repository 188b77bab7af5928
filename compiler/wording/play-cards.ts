// The sequence of play, victory, and what makes a force legal.

import type * as ast from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";
import type { Card, Step } from "./model.js";
import type { Prose } from "./prose.js";
import type { Steps } from "./steps.js";

export function sequenceCard({ body, citations }: ast.DeclarationOf<"sequence">, steps: Steps): Card {
  const { voice } = steps.prose;
  const opening = body
    .slice(
      0,
      body.findIndex((statement) => !isCitation(statement)),
    )
    .filter(isCitation);
  return {
    title: { text: voice.say("sequence"), marks: voice.marks([...citations, ...opening]) },
    source: voice.source([...citations, ...opening]),
    steps: steps.of(body.slice(opening.length)),
  };
}

function lastTurn(turns: ast.Expression, prose: Prose): Step {
  const { voice } = prose;
  const fields = prose.checked.tree.schema.records.find(({ role }) => role === "game")?.fields;
  const usual =
    turns.kind === "field" &&
    prose.isUnspoken(turns.of) &&
    fields?.find(({ name }) => name === turns.field.text)?.default;
  return {
    text:
      typeof usual === "number" ? voice.say("usualLastTurn", usual) : voice.say("lastTurn", prose.of(turns)),
  };
}

/** The author's words stand for the blocks of their own ruleset, and not for one that a house rule adds. */
export function victoryCard(
  blocks: readonly ast.DeclarationOf<"victory">[],
  { prose, ownWords, houseRules }: Steps,
): Card {
  const { voice } = prose;
  const lines = blocks.flatMap((block) => [...block.lines, ...block.citations]);
  const citations = [...lines.filter(isCitation), ...blocks.flatMap((block) => houseRules.bearingOn(block))];
  const title = { text: voice.say("victory"), marks: voice.marks(citations) };
  const { rules, layers } = prose.checked.symbols;
  const base = blocks.find((block) => !houseRules.wrote(block)) ?? blocks[0];
  const told = base && !rules.has("victory") ? ownWords.of("victory", base) : [];
  const conditions = blocks
    .filter(
      (block) => !base || told.length === 0 || layers.rulesetOf(block.span) !== layers.rulesetOf(base.span),
    )
    .flatMap((block) => block.lines)
    .flatMap((line) =>
      line.kind === "condition"
        ? { text: voice.say(line.atEnd ? `${line.outcome}AtEnd` : line.outcome, prose.of(line.condition)) }
        : [],
    );
  const limits = lines.flatMap((line) => (line.kind === "limit" ? lastTurn(line.turns, prose) : []));
  return {
    title,
    source: voice.source(citations),
    steps: [...told, ...conditions, ...limits, { text: voice.say("otherwiseDrawn") }],
  };
}

export function forceCard(force: ast.DeclarationOf<"force">, steps: Steps): Card {
  const { voice } = steps.prose;
  return {
    title: { text: voice.plain(force.title.text), marks: voice.marks(steps.houseRules.bearingOn(force)) },
    steps: steps.of(force.body),
  };
}
