import { mkdirSync, writeFileSync } from "node:fs";
import { packedRules } from "../api/play.js";
import { bundledRulesets } from "../files/bundled.js";
import { DiskProject } from "../files/project.js";
import { singleModule } from "../plugin/single-module.js";

/** Each bundled ruleset, compiled, as the package exports it. */
export async function buildRulesets(): Promise<void> {
  mkdirSync("dist/rules", { recursive: true });
  for (const name of bundledRulesets()) {
    const rules = new DiskProject().load(name);
    const { code, types } = await singleModule(rules.program, packedRules(rules));
    writeFileSync(`dist/rules/${name}.js`, code);
    writeFileSync(`dist/rules/${name}.d.ts`, types);
  }
}
