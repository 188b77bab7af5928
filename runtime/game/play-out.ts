import type { GameEvent } from "./events.js";
import { randomPicker, type Picker } from "./bots.js";
import { Machine, type GameOptions } from "./machine.js";
import type { GameRules } from "./rules.js";
import type { GameResult } from "./victory.js";
import { randomSeed } from "../seeded.js";

export interface PlayOutOptions {
  readonly seed?: number;
  readonly dice?: Exclude<GameOptions["dice"], "ask">;
  /** Picks one of so many legal answers, by its position. Left out, it picks at random. */
  readonly pick?: Picker;
}

/** Plays a whole game on `state` without stopping. `events` is empty unless the rules are ones that explain. */
export function playOut(
  rules: GameRules,
  state: object,
  options: PlayOutOptions = {},
): { result: GameResult; events: readonly GameEvent[] } {
  const { seed = randomSeed(), dice, pick = randomPicker(seed) } = options;
  const { result, events } = new Machine(rules, state, { seed, ...(dice && { dice }) }, pick);
  return { result: result as GameResult, events };
}
