import { RuleError } from "../../runtime/errors.js";
import { GAME_TYPE } from "../../runtime/program/types.js";
import { playOut } from "../../runtime/game/play-out.js";
import type { GameRules } from "../../runtime/game/rules.js";
import { rollDie, seededGenerator } from "../../runtime/seeded.js";
import { noteReached } from "../../runtime/trace/coverage.js";
import { decode } from "../../runtime/values/decode.js";
import type { Json, RecordValue } from "../../runtime/values/value.js";
import { Game } from "../../runtime/game/game.js";
import { needsPerson } from "../../runtime/game/step-inputs.js";
import type { Measurement } from "../../runtime/measurements.js";
import type { TraceEntry } from "../../runtime/trace/entries.js";
import { Bots } from "../play/players.js";
import type { Mishap } from "./batch.js";

export interface GameBatch {
  /** The compiled module's play.js. */
  readonly url: string;
  readonly start: Json;
  readonly seed: number;
  readonly first: number;
  readonly games: number;
  /** The sides that the search bot plays. */
  readonly search: readonly string[];
}

export interface GamesPlayed {
  readonly endings: { readonly winner: string | null; readonly turns: number }[];
  readonly reached: Set<string>;
  /** How often each action and reaction was taken. */
  readonly actions: Map<string, number>;
  /** `seed` plays the same game again with `grognard play --bots`. */
  readonly fatal?: Mishap & { readonly seed: number };
}

function withSearch(
  rules: GameRules,
  state: RecordValue,
  seed: number,
  search: readonly string[],
): ReturnType<typeof playOut> {
  const game = new Game(rules, state, { seed });
  new Bots(game, { random: [], search, others: true }, seed).playOn();
  const { result, events, decision } = game;
  if (result) return { result, events };
  throw needsPerson(decision as Measurement, "");
}

function countActions(trace: readonly TraceEntry[], counts: Map<string, number>): void {
  for (const entry of trace) {
    if (entry.kind !== "rule") continue;
    if (entry.role === "action") counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
    countActions(entry.steps, counts);
  }
}

export default async function playBatch({
  url,
  start,
  seed: shared,
  first,
  games,
  search,
}: GameBatch): Promise<GamesPlayed> {
  const rules = ((await import(url)) as { gameRules: () => GameRules }).gameRules();
  const played: GamesPlayed = { endings: [], reached: new Set(), actions: new Map() };
  for (let index = first; index < first + games; index++) {
    const seed = rollDie(seededGenerator(shared, index), 2 ** 32);
    try {
      const state = decode(start, GAME_TYPE, rules.schema) as RecordValue;
      const { result, events } =
        search.length > 0 ? withSearch(rules, state, seed, search) : playOut(rules, state, { seed });
      played.endings.push({ winner: result.winner, turns: state["turn"] as number });
      const trace = events.flatMap((event) => ("trace" in event ? event.trace : []));
      noteReached(trace, played.reached);
      countActions(trace, played.actions);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { ...played, fatal: { code: error.code, message: error.message, place: error.place, seed } };
    }
  }
  return played;
}
