// In the command's bundle this stands in for compiler/compile.ts. The cache saves about a tenth of a check's time.
import { existsSync, readFileSync } from "node:fs";
import type * as Checker from "../../compiler/compile.js";
import { linkDefaults } from "../../runtime/interpreter/index.js";
import { CHECKER_CACHE, loadChecker } from "./checker-script.js";

let loaded: typeof Checker | undefined;

export const checkRules: typeof Checker.checkRules = (...given) => {
  loaded ??= loadChecker(existsSync(CHECKER_CACHE) ? readFileSync(CHECKER_CACHE) : undefined).checker;
  const checked = loaded.checkRules(...given);
  // The checker has its own copy of the runtime, whose errors the command would not know.
  if (checked.program) linkDefaults(checked.program);
  return checked;
};
