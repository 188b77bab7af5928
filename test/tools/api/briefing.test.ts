import { describe, expect, test } from "vitest";
import { untranslated, Wording } from "../../../runtime/explain/index.js";
import { randomBot } from "../../../runtime/play/index.js";
import {
  actionHelp,
  allActionHelp,
  argumentPrompt,
  cardsNamed,
  Outlook,
  promptFor,
  standingsOf,
} from "../../../tools/api/play.js";
import { interpreted } from "../../support/games.js";
import { programAt } from "../../support/rules.js";

const act = (action, values = {}) => ({ action, arguments: values });
const outlookOn = (program, game, player, language) =>
  new Outlook(program, game.viewFor(player), new Wording(program.schema, language));

describe("a ruleset with no annotation", () => {
  const FORD = programAt("test/fixtures/ford.grog");
  const after = (answers, language = "en") => {
    const game = interpreted(FORD)(
      {
        sides: [
          { name: "Red", bands: [{ name: "Ash" }, { name: "Elm", nerve: "shaken" }] },
          { name: "Blue", bands: [{ name: "Oak", men: 4 }, { name: "Yew" }] },
        ],
      },
      { dice: "ask" },
    );
    for (const answer of answers) game.answer(answer);
    const { decision } = game;
    const outlook = outlookOn(FORD, game, decision.player ?? "Red", language);
    const argument = (soFar) => argumentPrompt(soFar, decision.next(soFar), outlook);
    return { outlook, decision, argument, prompt: promptFor(decision, outlook) };
  };
  const notes = ({ options }) => options.map(({ label, note }) => [label, note]);
  const SHOT = ["Ash", act("shoot", { target: "Oak" })];

  test("says whose turn it is, how each unit stands and what it has to spend", () => {
    expect(after([]).prompt).toMatchObject({
      moment: "Turn 1 of 4, orders",
      player: "Red",
      question: "Which unit goes next?",
    });
    expect(notes(after([]).prompt)).toEqual([
      ["Ash", undefined],
      ["Elm", "shaken"],
    ]);
    expect(after(["Ash"]).prompt).toMatchObject({
      happening: ["Left to spend: 3 points."],
      question: "What does Ash do?",
    });
  });

  test("gives each action's cost, as soon as its arguments tell it", () => {
    const { outlook, argument } = after(["Ash"]);
    expect(actionHelp(act("shoot"), outlook)).toMatchObject({
      cost: "costs 2 points",
      about: "Fire at one enemy.",
      choices: ["target"],
    });
    expect(actionHelp(act("settle"), outlook).cost).toBe("its cost in points depends on the stance");
    expect(notes(argument(act("settle", { band: "Ash" })))).toEqual([
      ["standing", "costs 1 point"],
      ["kneeling", "costs 1 point"],
      ["prone", "costs 2 points"],
    ]);
    expect(allActionHelp(outlook).map(({ action }) => action)).toEqual([
      "shoot",
      "settle",
      "signal",
      "duck",
      "shout",
    ]);
  });

  test("asks for each argument by its comment, or else by its name and type", () => {
    const { argument } = after(["Ash"]);
    expect(argument(act("shoot", { band: "Ash" })).question).toBe("Choose the target band.");
    expect(argument(act("signal", { band: "Ash" })).question).toBe("Who is to be warned?");
    expect(argument(act("signal", { band: "Ash", friend: "Elm" }))).toMatchObject({
      happening: ["Signal: Ash; friend: Elm."],
      question: "Loudly?",
    });
  });

  test("names the action, its actor and its target to whoever may react, with each unit's reactions", () => {
    const { prompt, decision } = after(SHOT);
    expect(prompt).toMatchObject({
      happening: ["About to happen: shoot by Ash against Oak."],
      player: "Blue",
      question: "Who reacts to Ash?",
    });
    expect(notes(prompt)).toEqual([
      ["Oak", "duck (costs 1 point) / shout (once a turn)"],
      ["Yew", "shout (once a turn)"],
      ["nobody", undefined],
    ]);
    expect(decision).toEqual({
      kind: "choice",
      player: "Blue",
      prompt: { text: "Who reacts?", values: {} },
      options: ["Oak", "Yew", null],
    });
    const how = after([...SHOT, "Oak"], "fr").prompt;
    expect([how.question, notes(how)]).toEqual([
      "Comment réagit Oak ?",
      [
        ["se baisser", "coûte 1 point"],
        ["crier", "une fois par tour"],
      ],
    ]);
  });

  test("says what each throw is for", () => {
    const thrown = [[], [[3]], [[3], [1]]].map((dice) => after([...SHOT, null, ...dice]).prompt);
    expect(thrown.map(({ question }) => question)).toEqual([
      "Roll 1d6 for shoot, hits.",
      "Roll 1d4 for shoot, saved.",
      "Roll 2d6 for nerve test (Oak).",
    ]);
    expect(thrown[2].happening).toEqual(["Under way: shoot by Ash against Oak."]);
  });

  test("words an ask that has no sentence", () => {
    const SIGNAL = ["Ash", act("signal", { friend: "Elm", loudly: true })];
    expect(after(SIGNAL).prompt).toMatchObject({
      happening: ["Under way: signal by Ash with Elm."],
      question: "Choose the watcher.",
    });
    expect(after([...SIGNAL, "Ash"]).prompt.question).toBe("What does Elm do?");
  });

  test("gives the conditions, and as the score the figures that they read", () => {
    // Three hits less one saved take Oak from 4 men to 2, and a throw of 3 shakes it.
    const { conditions, score } = standingsOf(after([...SHOT, null, [3], [1], [1, 2]]).outlook);
    expect(conditions).toEqual([
      "A side wins at once: The enemy has lost its nerve.",
      "The game ends after turn 4.",
      "A side wins at the end: It has more men. As things stand, that is so for Red.",
      "If nothing decides it, it is a draw.",
    ]);
    expect(score).toEqual([
      { name: "bands (nerve shaken)", values: ["1 of 2", "1 of 2"] },
      { name: "strength", values: ["10", "7"] },
    ]);
  });

  test("finds a card by part of a name, and leaves the referee's own fields off it", () => {
    const [card, other] = cardsNamed("oa", after([]).outlook);
    expect([card.name, card.side, other]).toEqual(["Oak", "Blue", undefined]);
    expect(card.lines.map(({ name, value }) => `${name} ${value}`)).toEqual([
      "men 4",
      "points 3",
      "stance standing",
      "nerve steady",
      "wary no",
    ]);
  });

  test("lists its help and its score among the words to translate", () => {
    const { names, sentences } = untranslated(FORD, "de");
    expect(sentences).toEqual(expect.arrayContaining(["Fire at one enemy.", "Who is to be warned?"]));
    expect(names).toEqual(expect.arrayContaining(["strength", "bands"]));
    expect(after(["Ash"], "fr").argument(act("signal", { band: "Ash" })).question).toBe(
      "Qui faut-il prévenir ?",
    );
  });
});

