import { checkRules, type Checked } from "../../compiler/compile.js";
import { bundledRulesets, locateRules, readRules } from "../files/bundled.js";
import { requirePlayable, requireSound, type Loaded } from "../input/rules.js";

export function checkFile(given: string): Checked {
  const checked = checkRules(locateRules(given), readRules);
  if (checked.files.length > 0 || /[./\\]/.test(given)) return checked;
  const hint = `The bundled rulesets are ${bundledRulesets().join(", ")}.`;
  return { ...checked, diagnostics: checked.diagnostics.map((diagnostic) => ({ ...diagnostic, hint })) };
}

/** For a command that needs a sound program. Warnings are left to `check` and `build`. */
export function loadProgram(given: string): Loaded {
  return requireSound(checkFile(given));
}

export function loadPlayableRules(given: string): Loaded {
  return requirePlayable(loadProgram(given));
}
