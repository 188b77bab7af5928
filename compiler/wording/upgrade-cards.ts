// What an army list may buy, and on what terms.

import type * as ast from "../../grammar/ast/index.js";
import { capitalised } from "../../runtime/explain/index.js";
import type { Card, Step } from "./model.js";
import type { Steps } from "./steps.js";

type Declared = ast.DeclarationOf<"procedure"> & { readonly offer: ast.Offer };

/** An amendment that calls on the upgrade as it was has those steps printed under its own. */
function effectsOf({ name, body }: ast.DeclarationOf<"procedure">, steps: Steps): Step[] {
  const { checked, voice } = steps.prose;
  const original = checked.symbols.rules.get(checked.symbols.originalOf(name.text) ?? "");
  const isCalled =
    original?.kind === "procedure" &&
    checked.tree.rules.some(({ heading }) => heading.name === original.name.text);
  const older = isCalled
    ? [{ text: capitalised(voice.say("original")), steps: effectsOf(original as Declared, steps) }]
    : [];
  return [...steps.of(body), ...older];
}

export function upgradeCards(steps: Steps): Card[] {
  const { prose, houseRules } = steps;
  const { checked, voice } = prose;
  const { upgrades, upgradeGroups } = checked.tree;
  const label = (name: string): string => capitalised(voice.name(name));
  const offered = upgrades.filter(({ perUnit, perArmy }) => perUnit > 0 && perArmy !== 0);
  const stepFor = ({ name, sentence, entries, perUnit, perArmy }: (typeof upgrades)[number]): Step => {
    const declaration = checked.symbols.rules.get(name) as Declared;
    const { cost } = declaration.offer;
    const terms = [
      cost ? voice.say("upgradeCost", prose.of(cost)) : voice.say("free"),
      sentence && voice.sentence(sentence),
      entries &&
        voice.say(
          "onlyFor",
          voice.list(
            entries.map((entry) => voice.value(entry, { kind: "member", name: "" })),
            "or",
          ),
        ),
      perUnit > 1 && voice.say("perUnit", perUnit),
      perArmy !== undefined && voice.say("perArmy", perArmy),
    ];
    const marks = voice.marks([...declaration.citations, ...houseRules.bearingOn(declaration)]);
    return {
      term: label(name),
      text: terms.filter(Boolean).join(" "),
      marks,
      steps: effectsOf(declaration, steps),
    };
  };
  return [...new Set(offered.map(({ record }) => record))].map((record) => {
    const own = offered.filter((upgrade) => upgrade.record === record);
    const groups = upgradeGroups.flatMap(({ name, members, least, most }) => {
      const names = members.filter((member) => own.some((upgrade) => upgrade.name === member)).map(label);
      const text =
        least > 0 ? voice.say("pickOne", names.join(", ")) : voice.say("pickUpTo", most, names.join(", "));
      return names.length > 0 ? [{ term: label(name), text }] : [];
    });
    return {
      title: { text: label(record === "Side" ? "side" : record) },
      steps: [...own.map(stepFor), ...groups],
    };
  });
}
