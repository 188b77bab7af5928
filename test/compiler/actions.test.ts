// An action's guard, cost and body do not depend on how its lines are arranged.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runExamples } from "../../runtime/odds/examples.js";
import { checkRules } from "../../compiler/compile.js";
import { differFromSaved, rulesCarriedBy } from "../../tools/api/games/carried-rules.js";
import { loadWithSavedRules } from "../../tools/api/index.js";
import { grognard } from "../support/cli.js";
import { compiled, interpreted } from "../support/games.js";
import { holds, programOf, thrownBy } from "../support/rules.js";

const TEST = 'require squad.ready and squad.points >= 1 and n <= 2 else "Not now."';
const DEED = "squad.gone = n";

const ARRANGEMENTS = {
  plain: `${TEST}\n${DEED}`,
  below_a_return: `let left = squad.points\nif left > 8 {\nreturn\n}\n${TEST}\n${DEED}`,
  in_a_branch: `if n > 1 {\n${TEST}\n${DEED}\n} else {\n${TEST}\n${DEED}\n}`,
  in_a_match: `match n {\n1: {\n${TEST}\n${DEED}\n}\notherwise: {\n${TEST}\n${DEED}\n}\n}`,
  in_a_loop: `repeat 2 {\n${TEST}\n}\n${DEED}`,
  in_a_procedure: "go(squad, n)",
  two_procedures_down: "let far = n\ngo_on(squad, far)",
};
const NAMES = Object.keys(ARRANGEMENTS);

const PROGRAM = programOf(`
  unit Squad { points: 0..9 = 1, ready: boolean = yes, gone: 0..3 = 0 }
  side { squads: list of Squad }
  procedure go(squad: Squad, n: 1..3) {\n${TEST}\n${DEED}\n}
  procedure go_on(squad: Squad, n: 1..3) { go(squad, n) }
  ${Object.entries(ARRANGEMENTS)
    .map(
      ([name, lines]) => `action ${name}(squad: Squad, n: 1..3) costs 1 points {\n${lines}\n}
      reaction spoil_${name}(squad: Squad) before ${name}(mover) { mover.ready = no }`,
    )
    .join("\n")}
  sequence { each squad in sides[1].squads may take ${NAMES.join(", ")} }`);

const changesIn = (trace) =>
  trace.flatMap((entry) =>
    entry.kind === "change" ? [`${entry.field} ${entry.to}`] : changesIn(entry.steps ?? []),
  );

describe.each([
  ["interpreted", interpreted(PROGRAM)],
  ["compiled", await compiled(PROGRAM)],
])("%s", (_, start) => {
  const game = (squad = {}) =>
    start({
      sides: [
        { name: "Red", squads: [{ name: "Reds", ...squad }] },
        { name: "Blue", squads: [{ name: "Blues" }] },
      ],
    });

  test.each(NAMES)("%s is tested, then paid for, then reacted to, and then goes on", (action) => {
    const played = game();
    const offered = played.decision.options.filter((option) => option.action === action);
    expect(offered.map((option) => option.arguments.n)).toEqual([1, 2]);
    expect(thrownBy(() => played.answer({ action, arguments: { n: 3 } })).message).toBe("Not now.");
    played.answer({ action, arguments: { n: 2 } });
    const [{ trace }] = played.answer("Blues");
    expect(changesIn(trace)).toEqual(["points 0", "ready false", "gone 2"]);
    expect(JSON.stringify(trace)).not.toContain("cleared");
  });

  test("an early return is paid for and reacted to, once", () => {
    const played = game({ points: 9, ready: false });
    played.answer({ action: "below_a_return", arguments: { n: 3 } });
    expect(changesIn(played.answer("Blues")[0].trace)).toEqual(["points 8"]);
  });

  test("an answer with no arguments yet is asked for its first", () => {
    expect(game().decision.next({ action: "plain" })).toEqual({ parameter: "squad", options: ["Reds"] });
  });
});

