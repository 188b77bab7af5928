// The sequence, victory and any rule that an author puts on the sheet, as steps.
import type * as ast from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";
import type { Card, Step } from "./model.js";
import type { Prose } from "./prose.js";
import { costInWords, Steps } from "./steps.js";
import type { Subject } from "./subject.js";
import { capitalised } from "./voice.js";

type Routine = ast.DeclarationOf<"define" | "procedure" | "action" | "phase">;

export function sequenceCard(
  { body, citations }: ast.DeclarationOf<"sequence">,
  checked: Subject,
  prose: Prose,
): Card {
  const { voice } = prose;
  const opening = body
    .slice(
      0,
      body.findIndex((statement) => !isCitation(statement)),
    )
    .filter(isCitation);
  return {
    title: { text: voice.say("sequence"), marks: voice.marks([...citations, ...opening]) },
    source: voice.source([...citations, ...opening]),
    steps: new Steps(checked, "outline").of(body.slice(opening.length), prose),
  };
}

/** What an action costs, and when a reaction may be taken. */
export function termsOf({ trigger, costs, parameters }: Routine, outer: Prose): string[] {
  const { voice } = outer;
  const prose = outer.within(parameters);
  const names = trigger?.names.map(({ text }) => voice.name(text)).join(", ");
  return [
    trigger && voice.say(trigger.when, voice.name(trigger.rule.text) + (names ? ` (${names})` : "")),
    trigger?.oncePerTurn && voice.say("oncePerTurn"),
    costs.length > 0 && voice.say("costs", costs.map((cost) => costInWords(cost, prose)).join(", ")),
  ].filter((term) => typeof term === "string");
}

/** An amendment that calls on the rule as it was has that printed under it. */
export function ruleSteps(declaration: Routine, checked: Subject, outer: Prose): Step[] {
  const { symbols } = checked;
  const prose = outer.within(declaration.parameters);
  const original = symbols.rules.get(symbols.originalOf(declaration.name.text) ?? "");
  const earlier =
    original &&
    "body" in original &&
    checked.tree.rules.some(({ heading }) => heading.name === original.name.text)
      ? [{ text: capitalised(prose.voice.say("original")), steps: ruleSteps(original, checked, outer) }]
      : [];
  const [only, ...others] = declaration.body.filter((statement) => statement.kind !== "source");
  if (only?.kind === "return" && only.value && only.value.kind !== "match" && others.length === 0)
    return [{ text: capitalised(prose.of(only.value)) }, ...earlier];
  return [...new Steps(checked, "all").of(declaration.body, prose), ...earlier];
}

export function victoryCard(
  blocks: readonly ast.DeclarationOf<"victory">[],
  checked: Subject,
  prose: Prose,
): Card {
  const { voice } = prose;
  const lines = blocks.flatMap((block) => [...block.lines, ...block.citations]);
  const steps = lines.flatMap((line): Step[] => {
    if (line.kind === "limit") {
      const { turns } = line;
      const fields = checked.tree.schema.records.find(({ role }) => role === "game")?.fields;
      const usual =
        turns.kind === "field" &&
        prose.isUnspoken(turns.of) &&
        fields?.find(({ name }) => name === turns.field.text)?.default;
      return [
        {
          text:
            typeof usual === "number"
              ? voice.say("usualLastTurn", usual)
              : voice.say("lastTurn", prose.of(turns)),
        },
      ];
    }
    if (line.kind !== "condition") return [];
    const [{ outcome }, why] = [line, prose.assuming(line.side).of(line.condition)];
    return [{ text: voice.say(line.atEnd ? `${outcome}AtEnd` : outcome, why) }];
  });
  const citations = lines.filter(isCitation);
  return {
    title: { text: voice.say("victory"), marks: voice.marks(citations) },
    source: voice.source(citations),
    steps,
  };
}
