import { mkdirSync, writeFileSync } from "node:fs";
import { loadProgram } from "../cli/load.js";
import { bundledRulesets } from "../files/bundled.js";
import { singleModule } from "../plugin/single-module.js";

/** Each bundled ruleset, compiled, as the package exports it. */
export async function buildRulesets(): Promise<void> {
  mkdirSync("dist/rules", { recursive: true });
  for (const name of bundledRulesets()) {
    const { code, types } = await singleModule(loadProgram(name).program);
    writeFileSync(`dist/rules/${name}.js`, code);
    writeFileSync(`dist/rules/${name}.d.ts`, types);
  }
}
