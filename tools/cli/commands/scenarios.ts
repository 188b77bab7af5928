import { isArmy } from "../../api/armies.js";
import { checkScenario, scenarioSchema } from "../../api/play.js";
import { reportAsJson, requirePlayable } from "../../api/project.js";
import { counted, harmless } from "../../api/text.js";
import { project } from "../input/project.js";
import { loadScenario, type ScenarioOptions } from "../input/scenarios.js";
import { showReport } from "../output/reports.js";
import { colours, print, printJson } from "../output/terminal.js";
import { locateScenario } from "../../files/bundled.js";
import { readInputText } from "../../files/project.js";
import { checkArmyFile } from "./armies.js";

/** Checks a scenario, or an army. */
export function checkDataFile(
  file: string,
  options: ScenarioOptions & { json?: boolean; lang?: string },
): number {
  const text = readInputText(locateScenario(file));
  if (isArmy(text, locateScenario(file))) return checkArmyFile(file, text, options);
  const scenario = loadScenario(file, options, text);
  const { title, rules } = scenario;
  const reports = checkScenario(scenario, "error", options.lang);
  const errors = reports.filter(({ severity }) => severity === "error").length;
  if (options.json) printJson({ diagnostics: reports.map(reportAsJson) });
  else {
    for (const report of reports) print(`${showReport(report)}\n`);
    if (errors > 0) print(counted(errors, "error"));
    else print(`${colours.green("✓")} ${harmless(`${title}: a sound scenario for ${rules.program.title}`)}`);
  }
  return Number(errors > 0);
}

export function schema(file: string): number {
  const { program } = requirePlayable(project.load(file));
  printJson(scenarioSchema(program.title, program.schema));
  return 0;
}
