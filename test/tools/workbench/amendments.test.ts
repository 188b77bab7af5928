import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";

const club = [
  'ruleset "Club"',
  'use "main.grog"',
  "amend table to_hit {",
  '  | | up to 4" |',
  "  | regular | 2+ |",
  "}",
  'amend constant musket_range = 20"',
].join("\n");
const night = 'ruleset "Night"\nuse "club.grog"\namend constant musket_range = 6"\ndefine a() = musket_range';
const files = {
  "main.grog": readFileSync("starter/main.grog", "utf8"),
  "club.grog": club,
  "night.grog": night,
};

test("an amended cell links to the amendment, and the rest of its row to the base", () => {
  const linkAt = (distance) =>
    REQUESTS.resolve(
      { files, entry: "club.grog" },
      { rule: "to_hit", given: { quality: "regular", distance }, answers: [] },
      "en",
    ).lines[0].link;
  expect(linkAt('2"')).toEqual({ file: "club.grog", line: 5 });
  const row = files["main.grog"].split("\n").findIndex((line) => line.includes("| regular |")) + 1;
  expect(linkAt('6"')).toEqual({ file: "main.grog", line: row });
});

test("a constant's note has the value that is in force", () => {
  expect(REQUESTS.hover(files, "night.grog", night.length - 1).heading).toMatch(/ = 6"$/);
});
