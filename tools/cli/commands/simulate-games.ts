import { availableParallelism } from "node:os";
import { resolvePath } from "../../../compiler/load.js";
import { GAME_TYPE } from "../../../runtime/program/types.js";
import { randomSeed } from "../../../runtime/seeded.js";
import { neverFired } from "../../../runtime/trace/coverage.js";
import { encode } from "../../../runtime/values/encode.js";
import type { RecordValue } from "../../../runtime/values/value.js";
import { showChart } from "../../odds/terminal-charts.js";
import { loadScenario, type Scenario } from "../../play/scenario.js";
import { countedBar, COUNTED_HEADERS } from "../../simulation/bars.js";
import type { GameBatch, GamesPlayed } from "../../simulation/game-worker.js";
import { meanOf, shareInterval } from "../../simulation/intervals.js";
import { withLoadableModule } from "../../simulation/loadable-module.js";
import { inBatches } from "../../simulation/pool.js";
import { Failure, reportOfRuleError } from "../reports.js";
import { harmless, print, printJson, progressBar } from "../terminal.js";

const GAMES_IN_BATCH = 50;

export interface GamesOptions {
  readonly games: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly json?: boolean;
}

interface Tallies {
  readonly winners: Map<string | null, number>;
  readonly lengths: Map<number, number>;
  readonly reached: Set<string>;
}

async function playAll(
  { rules: { program, entry }, state }: Scenario,
  seed: number,
  { games, workers = availableParallelism() }: GamesOptions,
): Promise<Tallies> {
  const names = [...(state["sides"] as RecordValue[]).map((side) => side["name"] as string), null];
  const tallies: Tallies = {
    winners: new Map(names.map((name) => [name, 0])),
    lengths: new Map(),
    reached: new Set(),
  };
  const start = encode(state, GAME_TYPE, program.schema);
  const bar = progressBar(games);
  await withLoadableModule(program, ["explained", "play"], async ({ urlOf }) => {
    const batchOf = (index: number): GameBatch => ({
      url: urlOf("play"),
      start,
      seed,
      first: index * GAMES_IN_BATCH,
      games: Math.min(GAMES_IN_BATCH, games - index * GAMES_IN_BATCH),
    });
    let done = 0;
    for await (const { endings, reached, fatal } of inBatches<GamesPlayed>(
      "game-worker.js",
      Math.ceil(games / GAMES_IN_BATCH),
      workers,
      batchOf,
    )) {
      if (fatal)
        throw new Failure([
          {
            ...reportOfRuleError(fatal, entry),
            hint: `To see this game, play the scenario with --bots --seed ${fatal.seed}`,
          },
        ]);
      for (const { winner, turns } of endings) {
        tallies.winners.set(winner, (tallies.winners.get(winner) ?? 0) + 1);
        tallies.lengths.set(turns, (tallies.lengths.get(turns) ?? 0) + 1);
      }
      for (const place of reached) tallies.reached.add(place);
      bar.update((done += endings.length));
    }
  }).finally(bar.clear);
  return tallies;
}

export async function simulateGames(file: string, options: GamesOptions): Promise<number> {
  const scenario = await loadScenario(file);
  const { games, seed = randomSeed() } = options;
  const { winners, lengths, reached } = await playAll(scenario, seed, options);
  const turns = {
    ...meanOf([...lengths].map(([value, count]) => ({ value, count }))),
    fewest: Math.min(...lengths.keys()),
    most: Math.max(...lengths.keys()),
  };
  const { program, entry } = scenario.rules;
  const idle = neverFired(program, reached).map(({ place, ...rest }) => ({
    ...rest,
    ...place,
    file: resolvePath(entry, place.file),
  }));
  if (options.json) {
    const results = [...winners].map(([winner, count]) => ({
      winner,
      count,
      interval: shareInterval(count, games),
    }));
    printJson({ games, seed, results, turns, neverFired: idle });
    return 0;
  }
  const title = `${scenario.title}: ${games.toLocaleString("en")} games between random bots, with seed ${seed}`;
  const bars = [...winners].map(([winner, count]) => countedBar(winner ?? "(draw)", count, games));
  print(
    showChart({
      kind: "bars",
      title,
      headers: COUNTED_HEADERS,
      bars,
      footer: `Games last ${turns.mean.toFixed(1)} turns on average, from ${turns.fewest} to ${turns.most}.`,
    }),
  );
  print(
    idle.length === 0
      ? "Every action, procedure, table row and modifier came into play."
      : "These never came into play:",
  );
  for (const { file: path, line, rule, entry: part } of idle)
    print(harmless(`  ${path}:${line}  ${rule}${part && `: ${part}`}`));
  return 0;
}
