import { randomSeed } from "../../../runtime/seeded.js";
import { Wording } from "../../../runtime/trace/wording.js";
import { callFields } from "../../../runtime/values/call.js";
import { isScenarioPath, readRules } from "../../files/bundled.js";
import { requireLanguage } from "../../input/rules.js";
import {
  comparedBar,
  comparedHeaders,
  comparedOutcomes,
  comparisonChart,
  points,
  type Both,
  type Studied,
} from "../../odds/comparison.js";
import { prepareStudy } from "../../odds/study.js";
import { failureChance } from "../../odds/tabulate.js";
import { showChart } from "../../odds/terminal-charts.js";
import { loadScenario } from "../../play/scenario-file.js";
import { differenceInterval } from "../../simulation/intervals.js";
import { gatherArguments } from "../arguments.js";
import { loadProgram } from "../load.js";
import { print, printJson } from "../terminal.js";
import { oddsOrFail, type StudyOptions } from "./odds.js";
import { playAll, type GamesOptions } from "./simulate-games.js";

async function compareOdds(
  files: Both<string>,
  name: string,
  assignments: string[],
  options: StudyOptions,
): Promise<void> {
  const studied = async (file: string): Promise<Studied> => {
    const study = prepareStudy(loadProgram(file), readRules, name, options.of ?? []);
    const { schema } = study.program;
    requireLanguage(study.program, options.lang);
    const fields = callFields(study.heading.parameters, schema);
    const given = await gatherArguments(assignments, options.input, fields, schema);
    return { study, odds: oddsOrFail(study, given, options), words: new Wording(schema, options.lang) };
  };
  const sides = [await studied(files[0]), await studied(files[1])] as const;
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

async function compareGames(files: Both<string>, file: string, options: GamesOptions): Promise<void> {
  const { games, seed = randomSeed() } = options;
  const scenarios = [
    loadScenario(file, { ...options, rules: files[0] }),
    loadScenario(file, { ...options, rules: files[1] }),
  ];
  const winners: Map<string | null, number>[] = [];
  for (const scenario of scenarios) winners.push((await playAll(scenario, seed, options)).winners);
  const results = [...(winners[0] ?? [])].map(([winner, before]) => {
    const after = winners[1]?.get(winner) ?? 0;
    return { winner, before, after, interval: differenceInterval(before, after, games) };
  });
  if (options.json) return printJson({ games, seed, results });
  print(
    showChart({
      kind: "bars",
      title: `${scenarios[0]?.title}: ${scenarios.map(({ rules }) => rules.program.title).join(" → ")}`,
      headers: [...comparedHeaders(), "95% interval"],
      bars: results.map(({ winner, before, after, interval }) =>
        comparedBar(winner ?? "(draw)", [before / games, after / games], interval.map(points).join(" to ")),
      ),
      footer: `${games.toLocaleString("en")} games with each, from seed ${seed}.`,
    }),
  );
}

export async function compare(
  before: string,
  after: string,
  subject: string,
  assignments: string[],
  options: StudyOptions & GamesOptions,
): Promise<number> {
  if (isScenarioPath(subject)) await compareGames([before, after], subject, options);
  else await compareOdds([before, after], subject, assignments, options);
  return 0;
}
