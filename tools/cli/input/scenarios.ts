import { openScenario, type OpenScenario } from "../../api/play.js";
import { locateScenario } from "../../files/bundled.js";
import { readInputText } from "../../files/project.js";
import { project } from "./project.js";
import { splitAssignment } from "./values.js";

export interface ScenarioOptions {
  /** Stands in for the ruleset that the scenario names. */
  readonly rules?: string;
  /** Each as name=value. */
  readonly option?: readonly string[];
}

export function overridesOf({ option = [] }: ScenarioOptions): [name: string, value: string][] {
  return option.map(splitAssignment).map(([path, value]) => [path.join("."), value]);
}

/** `text` is the file's, if it has been read already. */
export function loadScenario(given: string, options: ScenarioOptions = {}, text?: string): OpenScenario {
  const file = locateScenario(given);
  return openScenario(project, file, text ?? readInputText(file), {
    ruleset: options.rules,
    overrides: overridesOf(options),
  });
}
