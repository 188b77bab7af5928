import type { Word } from "../../grammar/ast/index.js";
import type { Action, Program, Rule } from "../../runtime/core/index.js";
import type { Edition } from "../lower/edition.js";
import { actionHelpers } from "./actions.js";
import { limitChains } from "./chains.js";
import { checkExamples } from "./examples.js";
import { checkedConstant } from "./fixed.js";
import { checkForces } from "./forces.js";
import { assembled } from "./guards/assemble.js";
import { lengthUnit } from "./literals.js";
import { triggerRules } from "./reactions.js";
import { recordTypes } from "./records.js";
import { checkedRule } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { sightRules } from "./battlefield/operands.js";
import { checkSequence } from "./sequence.js";
import { checkSheet } from "./sheet.js";
import { checkVictory } from "./victory.js";
import { checkWords } from "./words.js";

const NOUNS = {
  table: "table",
  modifiers: "modifier list",
  define: "definition",
  question: "question",
  constant: "constant",
  phase: "phase",
  action: "action",
};

/** Procedures are a ruleset's way in, so they need no caller. An action needs one only once there is a sequence. */
function reportUnused(ruleset: Ruleset, hasSequence: boolean): void {
  const { rules, constants, phases } = ruleset.symbols;
  for (const declaration of [...rules.values(), ...constants.values(), ...phases.values()]) {
    const { kind, name } = declaration;
    if (!ruleset.symbols.layers.isOwn(declaration.span) || name.text.includes(".")) continue;
    if (kind === "procedure" || (kind === "action" && !hasSequence) || ruleset.used.has(declaration))
      continue;
    ruleset.report("unused", name.span, { what: NOUNS[kind], name: name.text });
  }
}

function titleOf({ symbols }: Ruleset): string {
  const titles = symbols.files.map(({ declarations }) => {
    const lines = declarations.flatMap((declaration) =>
      declaration.kind === "ruleset" ? [declaration] : [],
    );
    return symbols.distinct(lines, ({ span }) => ({ text: "line", span }), "The ruleset")[0]?.title.text;
  });
  return titles[0] ?? /([^/]*?)(\.grog)?$/.exec(symbols.files[0]?.source.path ?? "")?.[1] ?? "";
}

/** Checks every declaration. The program is only meaningful if no error was reported. */
export function checkProgram(ruleset: Ruleset, edition: Edition): Program {
  const { symbols } = ruleset;
  const constants = [...symbols.constants.values()].flatMap(
    ({ name }) => checkedConstant(name, ruleset) ?? [],
  );
  const rules: Rule[] = [];
  const exampleRules: Rule[] = [];
  const actions: Action[] = [];
  for (const declaration of symbols.rules.values()) {
    const rule = checkedRule(declaration.name, ruleset);
    if (rule) (symbols.isForExamples(rule.heading.name) ? exampleRules : rules).push(rule);
    if (rule?.kind !== "routine" || declaration.kind !== "action") continue;
    const { action, helpers } = actionHelpers(declaration, rule, ruleset);
    actions.push(action);
    rules.push(...helpers);
  }
  // What an amendment replaced is kept only if the amendment calls it.
  const isLeftOver = ({ heading: { name } }: Rule): boolean =>
    name.includes(".original.") && !ruleset.used.has(symbols.rules.get(name) as object);
  const written = rules.filter((rule) => !isLeftOver(rule));
  limitChains([...written, ...exampleRules, ...ruleset.formulas.values()], ruleset);
  const woven = assembled([...written, ...triggerRules(written, ruleset)], ruleset.costs, edition);
  const { victory, helpers } = checkVictory(ruleset);
  const forces = checkForces(ruleset);
  const sequence = checkSequence(ruleset);
  const examples = checkExamples(ruleset);
  const records = recordTypes(ruleset);
  sightRules(ruleset);
  checkSheet(ruleset);
  const measures = symbols.all("measure").flatMap(({ names }) => {
    const unit = lengthUnit(names[0] as Word, ruleset);
    return unit ? names.toReversed().map(({ text }) => ({ ...unit, name: text })) : [];
  });
  const units = [
    ...ruleset.lengthUnits,
    ...measures.filter(({ name }) => !ruleset.lengthUnits.some((unit) => unit.name === name)),
  ];
  // A rule with an error in it may have been the one to use another.
  if (ruleset.reporter.errors === 0) reportUnused(ruleset, sequence !== undefined);
  const schema = { kinds: [...ruleset.kinds.values()], records, units, words: checkWords(ruleset) };
  return {
    title: titleOf(ruleset),
    schema,
    constants,
    rules: [...woven, ...helpers, ...forces.map(({ test }) => test), ...ruleset.formulas.values()],
    actions,
    victory,
    forces: forces.map(({ title, test }) => ({ title, test: test.heading.name })),
    ...(sequence && { sequence }),
    examples,
    exampleRules,
  };
}
