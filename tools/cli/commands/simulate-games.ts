import { availableParallelism } from "node:os";
import { resolvePath } from "../../../compiler/load.js";
import { GAME_TYPE } from "../../../runtime/program/types.js";
import { randomSeed } from "../../../runtime/seeded.js";
import { neverFired } from "../../../runtime/trace/coverage.js";
import { encode } from "../../../runtime/values/encode.js";
import { Failure } from "../../input/failure.js";
import { showChart } from "../../odds/terminal-charts.js";
import { breachReports } from "../../play/breaches.js";
import { loadScenario, type ScenarioOptions } from "../../play/scenario-file.js";
import type { Scenario } from "../../play/scenario.js";
import { sideNamed, sideNames } from "../../play/sides.js";
import { COUNTED_HEADERS, countedBar } from "../../simulation/bars.js";
import type { GameBatch, GamesPlayed } from "../../simulation/game-worker.js";
import { meanOf, shareInterval } from "../../simulation/intervals.js";
import { withLoadableModule } from "../../simulation/loadable-module.js";
import { inBatches } from "../../simulation/pool.js";
import { reportOfRuleError, showReport } from "../reports.js";
import { harmless, print, printError, printJson, progressBar } from "../terminal.js";

const GAMES_IN_BATCH = 50;

export interface GamesOptions extends ScenarioOptions {
  readonly games: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly searchBot?: readonly string[];
  readonly json?: boolean;
}

interface Tallies {
  readonly winners: Map<string | null, number>;
  readonly lengths: Map<number, number>;
  readonly reached: Set<string>;
  readonly actions: Map<string, number>;
}

export async function playAll(
  { rules: { program, entry }, state }: Scenario,
  seed: number,
  { games, workers = availableParallelism(), searchBot: given = [] }: GamesOptions,
): Promise<Tallies> {
  const search = given.map((side) => sideNamed(side, state));
  const names = [...sideNames(state), null];
  const size = search.length > 0 ? 1 : GAMES_IN_BATCH;
  const tallies: Tallies = {
    winners: new Map(names.map((name) => [name, 0])),
    lengths: new Map(),
    reached: new Set(),
    actions: new Map(),
  };
  const start = encode(state, GAME_TYPE, program.schema);
  const bar = progressBar(games);
  await withLoadableModule(program, ["explained", "play"], async ({ urlOf }) => {
    const batchOf = (index: number): GameBatch => ({
      url: urlOf("play"),
      start,
      seed,
      search,
      first: index * size,
      games: Math.min(size, games - index * size),
    });
    let done = 0;
    for await (const { endings, reached, actions, fatal } of inBatches<GamesPlayed>(
      "game-worker.js",
      Math.ceil(games / size),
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
      for (const [name, count] of actions)
        tallies.actions.set(name, (tallies.actions.get(name) ?? 0) + count);
      bar.update((done += endings.length));
    }
  }).finally(bar.clear);
  return tallies;
}

export async function simulateGames(file: string, options: GamesOptions): Promise<number> {
  const scenario = loadScenario(file, options);
  for (const report of breachReports(scenario, "warning")) printError(showReport(report));
  const { games, seed = randomSeed() } = options;
  const { searchBot: search = [] } = options;
  const { winners, lengths, reached, actions } = await playAll(scenario, seed, options);
  const perGame = [...actions]
    .map(([name, count]) => [name, count / games] as const)
    .sort(([, a], [, b]) => b - a);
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
    printJson({ games, seed, results, turns, actions: Object.fromEntries(perGame), neverFired: idle });
    return 0;
  }
  const players =
    search.length > 0 ? `with the search bot as ${search.join(" and ")}` : "between random bots";
  const title = `${scenario.title}: ${games.toLocaleString("en")} games ${players}, with seed ${seed}`;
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
  if (perGame.length > 0)
    print(
      harmless(
        `Actions in a game: ${perGame.map(([name, mean]) => `${name} ${mean.toFixed(1)}`).join(", ")}.`,
      ),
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
