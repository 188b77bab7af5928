import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { emitFiles } from "../../../compiler/emit/module.js";
import { Names, type FileName } from "../../../compiler/emit/names.js";
import type { Program } from "../../../runtime/core/index.js";
import { packageRoot } from "../../files/bundled.js";
import type { Exported } from "../../api/simulation/batch.js";

/** A file of the command's own bundle, which shares its runtime with the workers. */
export function bundled(name: string): string {
  return pathToFileURL(join(packageRoot(), "dist/cli", name)).href;
}

export interface LoadableModule {
  readonly urlOf: (file: FileName) => string;
  readonly exported: (rule: string) => Exported;
}

/** Compiles a program's plain rules, and the files in `more`, to JavaScript in a folder that lasts as long as `use` runs. */
export async function withLoadableModule<Result>(
  program: Program,
  more: readonly FileName[],
  use: (module: LoadableModule) => Promise<Result>,
): Promise<Result> {
  const files = emitFiles(program, ["types", "schema", "tables", "rules", ...more], {
    reportsUse: more.includes("play"),
  });
  const folder = mkdtempSync(join(tmpdir(), "grognard-"));
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupted = (): never => (tidy(), process.exit(130));
  process.once("SIGINT", interrupted);
  try {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    for (const [name, text] of files) {
      const { code } = transformSync(text, { loader: "ts", target: "es2022" });
      writeFileSync(
        join(folder, name.replace(/ts$/, "js")),
        code.replace('from "grognard/compiled"', `from ${JSON.stringify(bundled("compiled.js"))}`),
      );
    }
    const names = new Names(program);
    const isTable = (rule: string): boolean =>
      program.rules.some(({ kind, heading }) => kind === "table" && heading.name === rule);
    const urlOf = (file: FileName): string => pathToFileURL(join(folder, `${file}.js`)).href;
    return await use({
      urlOf,
      exported: (rule) => ({ url: urlOf(isTable(rule) ? "tables" : "rules"), name: names.rule(rule) }),
    });
  } finally {
    process.off("SIGINT", interrupted);
    tidy();
  }
}
