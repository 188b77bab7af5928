import { problemAt } from "../../api/values.js";
import { harmless, said } from "../../api/text.js";
import { sweptValues, type Axis } from "../../api/odds.js";
import { InputError, typeAt, type Loaded } from "../../api/project.js";
import { contentsOf, likelyChanges, prepareStudy, type Study } from "../../api/rule.js";
import { forReader } from "../output/language.js";
import { colours, print, printError } from "../output/terminal.js";
import { splitAssignment } from "./values.js";

/** Tells the assignments that give several values from those that give one. */
export function findAxes(
  assignments: readonly string[],
  study: Study,
  base: object,
): { fixed: string[]; axes: Axis[] } {
  const fixed: string[] = [];
  const axes: Axis[] = [];
  for (const assignment of assignments) {
    const [path, text] = splitAssignment(assignment);
    const values = sweptValues(study, path.join("."), text, base);
    if (values) axes.push({ name: path.join("."), values });
    else fixed.push(assignment);
  }
  const [, , third] = axes;
  if (third)
    throw new InputError([
      problemAt(third.name, said`is a third value to vary, and a table has room for two`),
    ]);
  return { fixed, axes };
}

export function caseAssignments(
  fixed: readonly string[],
  axes: readonly Axis[],
  values: readonly string[],
): string[] {
  return [...fixed, ...axes.map((axis, index) => `${axis.name}=${values[index]}`)];
}

/** A chart of entries under a rule with no result would be blank, so it watches what the rule is likeliest to change, and says so. */
export function sweptStudy(
  study: Study,
  rules: Loaded,
  axes: readonly Axis[],
  isForProgram: boolean | undefined,
): Study {
  const { heading, outcomes, fields, program, score, words } = study;
  const isOverEntries = axes.some(
    ({ name }) => typeAt(name.split("."), fields, program.schema)?.kind === "record",
  );
  if (!isOverEntries || outcomes.length > 0 || heading.returns.kind !== "nothing") return study;
  const changing = contentsOf(rules).rules.find(({ name }) => name === heading.name)?.changing ?? [];
  const [likeliest] = likelyChanges(heading.parameters, changing, program.schema);
  if (likeliest === undefined) return study;
  const remark = said`${heading.name} gives no result, so this watches ${`"${likeliest}"`}. --of names something else.`;
  (isForProgram ? printError : print)(colours.dim(harmless(forReader(remark))));
  return prepareStudy(rules, heading.name, {
    outcomes: [likeliest],
    score: score?.text,
    language: words.language,
  });
}
