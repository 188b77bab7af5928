// Exact odds, as charts.
import { said } from "../../api/text.js";
import {
  chartsOf,
  combinations,
  comparisonChart,
  sweepOf,
  sweptValues,
  type Axis,
  type Chart,
  type Sweep,
} from "../../api/odds.js";
import {
  Failure,
  reporting,
  reportOfRuleError,
  splitOutcomes,
  withValue,
  type Report,
} from "../../api/project.js";
import { prepareStudy, type Remarks, type Study } from "../../api/rule.js";
import type { Choice, Label, Measurement, Schema } from "../../api/values.js";
import { pathWords, startingValue } from "./form-values.js";
import { load, type Workspace } from "./workspace.js";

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

function axesOf({ axes }: Enquiry, study: Study): Axis[] {
  const swept = axes.map(({ path, range }) => ({
    name: path,
    values: sweptValues(study, path, range) ?? [range],
  }));
  if (combinations(swept).length <= MOST_CASES) return swept;
  throw Failure.saying("limit", said`A heat map may have up to ${MOST_CASES} cells.`);
}

export function charts(workspace: Workspace, enquiry: Enquiry, language: string): Charts {
  const suppositions = new Map<string, Supposition>();
  let remarks: Remarks | undefined;
  const examine = (rules: Workspace): Sweep => {
    const outcomes = enquiry.watch.trim() === "" ? [] : splitOutcomes(enquiry.watch);
    const study = prepareStudy(load(rules), enquiry.rule, { outcomes, language });
    const answers = (question: Choice | Measurement): Label => {
      const key = JSON.stringify([question.prompt, question.options]);
      const answer = Object.hasOwn(enquiry.answers, key)
        ? (enquiry.answers[key] as Label)
        : firstAnswer(question, study.program.schema);
      if (suppositions.size < MOST_SUPPOSITIONS) suppositions.set(key, { key, question, answer });
      return answer;
    };
    const axes = axesOf(enquiry, study);
    const givenFor = (values: readonly string[]): unknown =>
      axes.reduce(
        (sofar, { name }, index) => withValue(sofar, name.split("."), values[index]),
        enquiry.given,
      );
    const onVetted = ({ seating, warnings }: Remarks): void => void (remarks ??= { seating, warnings });
    const sweep = reporting(study, study.words, () => sweepOf(study, axes, givenFor, { answers, onVetted }));
    return { ...sweep, axes: axes.map((axis) => ({ ...axis, name: pathWords(axis.name, study.words) })) };
  };
  const after = examine(workspace);
  const before = enquiry.before && examine(enquiry.before);
  const failures = after.cases.flatMap(({ odds }) =>
    odds.failures.map(({ error }) => reportOfRuleError(error, after.study, after.study.words)),
  );
  const shared = {
    ...(remarks as Remarks),
    suppositions: [...suppositions.values()],
    failures: [...new Map(failures.map((report) => [report.message, report])).values()].slice(
      0,
      MOST_FAILURES,
    ),
  };
  if (!before) return { ...shared, charts: chartsOf(after) };
  if (after.axes.length === 0) return { ...shared, charts: [comparisonChart([before, after])] };
  return { ...shared, charts: chartsOf(after, before), before: chartsOf(before, after) };
}
