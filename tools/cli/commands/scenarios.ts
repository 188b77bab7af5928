import { counted } from "../../../compiler/diagnostics/entry.js";
import { scenarioSchema } from "../../../runtime/core/index.js";
import { breachReports } from "../../api/games/breaches.js";
import { loadScenario, type ScenarioOptions } from "../input/scenarios.js";
import { tryStarting } from "../../api/games/set-up.js";
import { loadPlayableRules } from "../input/load.js";
import { reportAsJson, showReport } from "../output/reports.js";
import { colours, harmless, print, printJson } from "../output/terminal.js";

export function checkScenario(
  file: string,
  options: ScenarioOptions & { json?: boolean; lang?: string },
): number {
  const scenario = loadScenario(file, options);
  const { title, rules } = scenario;
  const breaches = breachReports(scenario, "error", options.lang);
  // A breach is the likelier cause of a failure to start, and says more.
  if (breaches.length === 0) tryStarting(scenario, options.lang);
  if (options.json) printJson({ diagnostics: breaches.map(reportAsJson) });
  else if (breaches.length > 0)
    print(`${breaches.map(showReport).join("\n\n")}\n\n${counted(breaches.length, "error")}`);
  else print(`${colours.green("✓")} ${harmless(`${title}: a sound scenario for ${rules.program.title}`)}`);
  return breaches.length > 0 ? 1 : 0;
}

export function schema(file: string): number {
  const { program } = loadPlayableRules(file);
  printJson(scenarioSchema(program.title, program.schema));
  return 0;
}
