import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import type { UrlOf } from "../../api/simulate.js";
import { packageRoot } from "../../files/bundled.js";
import { INTERRUPTED } from "../output/progress.js";

/** A file of the command's own bundle, which shares its runtime with the workers. */
export function bundled(name: string): string {
  return pathToFileURL(join(packageRoot(), "dist/cli", name)).href;
}

/** Writes a module as JavaScript, in a folder that lasts as long as `use` runs. */
export async function withLoadableModule<Result>(
  files: ReadonlyMap<string, string>,
  use: (urlOf: UrlOf) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "grognard-"));
  const tidy = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupted = (): never => (tidy(), process.exit(INTERRUPTED));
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
    return await use((file) => pathToFileURL(join(folder, `${file}.js`)).href);
  } finally {
    process.off("SIGINT", interrupted);
    tidy();
  }
}