describe("secrets", () => {
  const PICKET = programAt("test/fixtures/picket.grog");
  const patrol = (name, at, more = {}) => ({ name, scouts: [{ position: `${at} cm` }], ...more });
  const start = (blue, more = {}) =>
    interpreted(PICKET)(
      {
        battlefield: { width: "100 cm", depth: "100 cm" },
        sides: [
          { name: "Red", patrols: [patrol("Reds", "50 10")] },
          { name: "Blue", patrols: blue, ...more },
        ],
      },
      { dice: "ask" },
    );
  const told = (game, player) => {
    const outlook = outlookOn(PICKET, game, player);
    const { decision } = outlook.view;
    return JSON.stringify([
      decision && promptFor(decision, outlook),
      allActionHelp(outlook),
      standingsOf(outlook),
      cardsNamed("", outlook),
    ]);
  };

  test("Red is told the same in two games that differ only in Blue's secrets", () => {
    const blues = patrol("Blues", "50 55");
    const games = [
      start([blues]),
      start([{ ...blues, plan: "strike", follows: "Lurkers" }, patrol("Lurkers", "90 90", { seen: false })], {
        reserves: 7,
      }),
    ];
    const answers = [
      act("move", { to: "50 20 cm" }),
      act("shoot", { target: "Blues" }),
      [1],
      "done",
      act("shoot", { target: "Reds" }),
    ];
    for (const answer of answers) {
      for (const game of games) game.answer(answer);
      expect(told(games[1], "Red")).toBe(told(games[0], "Red"));
    }
    expect(told(games[1], "Red")).toContain("shoot by Blues against Reds");
    expect(told(games[1], "Blue")).toMatch(/Lurkers/);
  });

  test("a hidden unit's throw does not say what it is for", () => {
    const game = start([patrol("Lurkers", "50 40", { seen: false }), patrol("Blues", "90 90")]);
    for (const answer of ["done", act("shoot", { target: "Reds" })]) game.answer(answer);
    expect(promptFor(game.decision, outlookOn(PICKET, game, "Red"))).toMatchObject({
      happening: [],
      question: "Roll 1d6.",
    });
    expect(promptFor(game.decision, outlookOn(PICKET, game, "Blue")).happening).toEqual([
      "Under way: shoot by Lurkers against Reds.",
    ]);
  });

  test.each([1, 2, 3])("nothing names a hidden enemy in random play, with seed %i", (seed) => {
    const game = start([patrol("Lurkers", "50 45", { seen: false }), patrol("Blues", "50 55")]);
    const bot = randomBot(seed);
    const isHidden = () => game.state.sides[1].patrols.some(({ name, seen }) => name === "Lurkers" && !seen);
    expect(isHidden()).toBe(true);
    for (let given = 0; game.decision && isHidden() && given < 40; given++) {
      expect(told(game, "Red") + told(game, null)).not.toContain("Lurkers");
      const { kind, player } = game.decision;
      try {
        game.answer(kind === "dice" ? [1] : bot(game.viewFor(player)));
      } catch (error) {
        if (error.code !== "refused") throw error;
      }
    }
  });
});
