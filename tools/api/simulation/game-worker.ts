import { rollDie, seededGenerator } from "../../../runtime/chance/index.js";
import {
  GAME_TYPE,
  RuleError,
  type Json,
  type Measurement,
  type RecordValue,
  type TraceEntry,
  type Value,
} from "../../../runtime/core/index.js";
import { noteConsulted, noteReached } from "../../../runtime/explain/index.js";
import {
  addDeadEnd,
  Game,
  needsPerson,
  playOut,
  type DeadEnd,
  type GameRules,
} from "../../../runtime/play/index.js";
import { createReferee } from "../../../runtime/referee/index.js";
import { decode } from "../../../runtime/codec/index.js";
import { Bots } from "../games/players.js";
import type { Mishap } from "../rulesets/places.js";
import { loadExported, type Exported } from "./batch.js";

export interface GameBatch {
  /** The compiled module's play.js. */
  readonly url: string;
  readonly start: Json;
  readonly seed: number;
  readonly first: number;
  readonly games: number;
  /** The sides that the search bot plays. */
  readonly search: readonly string[];
  /** Each takes the winning side, and looks at the game as it ends. */
  readonly watchers: readonly Exported[];
}

/** `seed` plays the first game that met it with `grognard play --bots`. */
export type SeededDeadEnd = DeadEnd & { readonly seed: number };

export interface GamesPlayed {
  readonly endings: {
    readonly winner: string | null;
    readonly turns: number;
    readonly watched: readonly Value[];
  }[];
  readonly deadEnds: SeededDeadEnd[];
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
  const bots = new Bots(game, { random: [], search, others: true }, seed);
  bots.playOn();
  const { result, events, decision } = game;
  if (result) return { result, events, deadEnds: bots.deadEnds };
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
  watchers,
}: GameBatch): Promise<GamesPlayed> {
  const rules = ((await import(url)) as { gameRules: () => GameRules }).gameRules();
  const watching = await Promise.all(watchers.map(loadExported));
  const played: GamesPlayed = { endings: [], deadEnds: [], reached: new Set(), actions: new Map() };
  for (let index = first; index < first + games; index++) {
    const seed = rollDie(seededGenerator(shared, index), 2 ** 32);
    try {
      const state = decode(start, GAME_TYPE, rules.schema) as RecordValue;
      const { result, events, deadEnds } =
        search.length > 0 ? withSearch(rules, state, seed, search) : playOut(rules, state, { seed });
      const referee = createReferee({ dice: [], game: state });
      const winner = (state["sides"] as RecordValue[]).find(({ name }) => name === result.winner) ?? null;
      const watched = watching.map((watch) => referee.atomically(() => watch(winner, null, referee) ?? null));
      played.endings.push({ winner: result.winner, turns: state["turn"] as number, watched });
      for (const deadEnd of deadEnds) addDeadEnd(played.deadEnds, { ...deadEnd, seed });
      const trace = events.flatMap((event) => ("trace" in event ? event.trace : []));
      noteReached(trace, played.reached);
      countActions(trace, played.actions);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return {
        ...played,
        fatal: { code: error.code, message: error.message, phrase: error.phrase, place: error.place, seed },
      };
    }
  }
  noteConsulted(played.reached);
  return played;
}
