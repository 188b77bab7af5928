import type { Command } from "commander";
import {
  appliedNote,
  comparisonAsJson,
  comparisonCharts,
  estimateNote,
  type Axis,
  type Both,
  type Sweep,
} from "../../api/odds.js";
import type { Loaded } from "../../api/project.js";
import type { Remarks, Study } from "../../api/rule.js";
import { comparedGamesAsJson, comparedGamesCharts } from "../../api/simulate.js";
import { said } from "../../api/text.js";
import { isScenarioPath } from "../../files/bundled.js";
import { caseAssignments, findAxes, sweptStudy } from "../input/axes.js";
import { project } from "../input/project.js";
import { studyOf } from "../input/subject.js";
import { gathererOf } from "../input/values.js";
import { printNote, showChart } from "../output/charts.js";
import { print, printJson } from "../output/terminal.js";
import { announce, warn, warnOfIgnored, warnOfUnused } from "../output/warnings.js";
import {
  FOR_GAMES,
  FOR_RULES,
  loadGames,
  playOnThreads,
  type ScenarioGamesOptions,
} from "./simulate-games.js";
import { sweeperFor, type SweepingOptions } from "./sweeping.js";

type CompareOptions = SweepingOptions & ScenarioGamesOptions;

/** A house rule may add an entry or a member, which then has nothing to be compared with. */
function sharedAxes(before: readonly Axis[], after: readonly Axis[]): Axis[] {
  const alone = new Set<string>();
  const shared = after.flatMap(({ name, values }) => {
    const others = before.find((axis) => axis.name === name)?.values;
    if (!others) return [];
    const both = values.filter((value) => others.includes(value));
    for (const value of [...others, ...values]) if (!both.includes(value)) alone.add(value);
    return { name, values: both };
  });
  if (alone.size > 0)
    warnOfUnused(said`Only one of the rulesets has ${[...alone].join(", ")}, so that is left out.`);
  return shared;
}

async function compareOdds(
  files: Both<string>,
  name: string,
  assignments: string[],
  options: CompareOptions,
  command: Command,
): Promise<void> {
  const { json } = options;
  const sweepOf = sweeperFor(options, command);
  const calls: Remarks[] = [];
  const prepared = (file: string): { rules: Loaded; study: Study; fixed: string[]; axes: Axis[] } => {
    const rules = project.load(file);
    const study = studyOf(rules, name, options);
    return { rules, study, ...findAxes(assignments, study, {}) };
  };
  const [before, after] = [prepared(files[0]), prepared(files[1])];
  const axes = sharedAxes(before.axes, after.axes);
  const last = sweptStudy(after.study, after.rules, axes, json);
  const of = last.outcomes.map(({ text }) => text);
  const first = last === after.study ? before.study : studyOf(before.rules, name, { ...options, of });
  const swept = async (study: Study, ruleset: string): Promise<Sweep> => {
    const gather = await gathererOf(assignments, options.input, study.program.schema);
    const fixed = assignments.filter((each) => before.fixed.includes(each) || after.fixed.includes(each));
    return sweepOf(study, axes, (values) => gather(study.fields, caseAssignments(fixed, axes, values)), {
      ruleset,
      onVetted: (call) => calls.push(call),
    });
  };
  const sides = [await swept(first, files[0]), await swept(last, files[1])] as const;
  // A value that only one of the rulesets reads may be the very thing that is compared.
  const isIgnored = calls.every(({ warnings }) => warnings.length > 0);
  announce(isIgnored ? calls : calls.map((call) => ({ ...call, warnings: [] })), options.json);
  warn(...sides.flatMap(({ notEnforced }) => notEnforced));
  if (json) return printJson(comparisonAsJson(sides));
  print(comparisonCharts(sides).map(showChart).join("\n\n"));
  printNote(estimateNote(...sides));
  printNote(appliedNote(...sides));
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
    warnOfIgnored(command, [...FOR_RULES, "budget", "estimate"], "whole games");
    await compareGames([before, after], subject, assignments, options);
  } else {
    warnOfIgnored(command, [...FOR_GAMES, "workers"], "exact odds");
    await compareOdds([before, after], subject, assignments, options, command);
  }
  return 0;
}
