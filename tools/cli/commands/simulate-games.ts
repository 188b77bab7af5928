import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { counted } from "../../../compiler/diagnostics/entry.js";
import { resolvePath } from "../../../compiler/resolve/load.js";
import { decodeArguments, encode, GAME_TYPE, type RecordValue } from "../../../runtime/core/index.js";
import { randomSeed } from "../../../runtime/chance/index.js";
import { neverFired, Wording } from "../../../runtime/explain/index.js";
import { addDeadEnd } from "../../../runtime/play/index.js";
import { readRules } from "../../files/bundled.js";
import { Failure, type Report } from "../../api/input/failure.js";
import { laidOver } from "../../api/input/paths.js";
import { requireLanguage } from "../../api/input/rules.js";
import { outcomeAsJson, prepareGameStudy, type Study } from "../../api/calls/study.js";
import { outcomeLabel, subjectOf } from "../../api/studies/tabulate.js";
import { tryStarting } from "../../api/games/set-up.js";
import { showChart } from "../output/charts.js";
import { breachReports } from "../../api/games/breaches.js";
import { loadScenario, type ScenarioOptions } from "../input/scenarios.js";
import type { Scenario } from "../../api/games/scenario.js";
import { sideNamed, sideNames } from "../../api/games/sides.js";
import { COUNTED_HEADERS, countedAsJson, countedBar, inOrder } from "../../api/simulation/bars.js";
import type { GameBatch, GamesPlayed, SeededDeadEnd } from "../../api/simulation/game-worker.js";
import { meanOf, shareInterval } from "../../api/simulation/intervals.js";
import { withLoadableModule } from "../threads/loadable-module.js";
import { inBatches } from "../threads/pool.js";
import { gatherArguments } from "../input/arguments.js";
import { reportOfRuleError } from "../output/reports.js";
import { warn, warnOfIgnored } from "../input/subject.js";
import { harmless, print, printJson, progressBar } from "../output/terminal.js";

const GAMES_IN_BATCH = 50;

export interface GamesOptions extends ScenarioOptions {
  readonly games: number;
  readonly seed?: number;
  readonly workers?: number;
  readonly searchBot?: readonly string[];
  readonly json?: boolean;
  readonly input?: string;
  readonly of?: string[];
  readonly lang?: string;
}

export const FOR_GAMES = ["games", "searchBot"];
export const FOR_RULES = ["trials", "answers", "choose"];

export interface Games {
  readonly scenario: Scenario;
  readonly study: Study;
}

/** Values such as game.turns=3 are laid over the scenario's own. */
export async function loadGames(
  file: string,
  assignments: readonly string[],
  options: GamesOptions,
): Promise<Games> {
  const written = loadScenario(file, options);
  const { program } = written.rules;
  const { schema } = program;
  requireLanguage(program, options.lang);
  const fields = [{ name: "game", type: GAME_TYPE }];
  const typed = await gatherArguments(assignments, options.input, fields, schema);
  const given = laidOver({ game: encode(written.state, GAME_TYPE, schema) }, typed);
  const scenario = { ...written, state: decodeArguments(given, fields, schema)[0] as RecordValue };
  warn(...breachReports(scenario, "warning", options.lang));
  tryStarting(scenario, options.lang);
  return { scenario, study: prepareGameStudy(scenario.rules, readRules, options.of ?? []) };
}

interface Tallies {
  readonly winners: Map<string | null, number>;
  readonly lengths: Map<number, number>;
  readonly reached: Set<string>;
  readonly actions: Map<string, number>;
  readonly outcomes: Map<string, { readonly value: unknown; count: number }>;
  readonly deadEnds: SeededDeadEnd[];
}

