import { InvalidArgumentError, type Command } from "commander";
import { estimateAsJson, estimateChart, estimateRule, type TrialOptions } from "../../api/simulate.js";
import { harmless } from "../../api/text.js";
import { isScenarioPath } from "../../files/bundled.js";
import { loadSubject, studyOf } from "../input/subject.js";
import { oneCall } from "../input/one-call.js";
import { showChart } from "../output/charts.js";
import { hinted, policyHint } from "../output/hints.js";
import { colours, print, printJson } from "../output/terminal.js";
import { announce, warnOfIgnored } from "../output/warnings.js";
import { onThreads } from "../threads/threads.js";
import { FOR_GAMES, simulateGames, type ScenarioGamesOptions } from "./simulate-games.js";

export async function simulate(
  file: string,
  name: string | undefined,
  assignments: string[],
  options: TrialOptions & ScenarioGamesOptions,
  command: Command,
): Promise<number> {
  if (isScenarioPath(file) && (name?.includes("=") ?? true))
    return simulateGames(file, name === undefined ? assignments : [name, ...assignments], options, command);
  if (name === undefined) throw new InvalidArgumentError("Name a rule to simulate, or give a scenario.");
  warnOfIgnored(command, isScenarioPath(file) ? FOR_GAMES : [...FOR_GAMES, "rules"], "a rule");
  const { rules, base } = await loadSubject(file, options);
  const study = studyOf(rules, name, options);
  const call = await oneCall(study, assignments, options.input, base);
  announce([call], options.json);
  const estimate = await onThreads(options.workers, (workers) =>
    estimateRule(study, call, options, workers),
  ).catch((error: unknown) => {
    throw hinted(error, policyHint);
  });
  if (options.json) printJson(estimateAsJson(estimate));
  else {
    print(showChart(estimateChart(estimate)));
    for (const { report } of estimate.failures)
      print(colours.yellow(harmless(`It failed at ${report.file}:${report.line}: ${report.message}`)));
  }
  return estimate.outcomes.length > 0 ? 0 : 1;
}
