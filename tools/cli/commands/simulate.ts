import { availableParallelism } from "node:os";
import { InvalidArgumentError, type Command } from "commander";
import { toNumber } from "../../../runtime/odds/index.js";
import { callFields, type Fraction, type Label } from "../../../runtime/core/index.js";
import { randomSeed } from "../../../runtime/chance/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { isScenarioPath, readRules } from "../../files/bundled.js";
import { Failure } from "../../api/input/failure.js";
import { requireLanguage } from "../../api/input/rules.js";
import { outcomeType, prepareStudy, vetterOf, type Study } from "../../api/calls/study.js";
import { outcomeLabel, subjectOf, type Bar } from "../../api/studies/tabulate.js";
import { showChart } from "../output/charts.js";
import { COUNTED_HEADERS, countedAsJson, countedBar, inOrder } from "../../api/simulation/bars.js";
import type { Counts } from "../../api/simulation/batch.js";
import { runExperiment } from "../../api/simulation/experiment.js";
import { meanOf } from "../../api/simulation/intervals.js";
import { withLoadableModule } from "../threads/loadable-module.js";
import { gatherArguments } from "../input/arguments.js";
import { reportAsJson, reportOfRuleError } from "../output/reports.js";
import { announce, loadSubject, warnOfIgnored } from "../input/subject.js";
import { colours, harmless, print, printJson, progressBar } from "../output/terminal.js";
import { policyHint, type StudyOptions } from "./odds.js";
import { FOR_GAMES, simulateGames, type GamesOptions } from "./simulate-games.js";

interface SimulateOptions extends StudyOptions, GamesOptions {
  readonly trials: number;
}

async function count(study: Study, given: unknown, seed: number, options: SimulateOptions): Promise<Counts> {
  const { program, heading, outcomes } = study;
  const { trials, workers = availableParallelism(), choose } = options;
  const bar = progressBar(trials);
  const counts = await withLoadableModule(program, [], ({ exported }) => {
    const experiment = {
      schema: program.schema,
      parameters: heading.parameters,
      rule: exported(heading.name),
      watchers: outcomes.map(({ rule }) => exported(rule)),
      types: outcomes.length > 0 ? outcomes.map(({ type }) => type) : [heading.returns],
      answers: (options.answers ?? []) as Label[],
      given,
      choose,
      seed,
    };
    return runExperiment(experiment, trials, workers, bar.update);
  }).finally(bar.clear);
  const { fatal } = counts;
  if (fatal)
    throw new Failure([
      {
        ...reportOfRuleError(fatal, study.entry),
        ...(fatal.code === "missing-input" && { hint: policyHint(fatal) }),
      },
    ]);
  return counts;
}

export async function simulate(
  file: string,
  name: string | undefined,
  assignments: string[],
  options: SimulateOptions,
  command: Command,
): Promise<number> {
  if (isScenarioPath(file) && (name?.includes("=") ?? true))
    return simulateGames(file, name === undefined ? assignments : [name, ...assignments], options, command);
  if (name === undefined) throw new InvalidArgumentError("Name a rule to simulate, or give a scenario.");
  warnOfIgnored(command, isScenarioPath(file) ? FOR_GAMES : [...FOR_GAMES, "rules"], "a rule");
  const { rules, base } = await loadSubject(file, options);
  const study = prepareStudy(rules, readRules, name, options.of ?? []);
  const { program, heading, entry } = study;
  const { trials, seed = randomSeed() } = options;
  requireLanguage(program, options.lang);
  const given = await gatherArguments(
    assignments,
    options.input,
    callFields(heading.parameters, program.schema),
    program.schema,
  );
  // Bad values are reported here, before any worker starts.
  const call = vetterOf(study, options.lang).vet(given, base);
  announce([call], options.json);
  const counts = await count(study, call.given, seed, options);

  const outcomes = inOrder([...counts.outcomes.values()], study);
  const failures = [...counts.failures.values()].map(({ mishap, count: times }) => ({
    report: reportOfRuleError(mishap, entry),
    count: times,
  }));
  const numeric = outcomes.length > 0 && ["integer", "fraction"].includes(outcomeType(study)?.kind ?? "");
  const average = numeric
    ? meanOf(
        outcomes.map(({ value, count: times }) => ({
          value: toNumber(String(value) as Fraction),
          count: times,
        })),
      )
    : undefined;
  const status = outcomes.length > 0 ? 0 : 1;
  if (options.json) {
    printJson({
      exact: false,
      trials,
      seed,
      outcomes: outcomes.map((each) => countedAsJson(each, study, trials)),
      mean: average?.mean,
      meanInterval: average?.interval,
      failures: failures.map(({ report, count: times }) => ({
        count: times,
        ...reportAsJson(report),
        severity: undefined,
      })),
    });
    return status;
  }
  const words = new Wording(program.schema, options.lang);
  const bar = (label: string, times: number): Bar => countedBar(label, times, trials);
  const bars = [
    ...outcomes.map(({ value, count: times }) => bar(outcomeLabel(value, study, words), times)),
    ...failures.map(({ count: times }) => bar("(fails)", times)),
  ];
  const footer = average
    ? `Mean ${average.mean.toFixed(3)} (${average.interval.map((end) => end.toFixed(3)).join(" to ")})`
    : "";
  const title = `${subjectOf(study, words)}, estimated from ${trials.toLocaleString("en")} trials with seed ${seed}`;
  print(showChart({ kind: "bars", title, headers: COUNTED_HEADERS, bars, footer }));
  for (const { report } of failures)
    print(colours.yellow(harmless(`It failed at ${report.file}:${report.line}: ${report.message}`)));
  return status;
}
