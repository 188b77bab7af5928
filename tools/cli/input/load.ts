import { checkRules, type Checked } from "../../../compiler/compile.js";
import { bundledRulesets, isScenarioPath, locateRules, readRules } from "../../files/bundled.js";
import { Failure } from "../../api/input/failure.js";
import { requirePlayable, requireSound, type Loaded } from "../../api/input/rules.js";
import { showReport } from "../output/reports.js";
import { printError } from "../output/terminal.js";

/** The main file of the ruleset that was given. */
export function rulesFile(given: string): string {
  if (!isScenarioPath(given)) return locateRules(given);
  throw Failure.of(
    "bad-input",
    `${given} is a scenario, and this takes a ruleset.`,
    'Give what its "ruleset" line names.',
  );
}

export function checkFile(given: string, read = readRules): Checked {
  const checked = checkRules(rulesFile(given), read);
  if (checked.files.length > 0 || /[./\\]/.test(given)) return checked;
  const hint = `The bundled rulesets are ${bundledRulesets().join(", ")}.`;
  return { ...checked, diagnostics: checked.diagnostics.map((diagnostic) => ({ ...diagnostic, hint })) };
}

/** These say nothing of what the rules do, and are left to `check` and `build`. */
const MERE_UNTIDINESS = ["unused", "unknown-word"];

/** For a command that needs a sound program. */
export function loadProgram(given: string): Loaded {
  const loaded = requireSound(checkFile(given));
  for (const warning of loaded.diagnostics)
    if (!MERE_UNTIDINESS.includes(warning.code)) printError(`${showReport(warning)}\n`);
  return loaded;
}

export function loadPlayableRules(given: string): Loaded {
  return requirePlayable(loadProgram(given));
}
