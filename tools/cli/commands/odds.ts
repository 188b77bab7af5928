import { extname } from "node:path";
import { InvalidArgumentError } from "commander";
import { jsonText } from "../../../compiler/diagnostics/controls.js";
import { callFields, RuleError, type Fraction } from "../../../runtime/core/index.js";
import { toNumber, type Odds, type PolicyOptions } from "../../../runtime/odds/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { readRules } from "../../files/bundled.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { Failure } from "../../api/input/failure.js";
import { requireLanguage } from "../../api/input/rules.js";
import { casesAsCsv, casesAsJson } from "../../api/studies/data-files.js";
import { oddsOfStudy } from "../../api/studies/study-odds.js";
import { prepareStudy, vetterOf, type Study } from "../../api/calls/study.js";
import { chartsAsSvg } from "../../api/studies/svg.js";
import { combinations } from "../../api/studies/sweeps.js";
import { barChart, meanText, percentOf, sweepCharts, type Case } from "../../api/studies/tabulate.js";
import { showChart } from "../output/charts.js";
import { gatherArguments } from "../input/arguments.js";
import { findAxes } from "../input/axes.js";
import { reportOfRuleError } from "../output/reports.js";
import { announce, loadSubject, warnOfUnused } from "../input/subject.js";
import { colours, harmless, print, printJson, write } from "../output/terminal.js";

export interface StudyOptions extends PolicyOptions {
  readonly json?: boolean;
  readonly input?: string;
  readonly of?: string[];
  readonly lang?: string;
}

interface OddsOptions extends StudyOptions {
  readonly maximise?: string;
  readonly minimise?: string;
  readonly budget?: number;
  readonly csv?: boolean;
  readonly out?: string;
}

const MOST_CHOICES_SHOWN = 30;

export function policyHint({ message }: Pick<RuleError, "message">, more = ""): string {
  return message.startsWith("The rule asks")
    ? "Answer it by name, as in --answers distance=10cm."
    : `Say how with --answers, or with --choose first, last or random.${more}`;
}

function hintFor(error: RuleError): string | undefined {
  if (error.code === "missing-input")
    return policyHint(error, " For the best choice, use --maximise or --minimise.");
  return error.code === "over-budget"
    ? 'For an estimate, use "grognard simulate" with the same arguments. To try harder, raise --budget.'
    : undefined;
}

export function oddsOrFail(study: Study, given: unknown, options: OddsOptions): Odds<unknown> {
  const { answers, choose, budget, maximise } = options;
  try {
    return oddsOfStudy(study, given, {
      answers,
      choose,
      budget,
      goal: maximise === undefined ? "minimise" : "maximise",
    });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const hint = hintFor(error);
    throw new Failure([{ ...reportOfRuleError(error, study.entry), ...(hint && { hint }) }]);
  }
}

function printBest(
  { best, failures, neverEnds }: Odds<unknown>,
  study: Study,
  words: Wording,
  which: string,
): void {
  const { score } = study;
  if (!best || !score) return;
  const show = (value: Fraction): string =>
    score.type.kind === "boolean" ? percentOf(value) : meanText(value, { ...study, outcomes: [score] });
  print(
    `\n${colours.bold("Best play")} ${harmless(which)}gives ${show(best.score)} for ${harmless(score.text)}${failures.length > 0 || neverEnds !== "0" ? ", counting a ruling that fails or never ends as 0" : ""}.`,
  );
  for (const { player, prompt, given, best: answer, options, scores, finishes } of best.choices.slice(
    0,
    MOST_CHOICES_SHOWN,
  )) {
    const state = Object.entries(given)
      .map(([name, value]) => `${words.name(name)} ${words.value(value)}`)
      .join(", ");
    const each = options
      .map(
        (option, index) =>
          `${words.value(option)} ${show(scores[index] ?? "0")}${finishes[index] === "1" ? "" : " (may fail or not end)"}`,
      )
      .join(", ");
    const asked = [player, words.phrase(prompt), state && `(${state})`].filter(Boolean).join(" ");
    print(
      `  ${harmless(asked)} → ${colours.bold(harmless(words.value(answer)))}  ${colours.dim(harmless(each))}`,
    );
  }
  if (best.choices.length > MOST_CHOICES_SHOWN)
    print(colours.dim(`  and ${best.choices.length - MOST_CHOICES_SHOWN} more, which --json lists.`));
}

