// What the terminal and the workbench keep from a player.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describe as inWords } from "../../../runtime/explain/describe.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";
import { grognard } from "../../support/cli.js";
import { interpreted } from "../../support/games.js";
import { scratchFolder } from "../../support/modules.js";
import { programOf } from "../../support/rules.js";

const RULES = `
unit Squad hidden from enemies while lurks { lurks: boolean = no, marches: boolean = no, watches: boolean = no }
side { squads: list of Squad }
question sees(squad: Squad, other: Squad) -> boolean "Does {squad} see {other}?"
question nearest_of(squads: list of Squad) -> optional Squad "Which of {squads} is nearest?"
procedure muster(side: Side) {
  for squad in side.squads where squad.marches {
    squad.lurks = yes
  }
}
action rest(squad: Squad) { note "{squad} rests." }
action scout(squad: Squad) {
  let found = nearest_of(sides[2].squads)
  if found is not none and sees(squad, found) {
    found.lurks = no
  }
}
reaction challenge(squad: Squad) after rest(other) { require squad.watches }
sequence {
  muster(sides[2])
  sides[1] takes rest, scout until done
}`;
const sides = (blue) => [
  { name: "Red", squads: [{ name: "Reds" }] },
  { name: "Blue", squads: blue },
];
const files = {
  "main.grog": RULES,
  "s.json": JSON.stringify({
    ruleset: "main.grog",
    sides: sides([{ name: "Pickets" }, { name: "Lurkers", lurks: true }]),
  }),
};

describe("two games that differ only in Blue's secrets read the same to Red", () => {
  const program = programOf(RULES);
  const logOf = (blue) => {
    const game = interpreted(program)({ sides: sides([{ name: "Pickets", ...blue[0] }, ...blue.slice(1)]) });
    game.answer({ action: "rest", arguments: { squad: "Reds" } });
    if (game.decision.player === "Blue") game.answer(null);
    return inWords(game.viewFor("Red").events, program.schema);
  };

  test("when a unit is hidden as the game is set up", () =>
    expect(logOf([{}, { name: "Bey", marches: true }])).toBe(logOf([{}])));
  test("when Blue could have reacted and did not", () =>
    expect(logOf([{ watches: true }])).toBe(logOf([{}])));
});

describe("at a real table against a bot", () => {
  const play = (input) => {
    const { stdout, stderr } = grognard(["play", "s.json", "--bot", "Blue"], scratchFolder(files), input);
    return stderr + stdout;
  };

  test("its hidden units are markers, even in a refusal", () => {
    const shown = play("scout\nhidden marker 1\nperhaps\nno\n");
    expect(shown).toMatch(
      /Which of \[?Pickets, hidden marker 1[^]*"Does Reds see hidden marker 1\?" needs yes or no/,
    );
    expect(shown).not.toContain("Lurkers");
  });

  test("one that is found is named, and the finding cannot be undone", () => {
    const shown = play("scout\n2\nyes\nrest\nundo\nundo\n");
    expect(shown).toContain("The hidden marker 1 is Lurkers.");
    expect(shown.match(/cannot be taken back/g)).toHaveLength(1);
  });

  test("the workbench does the same", () => {
    const setup = {
      scenario: "s.json",
      options: {},
      seats: { Blue: "random" },
      ownDice: false,
      realTable: true,
    };
    REQUESTS.start({ entry: "main.grog", files }, setup, "en");
    const { scene } = REQUESTS.answer({ action: "scout", arguments: { squad: "Reds" } });
    expect(scene.question.options).toEqual(["Pickets", "hidden marker 1"]);
    REQUESTS.answer("hidden marker 1");
    expect(REQUESTS.answer(true).scene.log.at(-1).lines[0].text).toBe("The hidden marker 1 is Lurkers.");
    const undone = REQUESTS.step("undo");
    expect([undone.refusal.message, undone.scene.save.answers.length]).toEqual([
      expect.stringContaining("cannot be taken back"),
      3,
    ]);
  });
});

test("a replay does not name those who are on a flank march", () => {
  const folder = scratchFolder();
  grognard(["play", "dbm/desert-camp", "--seed", "1", "--save", "a.json"], folder);
  expect(readFileSync(`${folder}/a.json`, "utf8")).toContain("Bey");
  const [frank, saracen] = ["Frank", "Saracen"].map(
    (side) => grognard(["replay", "a.json", "--as", side], folder).stdout,
  );
  expect([frank.includes("Bey"), saracen.includes("Bey")]).toEqual([false, true]);
});
