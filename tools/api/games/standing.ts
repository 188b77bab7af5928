import { GAME_TYPE, type Json, type RecordValue } from "../../../runtime/core/index.js";
import { encode } from "../../../runtime/codec/index.js";
import type { Loaded } from "../input/rules.js";
import type { OpenGame } from "./saves.js";

export function stateAsJson(state: RecordValue, { program }: Loaded): Json {
  return encode(state, GAME_TYPE, program.schema);
}

/** How a game stands. `state` is the game's own, or somebody's view of it. */
export function standingAsJson({ game: { finished, result }, rules }: OpenGame, state: RecordValue): object {
  return {
    finished,
    winner: result?.winner ?? null,
    reasons: result?.reasons ?? [],
    turns: state["turn"],
    state: stateAsJson(state, rules),
  };
}
