import { readInputText, splitAssignment } from "./arguments.js";
import { loadProgram } from "./load.js";
import { locateScenario, rulesetFrom } from "../../files/bundled.js";
import { readScenario, type Scenario } from "../../api/games/scenario.js";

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
