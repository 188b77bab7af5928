import { said } from "../api/text.js";
import { Failure, Project, type Checked, type ReadFile } from "../api/project.js";
import { bundledRulesets, isScenarioPath, locateRules, readRules, rulesetFrom } from "./bundled.js";
import { readText, whyNot } from "./text.js";

/** The files on the disk, and the bundled rulesets by name. */
export class DiskProject extends Project {
  constructor(readonly read: ReadFile = readRules) {
    super();
  }

  mainFile(ruleset: string): string {
    if (!isScenarioPath(ruleset)) return locateRules(ruleset);
    throw Failure.saying(
      "bad-input",
      said`${ruleset} is a scenario, and this takes a ruleset.`,
      said`Give what its "ruleset" line names.`,
    );
  }

  readonly rulesetFrom = rulesetFrom;

  override check(ruleset: string): Checked {
    const checked = super.check(ruleset);
    if (checked.files.length > 0 || /[./\\]/.test(ruleset)) return checked;
    const hint = `The bundled rulesets are ${bundledRulesets().join(", ")}.`;
    return { ...checked, diagnostics: checked.diagnostics.map((diagnostic) => ({ ...diagnostic, hint })) };
  }
}

/** A file that the user has named. */
export function readInputText(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw Failure.saying("unreadable-file", said`${file} cannot be read: ${whyNot(error)}.`);
  }
}
