// A real table is not asked about a unit and itself.
import { describe, expect, test } from "vitest";
import { checkRules } from "../../../compiler/compile.js";
import { decode } from "../../../runtime/codec/index.js";
import { GAME_TYPE } from "../../../runtime/core/index.js";
import { Game } from "../../../runtime/play/index.js";
import { playable } from "../../../tools/api/games/carried-rules.js";
import { byEitherRules, replayed } from "../../../tools/api/games/saves.js";
import { compiled, interpreted } from "../../support/games.js";
import { holds, programOf } from "../../support/rules.js";

const RULES = `
unit Squad { base: base = round_base(25 mm), near: 0..9 = 0 }
side { squads: list of Squad }
procedure rally(leader: Squad) {
  leader.near = count(friend in leader.side.squads where distance(leader, friend) <= 6")
}
procedure reaches(one: Squad, other: Squad) -> boolean = roll d6 * 1" > distance(one, other) + 4"
action wait() {
}
sequence {
  rally(sides[1].squads[1])
  sides[1] takes wait
}`;
const STATE = {
  sides: [{ name: "Red", squads: [{ name: "Captain" }, { name: "A" }, { name: "B" }] }, { name: "Blue" }],
};

test("the interpreter and a module ask only about the others", async () => {
  const program = programOf(RULES);
  for (const start of [interpreted(program), await compiled(program, { checksTypes: false })]) {
    const game = start(STATE, {});
    expect(game.decision.prompt.values).toEqual({ one: "Captain", other: "A" });
    game.answer('7"');
    game.answer('5"');
    expect([game.decision.kind, game.state.sides[0].squads[0].near]).toEqual(["action", 2]);
  }
});

test("the odds need no answer, and nor do the other measures of a pair", () => {
  holds(
    `let s = Squad()
    expect chance(reaches(s, s)) is 1/3
    expect touching(s, s) and angle_between(s, s) is 0 and not uphill(s, s)`,
    RULES,
  );
});

describe("a save of the second edition", () => {
  function reopened(answers, { text = RULES, undoes = false } = {}) {
    const loaded = (edition) => ({
      entry: "main.grog",
      ...checkRules("main.grog", () => text, edition),
      edition,
    });
    const old = loaded(2);
    const game = new Game(playable(old), decode(STATE, GAME_TYPE, old.program.schema), {});
    for (const answer of answers) game.answer(answer);
    if (undoes) game.undo();
    const save = game.save();
    const { opened } = byEitherRules(
      save,
      () => loaded(3),
      (rules) => replayed(save, rules),
    );
    return [opened.rules.edition, opened.game.decision.prompt?.values.other];
  }

  test.each([
    [['0"'], "A"],
    [['0"', '7"'], "B"],
    [['0"', '7"', '5"'], undefined],
  ])("that answers %j goes on where it was", (answers, next) => {
    expect(reopened(answers)).toEqual([2, next]);
  });

  test("keeps its edition for an answer that can be redone", () => {
    expect(reopened(['0"'], { undoes: true })).toEqual([2, "Captain"]);
  });

  test("keeps it where slipped answers would end in the same place", () => {
    // By today's rules, 0" would be A's distance, and 7" would be B's.
    const text = RULES.replace(
      /leader.near = .*/,
      `let near = distance(leader, leader) < 1" and distance(leader, leader.side.squads[2]) < 1"
      if near and distance(leader, leader.side.squads[3]) < 1" { leader.near = 1 }`,
    );
    expect(reopened(['0"', '7"'], { text })).toEqual([2, undefined]);
  });

  test("goes on by today's if it has given no such answer", () => {
    expect(reopened([])).toEqual([3, "A"]);
    const text = RULES.replace("where distance", "where friend is not leader and distance");
    expect(reopened(['7"'], { text })).toEqual([3, "B"]);
  });
});
