import { hasGame, GAME_TYPE, type Field, type Schema } from "../program/types.js";
import { decodeArguments } from "./decode.js";
import type { RecordValue, Value } from "./value.js";

/** What may be given for a call from outside: the rule's parameters, and `game` if the ruleset has one. */
export function callFields(parameters: readonly Field[], schema: Schema): readonly Field[] {
  const takesGame = hasGame(schema) && !parameters.some(({ name }) => name === "game");
  return takesGame
    ? [...parameters, { name: "game", type: { kind: "optional", of: GAME_TYPE }, default: null }]
    : parameters;
}

/** They are read together, so that an argument may name a unit of the game. */
export function decodeCall(
  given: unknown,
  parameters: readonly Field[],
  schema: Schema,
): { operands: Value[]; game: RecordValue | undefined } {
  const values = decodeArguments(given, callFields(parameters, schema), schema);
  return {
    operands: values.slice(0, parameters.length),
    game: (values[parameters.length] ?? undefined) as RecordValue | undefined,
  };
}
