import { checkRules, type Checked } from "../../compiler/compile.js";
import { suggest } from "../../compiler/diagnostics/reporter.js";
import { isCallable, type Program, type Rule } from "../../runtime/program/program.js";
import { bundledRulesets, locateRules, readRules } from "../files/bundled.js";
import { Failure } from "./reports.js";

export interface Loaded extends Checked {
  readonly program: Program;
  readonly entry: string;
}

export function checkFile(given: string): Checked {
  const checked = checkRules(locateRules(given), readRules);
  if (checked.files.length > 0 || /[./\\]/.test(given)) return checked;
  const hint = `The bundled rulesets are ${bundledRulesets().join(", ")}.`;
  return { ...checked, diagnostics: checked.diagnostics.map((diagnostic) => ({ ...diagnostic, hint })) };
}

/** For a command that needs a sound program. Warnings are left to `check` and `build`. */
export function loadProgram(given: string): Loaded {
  const checked = checkFile(given);
  const {
    program,
    files: [entry],
    diagnostics,
  } = checked;
  if (!program || entry === undefined) throw new Failure(diagnostics);
  return { ...checked, program, entry };
}

export function findRule({ rules, title }: Program, name: string): Rule {
  const callable = rules.filter(isCallable);
  const rule = callable.find(({ heading }) => heading.name === name.normalize("NFC"));
  if (rule) return rule;
  const near = suggest(
    name,
    callable.map(({ heading }) => heading.name),
  );
  const procedures = callable
    .filter(({ heading }) => heading.role === "procedure")
    .map(({ heading }) => heading.name);
  const hint = near
    ? `Did you mean ${near}?`
    : procedures.length > 0
      ? `Its procedures are ${procedures.join(", ")}.`
      : undefined;
  throw Failure.of("unknown-name", `${title} has no rule called ${name}.`, hint);
}

export function requireLanguage({ schema, title }: Program, language: string | undefined): void {
  const known = [...new Set(["en", "fr", ...schema.words.map((words) => words.language)])];
  if (language === undefined || known.includes(language)) return;
  throw Failure.of(
    "unknown-language",
    `${title} has no words in "${language}".`,
    `Use one of ${known.join(", ")}.`,
  );
}
