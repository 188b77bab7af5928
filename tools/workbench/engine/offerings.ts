// What a ruleset has to offer its forms: its own units, and the answers that change nothing.
import { OpenTable, stockUnits, type StockUnit } from "../../api/forms.js";
import { openScenario } from "../../api/play.js";
import { reportsOf, type Loaded } from "../../api/project.js";
import { contentsOf } from "../../api/rule.js";
import type { Json, Program } from "../../api/values.js";
import { formFor, givenBy } from "./form.js";
import { PageProject, type Workspace } from "./workspace.js";

type Answers = ReadonlyMap<string, Json | undefined>;

const answered = new WeakMap<Program, Answers>();

/** What each of the ruleset's questions comes to in the open, by its name. */
export function answersInTheOpen(rules: Loaded): Answers {
  const { program } = rules;
  if (!answered.has(program)) {
    const [table, { schema, rules: all }] = [new OpenTable(program), contentsOf(rules)];
    const answers = all
      .filter(({ role }) => role === "question")
      .map(
        (rule) =>
          [
            rule.name,
            table.answer(rule, givenBy(formFor(rule.fields, undefined, { schema }), schema)),
          ] as const,
      );
    answered.set(program, new Map(answers));
  }
  return answered.get(program) as Answers;
}

/** For each kind, what a question gives in the open, or else the default of a field. */
export function neutralMembers(rules: Loaded): Record<string, string> {
  const { schema, rules: all } = rules.program;
  const answers = answersInTheOpen(rules);
  const typed = [
    ...all.map(({ heading }) => [heading.returns, answers.get(heading.name)] as const),
    ...schema.records.flatMap(({ fields }) => fields.map((field) => [field.type, field.default] as const)),
  ];
  return Object.fromEntries(
    typed
      .toReversed()
      .flatMap(([type, value]) =>
        type.kind === "member" && typeof value === "string" ? [[type.name, value]] : [],
      ),
  );
}

/** A scenario that does not open offers nothing. The editor says what is wrong with it. */
export function stockOf({ files, entry }: Workspace, rules: Loaded): StockUnit[] {
  const project = new PageProject(files);
  return project.scenariosBeside(rules.bases).flatMap((path) => {
    try {
      return stockUnits(openScenario(project, path, project.read(path), { ruleset: entry }));
    } catch (error) {
      if (reportsOf(error)) return [];
      throw error;
    }
  });
}
