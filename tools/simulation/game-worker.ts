import { RuleError } from "../../runtime/errors.js";
import { GAME_TYPE } from "../../runtime/program/types.js";
import { playOut } from "../../runtime/game/play-out.js";
import type { GameRules } from "../../runtime/game/rules.js";
import { rollDie, seededGenerator } from "../../runtime/seeded.js";
import { noteReached } from "../../runtime/trace/coverage.js";
import { decode } from "../../runtime/values/decode.js";
import type { Json } from "../../runtime/values/value.js";
import type { Mishap } from "./batch.js";

export interface GameBatch {
  /** The compiled module's play.js. */
  readonly url: string;
  readonly start: Json;
  readonly seed: number;
  readonly first: number;
  readonly games: number;
}

export interface GamesPlayed {
  readonly endings: { readonly winner: string | null; readonly turns: number }[];
  readonly reached: Set<string>;
  /** `seed` plays the same game again with `grognard play --bots`. */
  readonly fatal?: Mishap & { readonly seed: number };
}

export default async function playBatch({
  url,
  start,
  seed: shared,
  first,
  games,
}: GameBatch): Promise<GamesPlayed> {
  const rules = ((await import(url)) as { gameRules: () => GameRules }).gameRules();
  const played: GamesPlayed = { endings: [], reached: new Set() };
  for (let index = first; index < first + games; index++) {
    const seed = rollDie(seededGenerator(shared, index), 2 ** 32);
    try {
      const state = decode(start, GAME_TYPE, rules.schema) as { turn: number };
      const { result, events } = playOut(rules, state, { seed });
      played.endings.push({ winner: result.winner, turns: state.turn });
      for (const event of events) if ("trace" in event) noteReached(event.trace, played.reached);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { ...played, fatal: { code: error.code, message: error.message, place: error.place, seed } };
    }
  }
  return played;
}
