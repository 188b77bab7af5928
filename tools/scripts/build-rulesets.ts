import { mkdirSync, writeFileSync } from "node:fs";
import { loadProgram } from "../cli/input/load.js";
import { bundledRulesets } from "../files/bundled.js";
import { packedRules } from "../api/games/carried-rules.js";
import { singleModule } from "../plugin/single-module.js";

/** Each bundled ruleset, compiled, as the package exports it. */
export async function buildRulesets(): Promise<void> {
  mkdirSync("dist/rules", { recursive: true });
  for (const name of bundledRulesets()) {
    const rules = loadProgram(name);
    const { code, types } = await singleModule(rules.program, packedRules(rules));
    writeFileSync(`dist/rules/${name}.js`, code);
    writeFileSync(`dist/rules/${name}.d.ts`, types);
  }
}
