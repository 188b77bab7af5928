import { describe, expect, test } from "vitest";
import { compiled, interpreted } from "../../support/games.js";
import { programOf, thrownBy } from "../../support/rules.js";

const SKIRMISH = programOf(`
  unit Team { points: 0..2 = 0, hits: 0..9 = 0 }
  side { teams: list of Team }
  question distance(a: Team, b: Team) -> length "How far is {a} from {b}?"
  sequence {
    each turn {
      each side in order {
        phase muster {
          for team in side.teams {
            team.points = 2
          }
        }
        phase fight(side)
      }
      if game.turn is 2 {
        stop
      }
    }
  }
  phase fight(side: Side) {
    side takes shoot, step until done
  }
  action shoot(team: Team, target: Team) costs 1 points {
    require target.side is not team.side else "{target} is a friend."
    require distance(team, target) <= 10" else "{target} is too far."
    target.hits += roll d3
    ask target about target {
      stand: require target.hits < 3 else "Too hurt to stand."
      duck: target.hits -= 1
    }
  }
  action step(team: Team) costs 2 points {
    moved(team)
  }`);

const STATE = {
  sides: [
    { name: "Red", teams: [{ name: "R1" }] },
    { name: "Blue", teams: [{ name: "B1" }] },
  ],
};
const SHOOT = { action: "shoot", arguments: { team: "R1", target: "B1" } };
const STEP = { action: "step", arguments: { team: "R1" } };

describe.each([
  ["interpreted", interpreted(SKIRMISH)],
  ["compiled", await compiled(SKIRMISH)],
])("a game, %s", (_, start) => {
  const teams = ({ state }) => state.sides.map(({ teams: [{ points, hits }] }) => [points, hits]);

  test("puts each decision to a named player with the legal answers", () => {
    const game = start(STATE, { dice: [2] });
    expect(game.phase).toBe("fight");
    expect(game.decision).toMatchObject({
      kind: "action",
      player: "Red",
      mayPass: true,
      options: [SHOOT, STEP],
    });
    game.answer(SHOOT);
    expect(game.decision).toMatchObject({ kind: "measurement", prompt: { values: { a: "R1", b: "B1" } } });
    game.answer("9 in");
    expect(game.decision).toMatchObject({ kind: "choice", player: "Blue", options: ["stand", "duck"] });
    expect(teams(game)).toEqual([
      [1, 0],
      [0, 2],
    ]);
    expect(game.answer("duck")).toMatchObject([{ kind: "action", player: "Red", action: "shoot" }]);
    expect(teams(game)).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect(game.decision.options).toEqual([SHOOT]);
  });

  test("goes through its phases to the end", () => {
    const game = start(STATE);
    while (game.decision) game.answer("done");
    const turn = ["muster Red", "fight Red", "muster Blue", "fight Blue"];
    expect(
      game.events.filter(({ kind }) => kind === "phase").map(({ name, side }) => `${name} ${side}`),
    ).toEqual([...turn, ...turn]);
    expect(game).toMatchObject({ finished: true, state: { turn: 2 } });
  });

  test("refuses an illegal answer in the author's words, and changes nothing", () => {
    const game = start(STATE, { dice: [3] });
    expect(
      thrownBy(() => game.answer({ action: "shoot", arguments: { team: "R1", target: "R1" } })).message,
    ).toBe("R1 is a friend.");
    for (const wrong of [{ action: "step", arguments: { team: "B1" } }, { action: "fly" }, null, 7]) {
      expect(thrownBy(() => game.answer(wrong)).code).toBe("illegal-answer");
    }
    expect(teams(game)).toEqual([
      [2, 0],
      [0, 0],
    ]);
    game.answer(SHOOT);
    expect(thrownBy(() => game.answer("near")).code).toBe("illegal-answer");
    game.answer('1"');
    expect(thrownBy(() => game.answer("stand")).message).toBe("Too hurt to stand.");
    expect(teams(game)).toEqual([
      [1, 0],
      [0, 3],
    ]);
    game.answer("duck");
    expect(teams(game)).toEqual([
      [1, 0],
      [0, 2],
    ]);
  });

  test("asks for a measurement once, and again after a move", () => {
    const game = start(STATE);
    game.answer(SHOOT);
    expect(thrownBy(() => game.answer('11"')).message).toBe("B1 is too far.");
    expect(game.decision.options).toEqual([STEP]);
    game.answer(STEP);
    game.answer("done");
    expect(game.decision.options).toEqual([SHOOT, STEP]);
  });
});

test("an answer that makes a later step fail is taken back, dice and turn included", () => {
  const program = programOf(`
    side { points: 0..9 = 1 }
    sequence {
      each turn {
        let spent = ask sides[1] for one of [0, 8]
        let gained = roll d6
        sides[2].points = gained
        sides[1].points -= spent
      }
    }`);
  const game = interpreted(program)({}, { dice: [5] });
  expect(thrownBy(() => game.answer(8)).code).toBe("out-of-range");
  expect(game).toMatchObject({
    decision: { options: [0, 8] },
    events: [{ kind: "turn" }],
    state: { sides: [{ points: 1 }, { points: 1 }] },
  });
  game.answer(0);
  expect(game.state).toMatchObject({ turn: 2, sides: [{ points: 1 }, { points: 5 }] });
});

test("a unit that has left the game is offered nothing", () => {
  const program = programOf(`
    unit Team { }
    side { teams: list of Team }
    action oust(team: Team, other: Team) {
      other.side.teams -= other
    }
    sequence {
      each team in sides[1].teams takes oust
    }`);
  const game = interpreted(program)({ sides: [{ teams: [{ name: "A" }, { name: "B" }] }] });
  game.answer({ action: "oust", arguments: { other: "B" } });
  expect(game.finished).toBe(true);
});

test("a sequence with nothing to decide stops with an error", () => {
  const error = thrownBy(() => interpreted(programOf("sequence {\neach turn {\n}\n}"))({}));
  expect(error).toMatchObject({ code: "limit", place: { line: 2 } });
});

test("a state's problems are named by path", () => {
  const wrong = { sides: [{ name: "Red", teams: [{ name: "A", hits: -1 }, { name: "A" }] }] };
  expect(thrownBy(() => interpreted(SKIRMISH)(wrong)).problems.map(({ path }) => path)).toEqual([
    "sides[0].teams[0].hits",
    "sides[0].teams[1]",
  ]);
});