function printFailures(cases: readonly Case[], { entry }: Study, words: Wording): void {
  const failures = cases
    .flatMap(({ odds }) => odds.failures)
    .sort((a, b) => toNumber(b.probability) - toNumber(a.probability));
  const lines = failures.map(({ error }) => {
    const { file, line, message } = reportOfRuleError(error, entry, words.phrase(error.phrase));
    return `It can fail${file === undefined ? "" : ` at ${file}:${line}`}: ${message}`;
  });
  for (const line of [...new Set(lines)].slice(0, 5)) print(colours.yellow(harmless(line)));
}

export async function odds(
  file: string,
  name: string,
  assignments: string[],
  options: OddsOptions,
): Promise<number> {
  const { out } = options;
  const format = extname(out ?? "").toLowerCase();
  if (out !== undefined && ![".csv", ".json", ".svg"].includes(format))
    throw new InvalidArgumentError("The file after --out must end in .csv, .json or .svg.");
  const { rules, base } = await loadSubject(file, options);
  const study = prepareStudy(rules, readRules, name, options.of ?? [], options.maximise ?? options.minimise);
  const { program, heading } = study;
  requireLanguage(program, options.lang);
  const words = new Wording(program.schema, options.lang);
  const fields = callFields(heading.parameters, program.schema);
  const { fixed, axes } = findAxes(assignments, fields, program.schema);
  const cases: Case[] = [];
  const vetter = vetterOf(study, options.lang);
  for (const values of combinations(axes)) {
    const given = await gatherArguments(
      [...fixed, ...axes.map((axis, index) => `${axis.name}=${values[index]}`)],
      options.input,
      fields,
      program.schema,
    );
    const call = vetter.vet(given, base);
    if (cases.length === 0) announce([call], options.json ?? options.csv);
    cases.push({ values, odds: oddsOrFail(study, call.given, options) });
  }
  const unused =
    cases[0]?.odds.unusedAnswers.filter((answer) =>
      cases.every((each) => each.odds.unusedAnswers.includes(answer)),
    ) ?? [];
  if (unused.length > 0) warnOfUnused(`Nothing took these answers: ${unused.join(", ")}.`);
  const single = axes.length === 0 ? cases[0]?.odds : undefined;
  const charts = (): ReturnType<typeof sweepCharts> =>
    single ? [barChart(single, study, words)] : sweepCharts(axes, cases, study, words);
  if (out !== undefined) {
    const text =
      format === ".svg"
        ? chartsAsSvg(charts())
        : format === ".csv"
          ? harmless(casesAsCsv(axes, cases, study))
          : `${jsonText(casesAsJson(axes, cases, study), 2)}\n`;
    try {
      replaceFile(out, text);
    } catch (error) {
      throw Failure.of("unwritable", `${out} cannot be written: ${reasonOf(error)}.`);
    }
  }
  if (options.json) printJson(casesAsJson(axes, cases, study));
  else if (options.csv) write(harmless(casesAsCsv(axes, cases, study)));
  else {
    print(charts().map(showChart).join("\n\n"));
    printFailures(cases, study, words);
    for (const { values, odds: each } of cases)
      printBest(
        each,
        study,
        words,
        axes.map(({ name: axis }, index) => `at ${axis}=${values[index]} `).join(""),
      );
    if (heading.returns.kind === "nothing" && study.outcomes.length === 0)
      print(
        colours.dim(
          `${harmless(heading.name)} gives no result. Name what to watch with --of, as in --of unit.figures.`,
        ),
      );
  }
  // A rule that cannot do anything but fail has been given the wrong values.
  return single?.outcomes.length === 0 && single.neverEnds === "0" ? 1 : 0;
}
