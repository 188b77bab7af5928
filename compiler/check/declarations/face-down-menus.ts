// A parameter's menu is made from its player's view, which does not have the items of a face-down deck.
import { textOf } from "../../../grammar/text/source.js";
import { Effects, walk, type Program } from "../../../runtime/core/index.js";
import type { Reporter } from "../../diagnostics/reporter.js";
import type { Symbols } from "../../resolve/symbols.js";

/** It takes the lowered program, since only that says which decks are face down. Gives whether it found any. */
export function reportFaceDownMenus(
  { schema, rules, actions }: Program,
  symbols: Symbols,
  reporter: Reporter,
): boolean {
  if (!schema.records.some(({ fields }) => fields.some(({ hidden }) => hidden?.faceDown))) return false;
  const named = new Map(rules.map((rule) => [rule.heading.name, rule]));
  const effects = new Effects((name) => named.get(name));
  const deckSeenBy = (lister: string): string | undefined => {
    const decks: string[] = [];
    for (const rule of effects.reachedFrom([lister]))
      walk(
        named.get(rule),
        (node) => node.kind === "field" && node.hidden?.faceDown && decks.push(node.name),
      );
    return decks[0];
  };
  for (const action of actions)
    symbols.rules.get(action.name)?.parameters.forEach(({ name, choices }, index) => {
      const lister = action.choices[index];
      const deck = lister && deckSeenBy(lister);
      if (deck && choices)
        reporter.report("face-down-menu", choices.span, {
          deck,
          parameter: name.text,
          choices: textOf(choices.span),
        });
    });
  return reporter.errors > 0;
}
