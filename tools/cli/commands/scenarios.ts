import { scenarioSchema } from "../../../runtime/values/json-schema.js";
import { loadPlayableRules, loadScenario } from "../../play/scenario.js";
import { colours, harmless, print, printJson } from "../terminal.js";

export async function checkScenario(file: string, { json }: { json?: boolean }): Promise<number> {
  const { title, rules } = await loadScenario(file);
  if (json) printJson({ diagnostics: [] });
  else print(`${colours.green("✓")} ${harmless(`${title}: a sound scenario for ${rules.program.title}`)}`);
  return 0;
}

export function schema(file: string): number {
  const { program } = loadPlayableRules(file);
  printJson(scenarioSchema(program.title, program.schema));
  return 0;
}
