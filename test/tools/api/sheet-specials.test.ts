import { expect, test } from "vitest";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { analysedForSheet } from "../../../tools/api/sheet/load.js";
import { asMarkdown } from "../../../tools/api/sheet/markdown.js";
import { generateWithSpecials } from "../../support/generate-specials.js";
import { SQUADS } from "../../support/squads.js";

const BASE = `ruleset "Base"
${SQUADS}
special stealthy for Squad "Shots at it are harder." {
  source "p. 12"
  as target in to_hit: -1 if firer.sector > 1 assumed "A guess."
}
special fast(extra: 1..3) for Squad "It moves {extra} further." {
  each counts
  as squad in move: original + extra
}
special keen for Squad {
  held by squad where squad.figures > 9
  applies after fast
  immune to pinned
  as firer in to_hit: ignore cover, stealthy
  as squad in move: original * 2
}
special pinned for Squad {
  as firer in shoot: forbid
  as squad after wound { take stealthy from squad }
}
special banner for Squad { as bearer gives fast(1) to friend in bearer.side.squads }
special scoped for Weapon { as firer.weapon in to_hit: +1 }
special flying for Squad "It flies." not enforced
`;

function printed(files, language) {
  const { sheet, untranslated } = sheetOf(
    analysedForSheet("main.grog", (path) => files[path]),
    language,
  );
  return { text: asMarkdown(sheet).replaceAll("\\", "").replaceAll("\u00a0", " "), untranslated };
}

const { text: ENGLISH } = printed({ "main.grog": BASE });

test("special rules are listed by holder and by name", () => {
  const section = ENGLISH.split("\n## ").find((each) => each.startsWith("Special rules"));
  expect(
    [...section.matchAll(/^### (.*)|\*\*(.*)\.\*\*/gm)].map(([, holder, name]) => holder ?? name),
  ).toEqual(["Squad", "Banner", "Fast [extra]", "Flying", "Keen", "Pinned", "Stealthy", "Weapon", "Scoped"]);
});

test.each([
  "- **Stealthy.** Shots at it are harder. (p. 12) [1]\n\n",
  "1. A guess.",
  "- **Fast [extra].** It moves [extra] further.\n  - It counts each time that it is held\n- ",
  "It flies. (not enforced: the players apply it)",
  "  - Held if squad's figures are over 9\n  - Applies after “Fast”\n  - Immune to “Pinned”\n",
  "As firer in “To hit”: ignore “Cover” and “Stealthy”",
  "As squad in “Move”: the result becomes the usual result × 2",
  "As firer in “Shoot”: not allowed",
  "  - As squad, after “Wound”\n    - Squad loses “Stealthy”",
  "As bearer, it gives “Fast 1” to each friend among bearer's side's squads",
  "| Cover (ignored if firer has “Keen”) | −1 |\n| _Special rules_ |",
  "| · Stealthy (if target has it and firer's sector is over 1; ignored if firer has “Keen”) [1] | −1 |",
  "| · Scoped (if firer's weapon has it) | +1 |",
  "### Move (squad)\n\nSpecial rules: Fast, Keen.",
])("the sheet has %j", (words) => expect(ENGLISH).toContain(words));

test("names and sentences are translated, or listed as still to be", () => {
  const words = `words fr {
    fast "rapide"
    extra "bonus"
    stealthy "furtif"
    "It moves {extra} further." "Elle va {extra} plus loin."
  }`;
  const { text, untranslated } = printed({ "main.grog": BASE + words }, "fr");
  expect(text).toContain("## Règles spéciales");
  expect(text).toContain("**Rapide [bonus].** Elle va [bonus] plus loin.");
  expect(text).toContain("| · Furtif (si target l'a et");
  expect(untranslated.names).toEqual(expect.arrayContaining(["keen", "flying"]));
  expect(untranslated.names.filter((name) => ["fast", "stealthy", "original"].includes(name))).toEqual([]);
  expect(untranslated.sentences).toEqual(expect.arrayContaining(["It flies.", "Shots at it are harder."]));
  expect(untranslated.sentences).not.toContain("It moves {extra} further.");
});

test("a house rule's special rule is printed as it now stands", () => {
  const house = `ruleset "House"
    use "./base.grog"
    amend special stealthy { as target in to_hit: -2 }
    remove special scoped`;
  const { text } = printed({ "main.grog": house, "base.grog": BASE });
  expect(text).toMatch(/\*\*Stealthy\.\*\* \[\d\]\n {2}- As target in “To hit”: −2/);
  expect(text).toMatch(/Taken out: Scoped\. \[\d\]/);
  expect(text).not.toMatch(/harder|· Scoped/);
});

test("every construct has words", () => {
  const { text } = printed({ "main.grog": generateWithSpecials(1, 3).text }, "fr");
  expect(text).toContain("Trait 8");
  expect(text).not.toMatch(/undefined|\[object|\{\d\}/);
});
