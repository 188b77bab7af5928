// The snapshots are for reading: a change to one is a change to what players are told.
import { describe, expect, test } from "vitest";
import { describeAt } from "../../runtime/explain/describe.js";
import { interpreted } from "../support/games.js";
import { answerAtRandom } from "../support/playing.js";
import { programAt } from "../support/rules.js";
import { positionedScenarios } from "../support/scenarios.js";

const SHOWN = [
  "across-a-deadly-field/cornfield",
  "battlefield-evolution/raid",
  "dbm/desert-camp",
  "rules-of-engagement/crossroads",
  "zone-de-combat/faubourg",
];
const GAMES = Number(process.env.LOGGED_GAMES ?? 1);
const COORDINATES = /\d ?("|cm|mm|paces), [\d.]+ ?("|cm|mm|paces)( facing|\)|$)/m;

const entriesIn = (steps, kind) =>
  steps.flatMap((step) => (step.kind === kind ? [step] : entriesIn(step.steps ?? [], kind)));
const isEventful = ({ trace = [] }) =>
  entriesIn(trace, "roll").length > 1 &&
  entriesIn(trace, "change").some(
    ({ from }) => Array.isArray(from) || (/^[a-zé_]+$/.test(from) && typeof from === "string"),
  );

describe.each(positionedScenarios().filter(({ name }) => GAMES > 1 || SHOWN.includes(name)))(
  "$name",
  ({ name, ruleset, state }) => {
    const program = programAt(ruleset);
    const told = (what, language, detail) => describeAt(what, program.schema, language, detail);
    const games = new Map();
    function played(seed) {
      if (games.has(seed)) return games.get(seed);
      const game = interpreted(program)(state, { seed });
      answerAtRandom(game, Infinity, seed);
      return games.set(seed, game).get(seed);
    }

    test.each(Array.from({ length: GAMES }, (_, at) => at + 1))(
      "game %i takes at most 3 lines for each answer, with no coordinates",
      (seed) => {
        const game = played(seed);
        expect(told(game.events).split("\n").length / game.save().answers.length).toBeLessThanOrEqual(3);
        expect(told(game.events, "en", "ruling")).not.toMatch(COORDINATES);
        expect(told(game.events, "en", "full")).toMatch(COORDINATES);
      },
    );

    test.runIf(SHOWN.includes(name))("one ruling and one turn", async () => {
      const { events } = played(1);
      const turns = events.flatMap(({ kind }, at) => (kind === "turn" ? [at] : []));
      const at = events.findIndex((event, index) => index > turns[0] && isEventful(event));
      const turn = events.slice(
        turns.findLast((start) => start < at),
        turns.find((start) => start > at),
      );
      const text = ["en", "fr"].flatMap((language) => [
        told([events[at]], language, "ruling"),
        told(turn, language),
      ]);
      await expect(`${text.join("\n\n")}\n`).toMatchFileSnapshot(`logs/${ruleset}.txt`);
    });
  },
);
