import { expect, test } from "vitest";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { analysedForSheet } from "../../../tools/api/sheet/load.js";

const RULES = `kind Order = probe, attack, assault
record Omen { name: text, luck: integer }
catalogue omens of Omen {
  | Name | Luck |
  | Comet | 2 |
}
game {
  deck: list of Order = copies(probe, 11) + copies(attack, 6) + [assault, probe]
  discards: list of Order = []
  tickets: list of integer = 1..20
  signs: list of Omen = copies(omens("Comet"), 2) + [Omen("Crow", 1)]
  ranges: list of integer = [6, 12]
}
procedure deal() -> integer {
  game.discards += draw from game.deck
  let tickets = game.tickets
  return (draw from tickets) + (draw from game.signs).luck + game.ranges[1]
}
words fr {
  deck "pioche"
  probe "sonde"
  attack "attaque"
  assault "assaut"
}`;

function rowsIn(language) {
  const { sheet } = sheetOf(
    analysedForSheet("main.grog", () => RULES),
    language,
  );
  const { grid } = sheet.sections.at(-1).cards[0];
  return grid.rows.map(({ cells }) => cells.map(({ text }) => text).join(": "));
}

test("the sheet says what each deck and bag starts with", () => {
  expect(rowsIn("en")).toEqual([
    "Deck: 12 × probe, 6 × attack, 1 × assault",
    "Tickets: 1 to 20",
    "Signs: 2 × Comet, 1 × (name Crow, luck 1)",
  ]);
  expect(rowsIn("fr").slice(0, 2)).toEqual([
    "Pioche: 12 × sonde, 6 × attaque, 1 × assaut",
    "Tickets: 1 à 20",
  ]);
});