export async function playAll(
  { scenario: { state }, study }: Games,
  seed: number,
  { games, workers = availableParallelism(), searchBot: given = [] }: GamesOptions,
): Promise<Tallies> {
  const { program, entry } = study;
  const search = given.map((side) => sideNamed(side, state));
  const names = [...sideNames(state), null];
  const size = search.length > 0 ? 1 : GAMES_IN_BATCH;
  const tallies: Tallies = {
    winners: new Map(names.map((name) => [name, 0])),
    lengths: new Map(),
    reached: new Set(),
    actions: new Map(),
    outcomes: new Map(),
    deadEnds: [],
  };
  const start = encode(state, GAME_TYPE, program.schema);
  const bar = progressBar(games);
  await withLoadableModule(program, ["explained", "play"], async ({ urlOf, exported }) => {
    const batchOf = (index: number): GameBatch => ({
      url: urlOf("play"),
      start,
      seed,
      search,
      watchers: study.outcomes.map(({ rule }) => exported(rule)),
      first: index * size,
      games: Math.min(size, games - index * size),
    });
    let done = 0;
    for await (const { endings, reached, actions, deadEnds, fatal } of inBatches<GamesPlayed>(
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
      for (const { winner, turns, watched } of endings) {
        const value = watched.length === 1 ? watched[0] : watched;
        const key = watched.length > 0 && JSON.stringify(outcomeAsJson(value, study));
        if (key) tallies.outcomes.set(key, { value, count: (tallies.outcomes.get(key)?.count ?? 0) + 1 });
        tallies.winners.set(winner, (tallies.winners.get(winner) ?? 0) + 1);
        tallies.lengths.set(turns, (tallies.lengths.get(turns) ?? 0) + 1);
      }
      for (const deadEnd of deadEnds) addDeadEnd(tallies.deadEnds, deadEnd);
      for (const place of reached) tallies.reached.add(place);
      for (const [name, count] of actions)
        tallies.actions.set(name, (tallies.actions.get(name) ?? 0) + count);
      bar.update((done += endings.length));
    }
  }).finally(bar.clear);
  return tallies;
}

export function deadEndReports(deadEnds: readonly SeededDeadEnd[], entry: string): Report[] {
  return deadEnds.map((deadEnd) => ({
    ...reportOfRuleError(
      deadEnd,
      entry,
      `Bots met a dead end here ${counted(deadEnd.count, "time")}, and tried another way: ${deadEnd.message}`,
    ),
    severity: "warning",
    code: "dead-end",
    hint: `To see the first game that met it, play the scenario with --bots --seed ${deadEnd.seed}`,
  }));
}

export async function simulateGames(
  file: string,
  assignments: readonly string[],
  options: GamesOptions,
  command: Command,
): Promise<number> {
  warnOfIgnored(command, FOR_RULES, "whole games");
  const loaded = await loadGames(file, assignments, options);
  const { scenario, study } = loaded;
  const { games, seed = randomSeed() } = options;
  const { searchBot: search = [] } = options;
  const { winners, lengths, reached, actions, outcomes, deadEnds } = await playAll(loaded, seed, options);
  const watched = inOrder([...outcomes.values()], study);
  warn(...deadEndReports(deadEnds, study.entry));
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
    printJson({
      games,
      seed,
      results,
      turns,
      actions: Object.fromEntries(perGame),
      neverFired: idle,
      deadEnds: deadEnds.map(({ place, ...rest }) => ({
        ...rest,
        ...place,
        file: resolvePath(entry, place.file),
      })),
      ...(study.outcomes.length > 0 && {
        outcomes: watched.map((each) => countedAsJson(each, study, games)),
      }),
    });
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
  if (study.outcomes.length > 0) {
    const words = new Wording(program.schema, options.lang);
    const shares = watched.map(({ value, count }) =>
      countedBar(outcomeLabel(value, study, words), count, games),
    );
    print(
      `\n${showChart({ kind: "bars", title: subjectOf(study, words), headers: COUNTED_HEADERS, bars: shares, footer: "" })}\n`,
    );
  }
  const retries = deadEnds.reduce((total, { count }) => total + count, 0);
  print(
    retries === 0
      ? "No game met a dead end."
      : `The bots met ${counted(retries, "dead end")}, and tried another way.`,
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
