// Exact odds, as charts.
import {
  callFields,
  type Choice,
  type Label,
  type Measurement,
  type Schema,
} from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import type { Remarks } from "../../api/calls/vet.js";
import { Failure, type Report } from "../../api/input/failure.js";
import { typeAt, withValue } from "../../api/input/paths.js";
import { comparisonChart, type Studied } from "../../api/studies/comparison.js";
import { oddsOfStudy } from "../../api/studies/study-odds.js";
import { prepareStudy, splitOutcomes, vetterOf, type Study } from "../../api/calls/study.js";
import { combinations, sweptValues, type Axis } from "../../api/studies/sweeps.js";
import { barChart, sweepCharts, type Case, type Chart } from "../../api/studies/tabulate.js";
import { pathWords, startingValue } from "./form-values.js";
import { load, readerOf, reporting, reportOf, type Workspace } from "./workspace.js";

export interface Enquiry {
  readonly rule: string;
  readonly given: unknown;
  /** Expressions with commas between them. Empty for the rule's result. */
  readonly watch: string;
  readonly axes: readonly { readonly path: string; readonly range: string }[];
  /** By the key of each supposition. */
  readonly answers: Readonly<Record<string, Label>>;
  readonly before: Workspace | undefined;
}

/** A choice or a measurement that the odds depend on, and the answer that they were worked out for. */
export interface Supposition {
  readonly key: string;
  readonly question: Choice | Measurement;
  readonly answer: Label;
}

export interface Charts extends Remarks {
  readonly charts: readonly Chart[];
  /** For a sweep that is compared, the same charts under the other rules. */
  readonly before?: readonly Chart[];
  readonly suppositions: readonly Supposition[];
  readonly failures: readonly Report[];
}

const MOST_SUPPOSITIONS = 30;
const MOST_CASES = 1_000;
const MOST_FAILURES = 5;

function firstAnswer(question: Choice | Measurement, schema: Schema): Label {
  if (question.kind === "choice") return question.options[0] ?? null;
  if (question.options) return question.type.kind === "list" ? "all" : (question.options[0] ?? null);
  return question.type.kind === "list" ? "none" : (startingValue(question.type, schema) as Label);
}

function axesOf({ axes }: Enquiry, { heading, program: { schema } }: Study): Axis[] {
  const swept = axes.map(({ path, range }) => {
    const type = typeAt(path.split("."), callFields(heading.parameters, schema), schema);
    return { name: path, values: (type && sweptValues(range, type, schema, path)) ?? [range] };
  });
  if (combinations(swept).length <= MOST_CASES) return swept;
  throw Failure.of("limit", `A heat map may have up to ${MOST_CASES} cells.`);
}

export function charts(workspace: Workspace, enquiry: Enquiry, language: string): Charts {
  const suppositions = new Map<string, Supposition>();
  let remarks: Remarks | undefined;
  const examine = (rules: Workspace): { study: Study; words: Wording; axes: Axis[]; cases: Case[] } => {
    const outcomes = enquiry.watch.trim() === "" ? [] : splitOutcomes(enquiry.watch);
    const study = prepareStudy(load(rules), readerOf(rules.files), enquiry.rule, outcomes);
    const words = new Wording(study.program.schema, language);
    const answers = (question: Choice | Measurement): Label => {
      const key = JSON.stringify([question.prompt, question.options]);
      const answer = Object.hasOwn(enquiry.answers, key)
        ? (enquiry.answers[key] as Label)
        : firstAnswer(question, study.program.schema);
      if (suppositions.size < MOST_SUPPOSITIONS) suppositions.set(key, { key, question, answer });
      return answer;
    };
    const axes = axesOf(enquiry, study);
    const vetter = vetterOf(study, language);
    const cases = combinations(axes).map((values) => {
      const given = axes.reduce(
        (sofar, { name }, index) => withValue(sofar, name.split("."), values[index]),
        enquiry.given,
      );
      const { seating, warnings } = vetter.vet(given);
      remarks ??= { seating, warnings };
      return { values, odds: reporting(rules.entry, words, () => oddsOfStudy(study, given, { answers })) };
    });
    return { study, words, axes, cases };
  };
  const after = examine(workspace);
  const before = enquiry.before && examine(enquiry.before);
  const failures = after.cases.flatMap(({ odds }) =>
    odds.failures.map(({ error }) => reportOf(error, workspace.entry, after.words)),
  );
  const shared = {
    ...(remarks as Remarks),
    suppositions: [...suppositions.values()],
    failures: [...new Map(failures.map((report) => [report.message, report])).values()].slice(
      0,
      MOST_FAILURES,
    ),
  };
  if (after.axes.length > 0) {
    const swept = ({ axes, cases, study, words }: typeof after): Chart[] =>
      sweepCharts(
        axes.map((axis) => ({ ...axis, name: pathWords(axis.name, words) })),
        cases,
        study,
        words,
        [...after.cases, ...(before?.cases ?? [])],
      );
    return { ...shared, charts: swept(after), ...(before && { before: swept(before) }) };
  }
  const studied = (side: typeof after): Studied => ({ ...side, odds: (side.cases[0] as Case).odds });
  const { odds, study, words } = studied(after);
  return {
    ...shared,
    charts: [before ? comparisonChart([studied(before), studied(after)]) : barChart(odds, study, words)],
  };
}
