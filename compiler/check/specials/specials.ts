import { isCitation } from "../../../grammar/ast/index.js";
import type { Repeats, SpecialRule } from "../../../runtime/core/index.js";
import { linesOf, scoresOf, type SpecialDeclaration } from "../../resolve/specials.js";
import type { Aura, Holdings } from "../../tree/specials.js";
import { checkMessage } from "../expressions/messages.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { reportUnplaced } from "./added-lines.js";
import { reportClashes, type Placed } from "./clashes.js";
import { declareValues, repeatsOf, type SpecialHook } from "./clauses.js";
import { phaseNames, specialRules, usesOf } from "../types/special-headings.js";
import { checkAura, checkImmunities } from "./holdings.js";
import { reportRings } from "./idle.js";
import { specialLines } from "./reached.js";
import { checkResets } from "./resets.js";

function checkHeading(special: SpecialDeclaration, ruleset: Ruleset): void {
  const { name, sentence, unenforced, returns, lines } = special;
  const scope = Scope.of(ruleset, name.text, "special");
  // Its card prints these even where no clause carries them into a ruling.
  for (const { text } of [name, ...[...special.citations, ...lines].filter(isCitation)])
    ruleset.displayed.add(text);
  declareValues(special, scope, name.text);
  // A card is printed with nothing worked out, so it can show only what the unit's own line gives.
  for (const { name: shown, value } of sentence ? checkMessage(sentence, scope).values : [])
    if (
      value.kind === "label" &&
      value.of.type.kind !== "unknown" &&
      !special.parameters.some((slot) => slot.name.text === shown)
    )
      ruleset.report("bad-special", (sentence ?? name).span, {
        problem: `The sentence of ${name.text} can show only its own values, and {${shown}} is not one.`,
        hint: "Write the figure itself, or make it a value of the special rule.",
      });
  if (returns)
    ruleset.report("misplaced", returns.span, { what: "A result", where: "on a rule that is called" });
  ruleset.symbols.distinct(
    linesOf(special, "repeats"),
    ({ span }) => ({ text: '"counts"', span }),
    "The line with",
  );
  if (unenforced && lines.some(({ kind }) => ["clause", "aura", "immunity"].includes(kind)))
    ruleset.report("bad-special", unenforced.span, {
      problem: `${name.text} is marked "not enforced", but its lines enforce it.`,
      hint: "Take the mark out.",
    });
}

function repeatsIn(lines: readonly (SpecialHook | Aura)[], ruleset: Ruleset): Holdings["repeats"] {
  const found = new Map<string, Repeats[]>();
  for (const { special, repeats } of lines) found.set(special, [...(found.get(special) ?? []), repeats]);
  for (const [name, special] of ruleset.symbols.specials)
    if (!found.has(name) && linesOf(special, "repeats").length + scoresOf(special).length > 0)
      found.set(name, [repeatsOf(special, ruleset)]);
  return found;
}

export interface CheckedSpecials {
  /** In the order that they run. */
  readonly hooks: readonly SpecialHook[];
  /** Ask once all the code has been checked. */
  holdings(): Holdings;
  rules(): readonly SpecialRule[];
}

/** Call after the rules that they touch have been checked. */
export function checkSpecials(ruleset: Ruleset): CheckedSpecials {
  const [uses, lines] = [usesOf(ruleset), specialLines(ruleset)];
  const { inOrder, precedence } = lines;
  const each = <Item>(work: (special: SpecialDeclaration) => readonly Item[]): Item[] =>
    inOrder.flatMap((special) => lines.within(special, () => work(special)));
  for (const special of inOrder) checkHeading(special, ruleset);
  const placed = each((special) =>
    linesOf(special, "clause").flatMap((clause) =>
      lines.hooksOf(clause, special).map((hook): Placed => ({ hook, span: clause.span })),
    ),
  );
  const hooks = placed.map(({ hook }) => hook);
  const resets = checkResets(ruleset);
  const auras = each((special) =>
    linesOf(special, "aura").flatMap((aura) => checkAura(aura, special, ruleset)),
  );
  const holdings: Holdings = {
    auras,
    repeats: repeatsIn([...hooks, ...auras], ruleset),
    tests: each((special) => lines.testsOf(special)),
    immunities: each((special) => checkImmunities(special, ruleset)),
    asked: [],
    ended: [],
    resets,
    phases: phaseNames(ruleset),
  };
  reportUnplaced(placed, ruleset);
  reportClashes(placed, precedence, holdings, ruleset);
  reportRings(holdings, hooks, ruleset);
  const gifts = new Map<string, string[]>();
  for (const [name, givers] of uses.givers)
    for (const by of givers) gifts.set(by, [...(gifts.get(by) ?? []), name]);
  return {
    hooks,
    holdings: () => ({ ...holdings, asked: [...uses.asked.values()], ended: [...uses.ended] }),
    rules: () =>
      specialRules(ruleset).map((rule) => ({
        ...rule,
        ...(gifts.has(rule.name) && { gives: gifts.get(rule.name) }),
      })),
  };
}
