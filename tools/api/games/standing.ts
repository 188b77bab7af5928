import { eachRecord, GAME_TYPE, type Json, type RecordValue } from "../../../runtime/core/index.js";
import { encode } from "../../../runtime/codec/index.js";
import type { Loaded } from "../input/rules.js";
import type { OpenGame } from "./saves.js";

export function stateAsJson(state: RecordValue, { program }: Loaded): Json {
  return encode(state, GAME_TYPE, program.schema);
}

/** For a view, which has only stand-ins in a face-down deck. Such a deck is given as the number of its items. */
export function viewAsJson(state: RecordValue, { program: { schema } }: Loaded): Json {
  const seen = structuredClone(state);
  const decks: [RecordValue, string][] = [];
  eachRecord(seen, schema, (record, { secrets }) => {
    for (const { name, hidden } of secrets) if (hidden?.faceDown) decks.push([record, name]);
  });
  for (const [record, name] of decks) record[name] = (record[name] as unknown[]).length;
  const records = schema.records.map((record) => ({
    ...record,
    fields: record.fields.map((field) =>
      field.hidden?.faceDown ? { ...field, type: { kind: "integer" } as const } : field,
    ),
  }));
  return encode(seen, GAME_TYPE, { ...schema, records });
}

/** How a game stands. `state` is the game's own, or somebody's view of it. */
export function standingAsJson({ game, rules }: OpenGame, state: RecordValue): object {
  const { finished, result } = game;
  return {
    finished,
    winner: result?.winner ?? null,
    reasons: result?.reasons ?? [],
    turns: state["turn"],
    state: (state === game.state ? stateAsJson : viewAsJson)(state, rules),
  };
}
