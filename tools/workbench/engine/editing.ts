// The language service's answers, as data that can leave a worker.
import {
  LanguageService,
  Source,
  type Completion,
  type Edit,
  type Highlight,
  type Note,
  type Problem,
} from "../../api/edit.js";
import { reviewArmy, rulesOfArmy } from "../../api/armies.js";
import { percentOf, type Chart } from "../../api/odds.js";
import { checkScenario, openScenario } from "../../api/play.js";
import { reportsOf, type Link, type Report, type Texts } from "../../api/project.js";
import { inReadersLanguage } from "../../api/reader.js";
import { isSpreadsheet } from "../../api/text.js";
import { toNumber } from "../../api/values.js";
import { isDataFile, isRuleFile } from "../common/file-kinds.js";
import { armiesAmong, dataNamedBy } from "../common/named-files.js";
import { rulesetNamedIn } from "./loose-files.js";
import { PageProject } from "./workspace.js";

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface Mark {
  readonly from: number;
  readonly to: number;
  readonly severity: Report["severity"];
  readonly message: string;
  readonly fixes: readonly { readonly title: string; readonly changes: readonly Change[] }[];
}

export interface Examples {
  readonly total: number;
  readonly failures: readonly Report[];
  /** Those in the open file. */
  readonly marks: readonly Mark[];
}

const MOST_PROBLEMS = 100;

let current: Texts = {};
const service = new LanguageService({
  read: (path) => new PageProject(current).read(path),
  around: () => Object.keys(current).filter(isRuleFile),
});

function serviceOn(files: Texts): LanguageService {
  current = files;
  return service;
}

const changeOf = ({ span, text }: Edit): Change => ({ from: span.start, to: span.end, insert: text });

function marksIn(path: string, problems: readonly Problem[]): Mark[] {
  return problems
    .filter(({ span }) => span.source.path === path)
    .slice(0, MOST_PROBLEMS)
    .map(({ span, severity, message, hint, fixes }) => ({
      from: span.start,
      to: span.end,
      severity,
      message: hint ? `${message}\n${hint}` : message,
      fixes: fixes().map(({ title, edits }) => ({ title, changes: edits.map(changeOf) })),
    }));
}

function listed(problems: readonly Problem[]): Report[] {
  return problems
    .slice(0, MOST_PROBLEMS)
    .map(({ span: { source, start }, severity, code, message, hint, cell }) => ({
      severity,
      code,
      message,
      ...(hint && { hint }),
      ...(cell && { cell }),
      file: source.path,
      ...source.position(start),
    }));
}

/** An army that names no ruleset is checked by the scenarios that field it. */
function checkData(files: Texts, path: string, language?: string): readonly Report[] {
  const project = new PageProject(files);
  const text = project.read(path);
  if (!armiesAmong({ ...files, [path]: text }).includes(path))
    return checkScenario(openScenario(project, path, text), "warning");
  const fielding = Object.keys(files).filter((each) =>
    dataNamedBy({ [each]: files[each] ?? "" }).includes(path),
  );
  const [scenario] = rulesetNamedIn(text) === undefined ? fielding : [];
  return scenario === undefined
    ? reviewArmy({ rules: rulesOfArmy(project, path, text), file: path, text, language }).reports
    : checkScenario(openScenario(project, scenario, project.read(scenario)), "warning");
}

function scenarioProblems(files: Texts, path: string, language?: string): readonly Report[] {
  try {
    return checkData(files, path, language);
  } catch (error) {
    const reports = reportsOf(error);
    if (!reports) throw error;
    // A ruleset that is not there is the scenario's fault.
    const line = files[path]?.split("\n").findIndex((text) => /ruleset"?\s*:/.test(text)) ?? 0;
    return reports.map((report) =>
      report.code === "unreadable-file" && !Object.hasOwn(files, report.file ?? "")
        ? { ...report, file: path, line: line + 1, column: 1 }
        : report,
    );
  }
}

export function inspect(
  files: Texts,
  path: string,
  language?: string,
): { highlights: Highlight[]; marks: Mark[]; problems: readonly Report[] } {
  if (isRuleFile(path)) {
    const problems = serviceOn(files).problems(path);
    return {
      highlights: service.highlights(path),
      marks: marksIn(path, problems),
      problems: listed(problems),
    };
  }
  if (isSpreadsheet(path)) {
    const problems = dataNamedBy(files).includes(path) ? serviceOn(files).problems(path) : [];
    return { highlights: [], marks: marksIn(path, problems), problems: listed(problems) };
  }
  const source = new Source(path, new PageProject(files).read(path));
  const problems = scenarioProblems(files, path, language).map((report) =>
    inReadersLanguage(report, language),
  );
  const marks = problems.flatMap(({ file, line = 1, column = 1, severity, message }) => {
    const start = source.lineStart(line);
    return file === path
      ? [{ from: start + column - 1, to: start + source.lineText(line).length, severity, message, fixes: [] }]
      : [];
  });
  return { highlights: [], marks, problems };
}

/** Those of each main file and scenario. One that is broken may say nothing of the others, so each is checked by itself. */
export function problemsOfAll(files: Texts, mains: readonly string[]): Report[] {
  const scenarios = Object.keys(files).filter(isDataFile);
  return [
    ...mains.flatMap((path) => listed(serviceOn(files).problems(path))),
    ...scenarios.flatMap((path) => scenarioProblems(files, path).filter(({ file = path }) => file === path)),
  ];
}

/** Undefined while the rules have errors, since nothing can run. */
export function examples(files: Texts, path: string): Examples | undefined {
  const total = isRuleFile(path) ? serviceOn(files).exampleCount(path) : undefined;
  if (total === undefined) return undefined;
  const failing = service.failingExamples(path);
  return { total, failures: listed(failing), marks: marksIn(path, failing) };
}

export function complete(
  files: Texts,
  path: string,
  offset: number,
): { from: number; items: readonly Completion[] } {
  const { span, items } = serviceOn(files).completions(path, offset);
  return { from: span.start, items };
}

export function hover(
  files: Texts,
  path: string,
  offset: number,
): (Note & { from: number; to: number; odds?: Chart | undefined }) | undefined {
  const found = serviceOn(files).hover(path, offset);
  if (!found) return undefined;
  const { span, odds, ...note } = found;
  const bars = odds?.outcomes.map(({ value, probability }) => ({
    label: value,
    share: toNumber(probability),
    notes: [percentOf(probability)],
  }));
  return {
    ...note,
    from: span.start,
    to: span.end,
    odds: odds && bars && { kind: "bars", title: odds.text, headers: [""], bars, footer: "" },
  };
}

export function definition(files: Texts, path: string, offset: number): Link | undefined {
  const [span] = serviceOn(files).definitions(path, offset);
  return span && { file: span.source.path, line: span.source.position(span.start).line };
}

export function format(files: Texts, path: string): string {
  return serviceOn(files).format(path)[0]?.text ?? new PageProject(files).read(path);
}
