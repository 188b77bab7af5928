import { outcomeOrder } from "../../../runtime/odds/outcomes.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { OddsEngine } from "../../../runtime/odds/odds.js";
import { toNumber } from "../../../runtime/odds/weights.js";
import { randomSeed } from "../../../runtime/seeded.js";
import { Wording } from "../../../runtime/trace/wording.js";
import { callFields } from "../../../runtime/values/call.js";
import type { Fraction, Json } from "../../../runtime/values/value.js";
import { isScenarioPath } from "../../files/bundled.js";
import { outcomeAsJson, prepareStudy } from "../../odds/study.js";
import { mishaps, outcomeLabel, percent, subjectOf } from "../../odds/tabulate.js";
import { showChart } from "../../odds/terminal-charts.js";
import { loadScenario } from "../../play/scenario.js";
import { differenceInterval } from "../../simulation/intervals.js";
import { gatherArguments } from "../arguments.js";
import { requireLanguage } from "../load.js";
import { print, printJson } from "../terminal.js";
import { oddsFor, type StudyOptions } from "./odds.js";
import { playAll, type GamesOptions } from "./simulate-games.js";

type Both<Item> = [before: Item, after: Item];

interface Row {
  readonly label: string;
  readonly shares: Both<number>;
  readonly more?: string;
}

function points(change: number): string {
  const shown = Math.abs(change * 100).toFixed(1);
  return change === 0 ? "0" : `${change < 0 ? "-" : "+"}${shown === "0.0" ? "<0.1" : shown}`;
}

function printRows(title: string, rows: readonly Row[], more: string[], footer: string): void {
  const bars = rows.map(({ label, shares: [before, after], more: note }) => ({
    label,
    share: after,
    notes: [percent(before), percent(after), points(after - before), ...(note === undefined ? [] : [note])],
  }));
  print(showChart({ kind: "bars", title, headers: ["before", "after", "change", ...more], bars, footer }));
}

async function compareOdds(
  files: Both<string>,
  name: string,
  assignments: string[],
  options: StudyOptions,
): Promise<void> {
  const found = new Map<string, { value: Json; raw: unknown; label: string; chances: Both<Fraction> }>();
  const studies = files.map((file) => prepareStudy(file, name, options.of ?? []));
  const lost: Both<Fraction>[] = [
    ["0", "0"],
    ["0", "0"],
  ];
  let [title, labels] = ["", [] as string[]];
  for (const [side, study] of studies.entries()) {
    const { program, heading } = study;
    requireLanguage(program, options.lang);
    const words = new Wording(program.schema, options.lang);
    const given = await gatherArguments(
      assignments,
      options.input,
      callFields(heading.parameters, program.schema),
      program.schema,
    );
    const interpreter = new Interpreter(sourceOf(program));
    const odds = oddsFor(study, interpreter, new OddsEngine(interpreter), given, options);
    for (const { value: raw, probability } of odds.outcomes) {
      const value = outcomeAsJson(raw, study);
      const row = found.get(JSON.stringify(value)) ?? {
        value,
        raw,
        label: outcomeLabel(raw, study, words),
        chances: ["0", "0"] as Both<Fraction>,
      };
      row.chances[side] = probability;
      found.set(JSON.stringify(value), row);
    }
    mishaps(odds).forEach(([, chance], index) => ((lost[index] as Both<Fraction>)[side] = chance));
    [title, labels] = [subjectOf(study, words), mishaps(odds).map(([label]) => label)];
  }
  const last = studies[1] as (typeof studies)[number];
  const order = outcomeOrder(
    last.program.schema,
    [...found.values()].map(({ raw }) => raw),
  );
  const rows = [...found.values()].sort((a, b) => order(a.raw, b.raw));
  const [fails, neverEnds] = lost.map(([before, after]) => ({ before, after }));
  if (options.json)
    return printJson({
      outcomes: rows.map(({ value, chances: [before, after] }) => ({ value, before, after })),
      fails,
      neverEnds,
    });
  const all = [...rows, ...lost.map((chances, index) => ({ label: labels[index] as string, chances }))];
  const shown = all.filter(({ chances }) => chances.some((chance) => chance !== "0"));
  printRows(
    `${title}: ${studies.map(({ program }) => program.title).join(" → ")}`,
    shown.map(({ label, chances }) => ({ label, shares: chances.map(toNumber) as Both<number> })),
    [],
    shown.every(({ chances: [before, after] }) => before === after) ? "The odds are exactly the same." : "",
  );
}

async function compareGames(files: Both<string>, file: string, options: GamesOptions): Promise<void> {
  const { games, seed = randomSeed() } = options;
  const scenarios = [
    await loadScenario(file, { ...options, rules: files[0] }),
    await loadScenario(file, { ...options, rules: files[1] }),
  ];
  const winners: Map<string | null, number>[] = [];
  for (const scenario of scenarios) winners.push((await playAll(scenario, seed, options)).winners);
  const results = [...(winners[0] ?? [])].map(([winner, before]) => {
    const after = winners[1]?.get(winner) ?? 0;
    return { winner, before, after, interval: differenceInterval(before, after, games) };
  });
  if (options.json) return printJson({ games, seed, results });
  printRows(
    `${scenarios[0]?.title}: ${scenarios.map(({ rules }) => rules.program.title).join(" → ")}`,
    results.map(({ winner, before, after, interval }) => ({
      label: winner ?? "(draw)",
      shares: [before / games, after / games],
      more: interval.map(points).join(" to "),
    })),
    ["95% interval"],
    `${games.toLocaleString("en")} games with each, from seed ${seed}.`,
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
