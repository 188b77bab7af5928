import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { readInputText, splitAssignment } from "../cli/arguments.js";
import { loadProgram } from "../cli/load.js";
import { bundledRulesets, locateScenario } from "../files/bundled.js";
import { readScenario, type Scenario } from "./scenario.js";

export interface ScenarioOptions {
  /** Stands in for the ruleset that the scenario names. */
  readonly rules?: string;
  /** Each as name=value. */
  readonly option?: readonly string[];
}

export interface ScenarioFile extends Scenario {
  /** How a file in the working folder would name the ruleset. */
  readonly ruleset: string;
}

/** A bundled ruleset keeps its name. Any other is found from the file that names it. */
export function rulesetFrom(file: string, written: string): string {
  const path = resolve(dirname(file), written);
  return !existsSync(path) && bundledRulesets().includes(written) ? written : relative(".", path) || ".";
}

export function loadScenario(given: string, { rules, option = [] }: ScenarioOptions = {}): ScenarioFile {
  const file = locateScenario(given);
  let ruleset = "";
  const scenario = readScenario(
    readInputText(file),
    file,
    (written) => loadProgram((ruleset = rules ?? rulesetFrom(file, written))),
    option.map(splitAssignment).map(([path, text]) => [path.join("."), text]),
  );
  return { ...scenario, ruleset };
}
