import { readFileSync } from "node:fs";
import { reviewArmy, type ArmyReview, type ArmySource } from "../../tools/api/armies.js";
import { Project, reportsOf, resolvePath } from "../../tools/api/project.js";
import { DiskProject } from "../../tools/files/project.js";
import { thrownBy } from "./rules.js";

/** These files, and the bundled rulesets by name. */
export function projectOf(files: Record<string, string>): Project {
  const disk = new DiskProject();
  return new (class extends Project {
    readonly read = (path: string): string => files[path] ?? disk.read(path);
    mainFile = (ruleset: string): string => (ruleset in files ? ruleset : disk.mainFile(ruleset));
    rulesetFrom = (file: string, written: string): string => resolvePath(file, written);
  })();
}

/** The rules that the manual's page on armies shows. */
export const SKIRMISH =
  /```grog title="skirmish.grog"\n([^]*?)```/.exec(readFileSync("docs/armies.md", "utf8"))?.[1] ?? "";

/** Reads armies by one ruleset, which is checked once. */
export function armiesOf(ruleset: string): {
  source: (text: string, language?: string) => ArmySource;
  review: (text: string, language?: string) => ArmyReview;
} {
  const rules = projectOf({ "main.grog": ruleset }).load("main.grog");
  const source = (text: string, language?: string): ArmySource => ({
    rules,
    file: "army.yaml",
    text,
    language,
  });
  return { source, review: (text, language) => reviewArmy(source(text, language)) };
}

/** Each report of a failure, as "file:line message". */
export function refusals(attempt: () => unknown): string[] {
  const error = thrownBy(attempt);
  const reports = reportsOf(error);
  if (!reports) throw error;
  return reports.map(({ file, line, message }) => `${file}:${line} ${message}`);
}
