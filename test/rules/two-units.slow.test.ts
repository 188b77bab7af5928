// A rule that is asked with two units as arguments has the odds that it has in a game between those two.
import { describe, expect, test } from "vitest";
import { Interpreter, sourceOf } from "../../runtime/interpreter/interpreter.js";
import { OddsEngine } from "../../runtime/odds/odds.js";
import { isCallable } from "../../runtime/core/program/program.js";
import { RuleError } from "../../runtime/core/errors/errors.js";
import { GAME_TYPE } from "../../runtime/core/data/types.js";
import { decodeCall } from "../../runtime/codec/call.js";
import { decode } from "../../runtime/codec/decode.js";
import { encode, encodeBriefly } from "../../runtime/codec/encode.js";
import { stateOnceSetUp } from "../../tools/api/games/set-up.js";
import { formFor, givenBy } from "../../tools/workbench/engine/form.js";
import { startingValue } from "../../tools/workbench/engine/form-values.js";
import { programAt } from "../support/rules.js";

/** The type of unit, its side's list, the two units, and what is watched of them. */
const GAMES = {
  "across-a-deadly-field": [
    "Unit",
    "units",
    [
      { actions: 2, fresh: true },
      { quality: "green", may_react: true, fresh: true },
    ],
    ["morale", "figures"],
  ],
  "battlefield-evolution": [
    "Unit",
    "units",
    [
      { actions: 2, models: [{ copies: 2 }] },
      { reactions: 1, models: [{ copies: 2 }] },
    ],
    ["models", "suppression"],
  ],
  dbm: ["Element", "elements", [{ troops: "knights" }, { troops: "auxilia" }], ["fought"]],
  "rules-of-engagement": [
    "Squad",
    "squads",
    [{ figures: [{ copies: 2 }] }, { figures: [{ copies: 3 }] }],
    ["figures", "discipline"],
  ],
  "zone-de-combat": ["Élément", "éléments", [{ arme: "mitrailleuse" }, {}], ["état"]],
};

function answerTo(question, schema) {
  if (question.kind === "choice") return question.options[0];
  if (question.options) return question.type.kind === "list" ? "all" : question.options[0];
  return question.type.kind === "list" ? "none" : startingValue(question.type, schema);
}

describe.each(Object.entries(GAMES))("%s", (name, [type, list, units, watched]) => {
  const program = programAt(name);
  const { schema } = program;
  const engine = new OddsEngine(new Interpreter(sourceOf(program)));
  const [one, other] = units.map((unit, index) => ({ name: "AB"[index], ...unit }));
  const isUnit = (field) => field.type.name === type;
  const holdsUnits = ({ of, kind, name: record }) => {
    const held = kind === "record" && schema.records.find((each) => each.name === record);
    return of
      ? holdsUnits(of)
      : held && (held.role !== "record" || held.fields.some((field) => holdsUnits(field.type)));
  };
  const { fields } = schema.records.find((record) => record.name === type);

  const oddsOf = ({ name: rule, parameters, returns }, given) => {
    const { operands, game } = decodeCall(given, parameters, schema);
    const asked = [];
    const of = (result) =>
      JSON.stringify([
        encodeBriefly(result, returns, schema),
        game.sides.map((side) =>
          side[list].map((unit) =>
            watched.map((field) =>
              encodeBriefly(unit[field], fields.find((each) => each.name === field).type, schema),
            ),
          ),
        ),
      ]);
    const answers = (question) => (asked.push(question.prompt.text), answerTo(question, schema));
    try {
      const { outcomes, failures } = engine.odds(rule, operands, { game, of, answers });
      return {
        outcomes,
        failures: failures.map(({ error, probability }) => [error.message, probability]),
        asked: [...new Set(asked)],
      };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { outcomes: [], error: error.message };
    }
  };

  test("every rule that takes one or two of its units", () => {
    const sides = [one, other].map((unit, index) => ({ name: ["first", "second"][index], [list]: [unit] }));
    const scenario = { rules: { program }, state: decode({ sides }, GAME_TYPE, schema) };
    const game = encode(stateOnceSetUp(scenario), GAME_TYPE, schema);
    let compared = 0;
    for (const { heading } of program.rules.filter(isCallable)) {
      const [first, second, third] = heading.parameters.filter(isUnit);
      const takesOthers = heading.parameters.some((field) => !isUnit(field) && holdsUnits(field.type));
      if (!first || third || takesOthers) continue;
      const others = heading.parameters.filter((field) => !isUnit(field));
      const rest = givenBy(formFor(others, {}, { schema }), schema);
      // With one argument, the other unit is in the game already.
      const enemy = second ? { [second.name]: other } : { game: { sides: [{ name: "first" }, sides[1]] } };
      const alone = oddsOf(heading, { ...rest, [first.name]: one, ...enemy });
      expect
        .soft(alone, heading.name)
        .toEqual(
          oddsOf(heading, { ...rest, game, [first.name]: "A", ...(second && { [second.name]: "B" }) }),
        );
      compared += Number(alone.outcomes.length > 0);
    }
    expect(compared).toBeGreaterThan(10);
  });
});
