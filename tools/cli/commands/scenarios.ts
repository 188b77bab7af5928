import { checkScenario, scenarioSchema } from "../../api/play.js";
import { reportAsJson, requirePlayable } from "../../api/project.js";
import { counted, harmless } from "../../api/text.js";
import { project } from "../input/project.js";
import { loadScenario, type ScenarioOptions } from "../input/scenarios.js";
import { showReport } from "../output/reports.js";
import { colours, print, printJson } from "../output/terminal.js";

export function checkScenarioFile(
  file: string,
  options: ScenarioOptions & { json?: boolean; lang?: string },
): number {
  const scenario = loadScenario(file, options);
  const { title, rules } = scenario;
  const breaches = checkScenario(scenario, "error", options.lang);
  if (options.json) printJson({ diagnostics: breaches.map(reportAsJson) });
  else if (breaches.length > 0)
    print(`${breaches.map(showReport).join("\n\n")}\n\n${counted(breaches.length, "error")}`);
  else print(`${colours.green("✓")} ${harmless(`${title}: a sound scenario for ${rules.program.title}`)}`);
  return breaches.length > 0 ? 1 : 0;
}

export function schema(file: string): number {
  const { program } = requirePlayable(project.load(file));
  printJson(scenarioSchema(program.title, program.schema));
  return 0;
}
