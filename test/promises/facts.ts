import { GAME_TYPE } from "../../runtime/core/data/types.js";
import { encode } from "../../runtime/codec/encode.js";

export const SEED = 1863;

const facesIn = (trace) =>
  trace.flatMap((entry) =>
    entry.kind === "roll" ? entry.thrown.map(({ face }) => face) : facesIn(entry.steps ?? []),
  );

/** What a player would check of a game: every die so far, the state, and who is to decide. */
export function factsOf(game, schema) {
  return {
    dice: facesIn(game.events.flatMap(({ trace = [] }) => trace)),
    player: game.decision?.player,
    state: encode(game.state, GAME_TYPE, schema),
  };
}
