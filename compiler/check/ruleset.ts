import type { Word } from "../../grammar/ast/index.js";
import type { Reporter } from "../diagnostics/reporter.js";
import type { Symbols } from "../resolve/symbols.js";
import type { Action, Rule, TypedRuleset } from "../tree/declarations.js";
import type { Evaluator } from "../tree/evaluator.js";
import { checkAction } from "./declarations/actions.js";
import { limitChains } from "./declarations/chains.js";
import { checkExamples } from "./declarations/examples.js";
import { checkedConstant, checkFixed } from "./declarations/fixed.js";
import { checkForces } from "./declarations/forces.js";
import { checkReactions } from "./declarations/reactions.js";
import { recordsOf, recordTypes } from "./declarations/records.js";
import { checkedRule } from "./declarations/rules.js";
import { checkSequence } from "./declarations/sequence.js";
import { checkSheet } from "./declarations/sheet.js";
import { checkVictory } from "./declarations/victory.js";
import { checkWords } from "./declarations/words.js";
import { checkExpression } from "./expressions.js";
import { lengthUnit } from "./expressions/literals.js";
import type { Checkers } from "./state/checkers.js";
import type { Observer } from "./state/observer.js";
import { Ruleset } from "./state/ruleset.js";
import { checkStatement } from "./statements.js";
import { sightDepths } from "./types/battlefield.js";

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

function checkAll(ruleset: Ruleset): TypedRuleset {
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
    if (rule && declaration.kind === "action") actions.push(checkAction(declaration, ruleset));
  }
  // What an amendment replaced is kept only if the amendment calls it.
  const isLeftOver = ({ heading: { name } }: Rule): boolean =>
    name.includes(".original.") && !ruleset.used.has(symbols.rules.get(name) as object);
  const written = rules.filter((rule) => !isLeftOver(rule));
  limitChains([...written, ...exampleRules], actions, ruleset);
  const hooks = checkReactions(ruleset);
  const victory = checkVictory(ruleset);
  const forces = checkForces(ruleset);
  const sequence = checkSequence(ruleset);
  const examples = checkExamples(ruleset);
  const records = recordTypes(ruleset);
  sightDepths(ruleset);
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
  const title = titleOf(ruleset);
  const { readings } = ruleset;
  return {
    title,
    schema,
    kinds: ruleset.kinds,
    constants,
    rules: written,
    exampleRules,
    actions,
    hooks,
    sequence,
    victory,
    forces,
    examples,
    records: ruleset.records,
    readings,
  };
}

/** Checks every declaration, and reports what is wrong. */
export function checkRuleset(
  symbols: Symbols,
  reporter: Reporter,
  evaluate: Evaluator,
  observer?: Observer,
): TypedRuleset {
  const checkers: Checkers = {
    expression: checkExpression,
    statement: checkStatement,
    rule: checkedRule,
    constant: checkedConstant,
    fixed: checkFixed,
    records: recordsOf,
    evaluate,
  };
  return checkAll(new Ruleset(symbols, reporter, checkers, observer));
}
