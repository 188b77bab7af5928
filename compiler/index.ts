import type { Program } from "../runtime/program/program.js";

export { checkRules, type Checked } from "./compile.js";
export type { Diagnostic } from "./diagnostics/reporter.js";
export type { ReadFile } from "./load.js";
export type { Program };

/** The TypeScript files of a program's module, by name. ts-morph and prettier are slow to load, so they wait for this. */
export async function emitModule(program: Program): Promise<Map<string, string>> {
  return (await import("./emit/module.js")).emitModule(program);
}
