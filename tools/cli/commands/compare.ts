import type { Command } from "commander";
import {
  comparisonAsJson,
  comparisonChart,
  type Both,
  type PolicyOptions,
  type Sweep,
} from "../../api/odds.js";
import type { Remarks } from "../../api/rule.js";
import { comparedGamesAsJson, comparedGamesCharts } from "../../api/simulate.js";
import { isScenarioPath } from "../../files/bundled.js";
import { project } from "../input/project.js";
import { studyOf } from "../input/subject.js";
import { gathererOf } from "../input/values.js";
import { showChart } from "../output/charts.js";
import { print, printJson } from "../output/terminal.js";
import { announce, warn, warnOfIgnored } from "../output/warnings.js";
import { sweepOrFail } from "./odds.js";
import {
  FOR_GAMES,
  FOR_RULES,
  loadGames,
  playOnThreads,
  type ScenarioGamesOptions,
} from "./simulate-games.js";

type CompareOptions = PolicyOptions & ScenarioGamesOptions;

async function compareOdds(
  files: Both<string>,
  name: string,
  assignments: string[],
  options: CompareOptions,
): Promise<void> {
  const calls: Remarks[] = [];
  const swept = async (file: string): Promise<Sweep> => {
    const study = studyOf(project.load(file), name, options);
    const gather = await gathererOf(assignments, options.input, study.program.schema);
    const { answers, choose } = options;
    return sweepOrFail(study, [], () => gather(study.fields), {
      answers,
      choose,
      onVetted: (call) => calls.push(call),
    });
  };
  const sides = [await swept(files[0]), await swept(files[1])] as const;
  // A value that only one of the rulesets reads may be the very thing that is compared.
  const isIgnored = calls.every(({ warnings }) => warnings.length > 0);
  announce(isIgnored ? calls : calls.map((call) => ({ ...call, warnings: [] })), options.json);
  warn(...sides.flatMap(({ notEnforced }) => notEnforced));
  if (options.json) printJson(comparisonAsJson(sides));
  else print(showChart(comparisonChart(sides)));
}

async function compareGames(
  files: Both<string>,
  file: string,
  assignments: string[],
  options: CompareOptions,
): Promise<void> {
  const before = await loadGames(file, assignments, { ...options, rules: files[0] });
  const after = await loadGames(file, assignments, { ...options, rules: files[1] });
  const was = await playOnThreads(before, options);
  const sides = [was, await playOnThreads(after, { ...options, seed: was.seed })] as const;
  if (options.json) printJson(comparedGamesAsJson(sides));
  else print(comparedGamesCharts(sides).map(showChart).join("\n\n"));
}

export async function compare(
  before: string,
  after: string,
  subject: string,
  assignments: string[],
  options: CompareOptions,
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
