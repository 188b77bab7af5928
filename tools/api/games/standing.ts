import {
  eachRecord,
  GAME_TYPE,
  isCounted,
  keeperOf,
  type Json,
  type RecordValue,
  type Value,
} from "../../../runtime/core/index.js";
import { encode, encodeBriefly } from "../../../runtime/codec/index.js";
import type { Loaded } from "../input/rules.js";
import type { OpenGame } from "./saves.js";

export function stateAsJson(state: RecordValue, { program }: Loaded): Json {
  return encode(state, GAME_TYPE, program.schema);
}

/** For a view. A list in which it has only stand-ins is given as the number of its items. */
export function viewAsJson(
  state: RecordValue,
  { program: { schema } }: Loaded,
  viewer?: string | null,
): Json {
  const seen = structuredClone(state);
  const written: [RecordValue, string, Json][] = [];
  eachRecord(seen, schema, (record, { secrets }) => {
    for (const { name, type, hidden } of secrets.filter(isCounted)) {
      const [items, keeper] = [record[name] as Value[], hidden && keeperOf(record, hidden)];
      const isSeen = keeper === undefined || keeper === viewer;
      written.push([record, name, isSeen ? encodeBriefly(items, type, schema) : items.length]);
    }
  });
  for (const [record, name, json] of written) record[name] = json;
  const records = schema.records.map((record) => ({
    ...record,
    fields: record.fields.map((field) =>
      isCounted(field) ? { ...field, type: { kind: "unknown" } as const } : field,
    ),
  }));
  return encode(seen, GAME_TYPE, { ...schema, records });
}

/** How a game stands. `state` is the game's own, or `viewer`'s view of it. */
export function standingAsJson(
  { game, rules }: OpenGame,
  state: RecordValue,
  viewer?: string | null,
): object {
  const { finished, result } = game;
  return {
    finished,
    winner: result?.winner ?? null,
    reasons: result?.reasons ?? [],
    turns: state["turn"],
    state: state === game.state ? stateAsJson(state, rules) : viewAsJson(state, rules, viewer),
  };
}
