import { expect, test } from "vitest";
import { formatRules } from "../../../tools/api/format/format.js";
import { withEdits } from "../../../tools/api/language/analysis.js";
import { LanguageService } from "../../../tools/api/language/service.js";
import { printSheet } from "../../../tools/api/print.js";
import { projectOf, SKIRMISH } from "../../support/armies.js";

const ARMY = "army: Patrol\nsquads:\n  - { is: Riflemen, upgrades: [Machine gun, Extra figure x3] }\n";

function serviceOver(text) {
  const files = { "a.grog": text, "a.yaml": ARMY };
  const scenariosOf = () => [{ path: "a.yaml", entry: "a.grog" }];
  return new LanguageService({ read: (path) => files[path], around: () => ["a.grog"], scenariosOf });
}

const service = serviceOver(SKIRMISH);
const at = (words) => ["a.grog", SKIRMISH.indexOf(words.replace("‸", "")) + words.indexOf("‸")];

test("upgrades are laid out", () => {
  const messy = SKIRMISH.replace(/^ +/gm, "")
    .replace(/ (?=costs \d|times|per army|for "|of machine)/g, "   ")
    .replace(", rocket", " ,rocket");
  expect(formatRules(messy)).toEqual({ text: SKIRMISH, problems: [] });
});

test.each([
  ["of ‸machine_gun", "machine_gun(squad"],
  ["2 * ‸squad.figures", "squad: Squad) costs 2 *"],
  ['only for "‸Riflemen"', "Riflemen |"],
])("%j leads to its declaration", (words, declared) => {
  expect(service.definitions(...at(words)).map(({ start }) => start)).toEqual([SKIRMISH.indexOf(declared)]);
});

test("hover and the outline show an upgrade", () => {
  expect(service.hover(...at("upgrade ‸radio"))).toMatchObject({
    heading: expect.stringContaining("upgrade radio(squad: Squad) costs 10"),
    doc: "It can call for fire.",
  });
  expect(service.outline("a.grog").map(({ name }) => name)).toEqual(
    expect.arrayContaining(["radio", "heavy_weapon"]),
  );
});

test("an entry's new name follows into the upgrades that are only for it", () => {
  const alone = new LanguageService({ read: () => SKIRMISH, around: () => ["a.grog"] });
  expect(withEdits(SKIRMISH, alone.rename(...at("| ‸Riflemen"), "Rifles"))).toBe(
    SKIRMISH.replaceAll("Riflemen", "Rifles"),
  );
});

test("a new name follows into groups and armies", () => {
  const renamed = (words, name, path, text) =>
    withEdits(
      text,
      service.rename(...at(words), name).filter(({ span }) => span.source.path === path),
    );
  expect(renamed("of ‸machine_gun", "big_gun", "a.grog", SKIRMISH)).toBe(
    SKIRMISH.replaceAll("machine_gun", "big_gun"),
  );
  expect(renamed("upgrade ‸extra_figure", "new_man", "a.yaml", ARMY)).toBe(
    ARMY.replace("Extra figure", "new_man"),
  );
});

test.each([
  ["upg‸", ["upgrade", "upgrades"]],
  ["upgrade flag(squad: Squad) ‸", ["costs"]],
  ["upgrade flag(squad: Squad) costs squad.‸", ["figures"]],
  ["upgrade flag(squad: Squad) {\n  ‸\n}", ["only for", "up to", "at most", "squad"]],
  ["upgrades kit = one of radio, ‸", ["grenades"]],
  ["amend upgrade ‸", ["radio"]],
])("%j offers %j", (written, wanted) => {
  const text = SKIRMISH + written;
  const { items } = serviceOver(text.replace("‸", "")).completions("a.grog", text.indexOf("‸"));
  expect(items.map(({ label }) => label)).toEqual(expect.arrayContaining(wanted));
});

test.each([
  [
    "en",
    [
      "Points: 9. Up to 5 times.",
      "At most 2 in an army.",
      "Only for Riflemen.",
      "weapon becomes Rocket tube",
      "Take at most 1 of these",
    ],
  ],
  ["fr", ["## Améliorations", "5 fois"]],
])("the reference sheet has their terms in %s", (language, wanted) => {
  const { text } = printSheet(projectOf({ "a.grog": SKIRMISH }), "a.grog", "markdown", language);
  for (const words of wanted) expect(text).toContain(words);
});
