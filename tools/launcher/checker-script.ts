import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type * as Checker from "../../compiler/compile.js";
import { packageRoot } from "../files/bundled.js";

export const CHECKER_BUNDLE = join(packageRoot(), "dist/cli/checker.js");
export const CHECKER_CACHE = join(packageRoot(), "dist/cli/checker.cache");

/** The checker as one classic script, which unlike a module can start from V8's bytecode. V8 ignores a cache from another version. */
export function loadChecker(cachedData?: Buffer): { checker: typeof Checker; script: Script } {
  const source = `(function () { ${readFileSync(CHECKER_BUNDLE, "utf8")}\nreturn checker; })()`;
  const script = new Script(source, { filename: CHECKER_BUNDLE, cachedData });
  return { checker: script.runInThisContext() as typeof Checker, script };
}