describe("a refusal that comes after a change", () => {
  const RULES = `
    unit Squad { x: 0..9 = 0, alarmed: boolean = no }
    side { squads: list of Squad }
    table ground(x: 0..9) -> integer {
      | x         | cost |
      | 2         | n/a  |
      | otherwise | 1    |
    }
    action move(squad: Squad, n: 1..4) {
      squad.x = n
      require squad.x + ground(squad.x) <= 4 else "Too far."
    }
    action gamble(squad: Squad) { require roll d6 > 6 }
    reaction alarm(squad: Squad) before move(mover) { mover.alarmed = yes }
    procedure try_move(squad: Squad) -> boolean = allowed(move(squad, roll d4))
    sequence { each squad in sides[1].squads takes move }`;
  const SET_UP =
    "let squad = Squad(side: sides[1])\nsides[1].squads += squad\nsides[2].squads += Squad(side: sides[2])";

  test("is foreseen in both back ends, and leaves nothing behind", async () => {
    for (const start of [interpreted(programOf(RULES)), await compiled(programOf(RULES))]) {
      const game = start({ sides: [{ squads: [{}] }, { squads: [{}] }] });
      expect(game.decision.options.map((option) => option.arguments.n)).toEqual([1, 3]);
      expect(game.state.sides[0].squads[0]).toMatchObject({ x: 0, alarmed: false });
    }
  });

  test("is foreseen by the odds, and draws no reaction", () =>
    holds(
      `${SET_UP}
      expect chance(try_move(squad)) is 2/4
      expect refusal(move(squad, 4)) is "Too far."`,
      RULES,
    ));

  test("is not foreseen past a die", () => holds(`${SET_UP}\nexpect allowed(gamble(squad))`, RULES));

  test("an action that asks about itself does not go round for ever", () =>
    holds(
      "expect allowed(again(Squad()))",
      `unit Squad { x: 0..9 = 0 }
      action again(squad: Squad) {
        squad.x = 1
        require allowed(again(squad))
      }`,
    ));
});

test("a test that returns, below the last require, still sees what a reaction did", () => {
  const [{ failure }] = runExamples(
    programOf(`
      unit Squad { alive: boolean = yes, x: 0..9 = 0 }
      side { squads: list of Squad }
      procedure step(squad: Squad) {
        require squad.x < 9
        squad.x += 1
      }
      action advance(squad: Squad) {
        if not squad.alive {
          return
        }
        step(squad)
      }
      reaction shoot(squad: Squad) before advance(mover) { mover.alive = no }
      example "shot down" {
        let squad = Squad(side: sides[1])
        sides[2].squads += Squad(name: "Guard", side: sides[2])
        answers "Guard"
        advance(squad)
        expect squad.x is 0
      }`),
  );
  expect(failure?.message).toBeUndefined();
});

test("a game saved under the first edition's order of things opens whole, and can be saved again", () => {
  const path = "test/fixtures/first-edition/save.json";
  const game = loadWithSavedRules(JSON.parse(readFileSync(path, "utf8")));
  expect(changesIn(game.events.flatMap(({ trace = [] }) => trace))).toEqual(["alarms 3", "points 2"]);
  game.answer(game.decision.options[0]);
  expect(loadWithSavedRules(game.save()).decision).toMatchObject({ player: "Blue" });
  const { status, stderr } = grognard(["replay", path]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining("played by the rules that it was saved with"),
  ]);
});

test("the same text has changed since a save only if a later edition reads it differently", () => {
  const save = JSON.parse(readFileSync("test/fixtures/first-edition/save.json", "utf8"));
  const asSaved = rulesCarriedBy(save);
  const { entry, files, texts } = asSaved;
  const today = { entry, ...checkRules(entry, (path) => texts[files.indexOf(path)]) };
  const byAnotherCompiler = { ...save, ruleset: { ...save.ruleset, fingerprint: "0" } };
  expect(differFromSaved(asSaved, byAnotherCompiler)).toBe(false);
  expect(differFromSaved(today, save)).toBe(true);
});
