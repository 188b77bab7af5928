import type { Command } from "commander";
import { randomSeed } from "../../../runtime/chance/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { callFields } from "../../../runtime/core/index.js";
import type { VettedCall } from "../../api/calls/vet.js";
import { isScenarioPath, readRules } from "../../files/bundled.js";
import { requireLanguage } from "../../api/input/rules.js";
import {
  comparedBar,
  comparedHeaders,
  comparedOutcomes,
  comparisonChart,
  points,
  type Both,
  type Studied,
} from "../../api/studies/comparison.js";
import { outcomeAsJson, prepareStudy, vetterOf } from "../../api/calls/study.js";
import { failureChance, outcomeLabel, subjectOf } from "../../api/studies/tabulate.js";
import { showChart } from "../output/charts.js";
import { inOrder } from "../../api/simulation/bars.js";
import { differenceInterval } from "../../api/simulation/intervals.js";
import { gatherArguments } from "../input/arguments.js";
import { loadProgram } from "../input/load.js";
import { announce, warn, warnOfIgnored } from "../input/subject.js";
import { print, printJson } from "../output/terminal.js";
import { oddsOrFail, type StudyOptions } from "./odds.js";
import {
  deadEndReports,
  FOR_GAMES,
  FOR_RULES,
  loadGames,
  playAll,
  type Games,
  type GamesOptions,
} from "./simulate-games.js";

interface Change {
  readonly before: number;
  readonly after: number;
  readonly interval: readonly number[];
}

async function compareOdds(
  files: Both<string>,
  name: string,
  assignments: string[],
  options: StudyOptions,
): Promise<void> {
  const calls: VettedCall[] = [];
  const studied = async (file: string): Promise<Studied> => {
    const study = prepareStudy(loadProgram(file), readRules, name, options.of ?? []);
    const { schema } = study.program;
    requireLanguage(study.program, options.lang);
    const fields = callFields(study.heading.parameters, schema);
    const given = await gatherArguments(assignments, options.input, fields, schema);
    calls.push(vetterOf(study, options.lang).vet(given));
    return { study, odds: oddsOrFail(study, given, options), words: new Wording(schema, options.lang) };
  };
  const sides = [await studied(files[0]), await studied(files[1])] as const;
  // A value that only one of the rulesets reads may be the very thing that is compared.
  const isIgnored = calls.every(({ warnings }) => warnings.length > 0);
  announce(isIgnored ? calls : calls.map((call) => ({ ...call, warnings: [] })), options.json);
  if (!options.json) return print(showChart(comparisonChart(sides)));
  const [{ odds: before }, { odds: after }] = sides;
  printJson({
    outcomes: comparedOutcomes(sides).map(({ value, chances }) => ({
      value,
      before: chances[0],
      after: chances[1],
    })),
    failureProbability: { before: failureChance(before), after: failureChance(after) },
    neverEnds: { before: before.neverEnds, after: after.neverEnds },
  });
}

async function compareGames(
  files: Both<string>,
  file: string,
  assignments: string[],
  options: GamesOptions,
): Promise<void> {
  const { games, seed = randomSeed() } = options;
  const loaded: Games[] = [];
  for (const rules of files) loaded.push(await loadGames(file, assignments, { ...options, rules }));
  const tallies: Awaited<ReturnType<typeof playAll>>[] = [];
  for (const each of loaded) {
    const tally = await playAll(each, seed, options);
    warn(...deadEndReports(tally.deadEnds, each.study.entry));
    tallies.push(tally);
  }
  const change = (before = 0, after = 0): Change => ({
    before,
    after,
    interval: differenceInterval(before, after, games),
  });
  const [was, is] = tallies as [(typeof tallies)[number], (typeof tallies)[number]];
  const { study, scenario } = loaded[1] as Games;
  const results = [...was.winners].map(([winner, before]) => ({
    winner,
    ...change(before, is.winners.get(winner)),
  }));
  const seen = [...new Map([...was.outcomes, ...is.outcomes])].map(([key, outcome]) => ({ ...outcome, key }));
  const outcomes = inOrder(seen, study).map(({ key, value }) => ({
    value,
    ...change(was.outcomes.get(key)?.count, is.outcomes.get(key)?.count),
  }));
  if (options.json) {
    const watched = outcomes.map((each) => ({ ...each, value: outcomeAsJson(each.value, study) }));
    return printJson({ games, seed, results, ...(study.outcomes.length > 0 && { outcomes: watched }) });
  }
  const chart = (title: string, rows: readonly (readonly [string, Change])[], footer: string): string =>
    showChart({
      kind: "bars",
      title,
      headers: [...comparedHeaders(), "95% interval"],
      bars: rows.map(([label, { before, after, interval }]) =>
        comparedBar(label, [before / games, after / games], interval.map(points).join(" to ")),
      ),
      footer,
    });
  print(
    chart(
      `${scenario.title}: ${loaded.map((each) => each.study.program.title).join(" → ")}`,
      results.map((result) => [result.winner ?? "(draw)", result]),
      `${games.toLocaleString("en")} games with each, from seed ${seed}.`,
    ),
  );
  const words = new Wording(study.program.schema, options.lang);
  if (study.outcomes.length > 0)
    print(
      `\n${chart(
        subjectOf(study, words),
        outcomes.map((each) => [outcomeLabel(each.value, study, words), each]),
        "",
      )}`,
    );
}

export async function compare(
  before: string,
  after: string,
  subject: string,
  assignments: string[],
  options: StudyOptions & GamesOptions,
  command: Command,
): Promise<number> {
  if (isScenarioPath(subject)) {
    warnOfIgnored(command, FOR_RULES, "whole games");
    await compareGames([before, after], subject, assignments, options);
  } else {
    warnOfIgnored(command, [...FOR_GAMES, "seed", "workers"], "exact odds");
    await compareOdds([before, after], subject, assignments, options);
  }
  return 0;
}
