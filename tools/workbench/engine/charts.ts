// Odds, as charts.
import { catalogueStock } from "../../api/forms.js";
import {
  appliedNote,
  chartsOf,
  sweepAsCsv,
  comparisonCharts,
  estimateNote,
  estimator,
  sweepOf,
  sweptValues,
  type Axis,
  type Chart,
  type Progress,
  type Sweep,
} from "../../api/odds.js";
import {
  reporting,
  reportOfRuleError,
  reportsOf,
  splitOutcomes,
  typeAt,
  type Report,
} from "../../api/project.js";
import { prepareStudy, type Remarks, type Study } from "../../api/rule.js";
import {
  isList,
  named,
  withMainUnit,
  type Choice,
  type Json,
  type Label,
  type Measurement,
  type Schema,
} from "../../api/values.js";
import { withSwept } from "./form-sides.js";
import { pathWords, startingValue } from "./form-values.js";
import { formFor, givenBy, stockKey } from "./form.js";
import { answersInTheOpen } from "./offerings.js";
import { contents, type Filled } from "./rulings.js";
import { load, type Workspace } from "./workspace.js";

export interface Enquiry extends Filled {
  /** Expressions with commas between them. Empty for the rule's result. */
  readonly watch: string;
  readonly axes: readonly { readonly path: string; readonly range: string }[];
  /** By the key of each supposition. */
  readonly answers: Readonly<Record<string, Label>>;
  readonly before: Workspace | undefined;
  /** Whether to simulate what is over the budget. */
  readonly mayEstimate?: boolean;
}

/** A choice or a measurement that the odds depend on, and the answer that they were worked out for. */
export interface Supposition {
  readonly key: string;
  readonly question: Choice | Measurement;
  readonly answer: Label;
  /** Whether the user has yet to give it. */
  readonly isGuess: boolean;
}

export interface Charts extends Partial<Remarks> {
  readonly charts: readonly Chart[];
  /** For a sweep that is compared, the same charts under the other rules. */
  readonly before?: readonly Chart[];
  /** Under the rules in force. */
  readonly csv?: string;
  /** Names the special rules that came into them. */
  readonly applied?: string | undefined;
  /** Says how any estimates were made. */
  readonly estimated?: string | undefined;
  readonly suppositions: readonly Supposition[];
  readonly failures: readonly Report[];
  /** Why there are no charts. The suppositions so far still come, since one of them may be at fault. */
  readonly problems: readonly Report[];
}

const MOST_CASES = 1_000;
const MOST_FAILURES = 5;
/** Always the same, so that an estimate moves only when the rules or the values do. */
const SEED = 1;

/** `inTheOpen` is what a bare table would answer, where that is known. Its lengths and units are those of no form. */
function guessFor(question: Choice | Measurement, inTheOpen: Json | undefined, schema: Schema): Label {
  if (question.kind === "choice") return question.options[0] ?? null;
  const { type, options } = question;
  if (type.kind === "list") return options && !(isList(inTheOpen) && inTheOpen.length === 0) ? "all" : "none";
  if (inTheOpen === null) return null;
  if (options) return options[0] ?? null;
  const isKnown = inTheOpen !== undefined && ["boolean", "integer", "member"].includes(type.kind);
  return (isKnown ? inTheOpen : startingValue(type, schema)) as Label;
}

/** As everywhere in a form, a bare number for a length is in the ruleset's unit. */
function axisOf({ path, range }: Enquiry["axes"][number], study: Study): Axis {
  const { schema } = study.program;
  const type = typeAt(path.split("."), study.fields, schema) ?? { kind: "unknown" };
  const measured = (text: string): string =>
    withMainUnit(text, type.kind === "optional" ? type.of : type, schema);
  const whole = range.trim().replace(/(?<=\p{N}\s*\.\.)[^:]+/u, measured);
  return { name: path, values: (sweptValues(study, path, whole) ?? [whole]).map(measured) };
}

export type OnProgress = (progress: Progress) => void;

type Supposed = Map<string, Supposition>;

function examine(
  workspace: Workspace,
  enquiry: Enquiry,
  language: string,
  supposed: Supposed,
  onProgress: OnProgress | undefined,
  ruleset?: string,
): Sweep & Partial<Remarks> {
  const rules = load(workspace);
  const outcomes = enquiry.watch.trim() === "" ? [] : splitOutcomes(enquiry.watch);
  const study = prepareStudy(rules, enquiry.rule, { outcomes, language });
  const answers = (question: Choice | Measurement): Label => {
    const key = JSON.stringify([question.prompt, question.options]);
    const isGuess = !Object.hasOwn(enquiry.answers, key) || enquiry.answers[key] === "";
    const inTheOpen = question.kind === "choice" ? undefined : answersInTheOpen(rules).get(question.question);
    const answer = isGuess
      ? guessFor(question, inTheOpen, study.program.schema)
      : (enquiry.answers[key] as Label);
    // The rules that are compared go by the same answers.
    if (!supposed.has(key)) supposed.set(key, { key, question, answer, isGuess });
    return (supposed.get(key) as Supposition).answer;
  };
  const axes = enquiry.axes.map((axis) => axisOf(axis, study));
  // An entry goes under what has been entered for its record.
  const placeOf = ({ name }: Axis, path = name.split(".")): string[] =>
    typeAt(path, study.fields, study.program.schema)?.kind === "record" ? [...path, "is"] : path;
  const swept = (form: Json, values: readonly string[]): Json =>
    axes.reduce((sofar, axis, index) => withSwept(sofar, placeOf(axis), values[index] ?? ""), form);
  const chosen = swept(enquiry.entered ?? {}, []);
  let remarks: Remarks | undefined;
  const onVetted = ({ seating, warnings }: Remarks): void => void (remarks = { seating, warnings });
  const sweep = reporting(study, study.words, () =>
    sweepOf(study, axes, (values) => swept(enquiry.given, values), {
      answers,
      chosen,
      onVetted,
      onProgress,
      ruleset,
      estimator: enquiry.mayEstimate ? estimator({ seed: SEED }) : undefined,
      mostCases: MOST_CASES,
    }),
  );
  return {
    ...sweep,
    ...remarks,
    axes: axes.map((axis) => ({ ...axis, name: pathWords(axis.name, study.words) })),
  };
}

/** The form was filled from the entries of the rules in force, and `rival` may have other figures for them. */
function withEntriesOf(rival: Workspace, inForce: Workspace, enquiry: Enquiry): Enquiry {
  const [theirs = [], ours] = [rival, inForce].map((each) => catalogueStock(load(each).program.schema));
  if (JSON.stringify(theirs) === JSON.stringify(ours)) return enquiry;
  const { stock = [], rules, ...offerings } = contents(inForce);
  const byKey = new Map(theirs.map((entry) => [stockKey(entry), entry]));
  const form = formFor(named(rules, enquiry.rule).fields, enquiry.entered, {
    ...offerings,
    stock: stock.map((each) => byKey.get(stockKey(each)) ?? each),
    varied: enquiry.axes.map(({ path }) => path),
  });
  return { ...enquiry, given: givenBy(form, offerings.schema) };
}

function chartsFor(after: Sweep, before: Sweep | undefined): Pick<Charts, "charts" | "before"> {
  if (!before) return { charts: chartsOf(after) };
  if (after.axes.length === 0) return { charts: comparisonCharts([before, after]) };
  return { charts: chartsOf(after, before), before: chartsOf(before, after) };
}

export function charts(
  workspace: Workspace,
  enquiry: Enquiry,
  language: string,
  onProgress?: OnProgress,
): Charts {
  const supposed: Supposed = new Map();
  try {
    const after = examine(workspace, enquiry, language, supposed, onProgress);
    const before =
      enquiry.before &&
      examine(
        enquiry.before,
        withEntriesOf(enquiry.before, workspace, enquiry),
        language,
        supposed,
        onProgress,
        enquiry.before.entry,
      );
    const { study, cases, seating, warnings = [] } = after;
    const sweeps = before ? [before, after] : [after];
    const failures = cases.flatMap(({ odds }) =>
      odds.failures.map(({ error }) => reportOfRuleError(error, study, study.words)),
    );
    return {
      ...chartsFor(after, before),
      csv: sweepAsCsv(after),
      applied: appliedNote(...sweeps),
      estimated: estimateNote(...sweeps),
      seating,
      warnings: [...warnings, ...after.notEnforced],
      suppositions: [...supposed.values()],
      failures: [...new Map(failures.map((report) => [report.message, report])).values()].slice(
        0,
        MOST_FAILURES,
      ),
      problems: [],
    };
  } catch (error) {
    const problems = reportsOf(error);
    if (!problems) throw error;
    return { charts: [], suppositions: [...supposed.values()], failures: [], problems };
  }
}
