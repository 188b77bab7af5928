import { existsSync, watch, type FSWatcher } from "node:fs";
import { dirname, join } from "node:path";
import { locateRules } from "../../files/bundled.js";
import { reasonOf } from "../../files/text.js";
import { writeModule } from "../../files/write-module.js";
import { checkFile } from "../load.js";
import { showReport } from "../reports.js";
import { colours, harmless, print, printError } from "../terminal.js";
import { tally } from "./check.js";

/** Editors save in several steps. */
const SETTLE_MS = 60;

async function buildOnce(file: string, out: string): Promise<{ built: boolean; files: readonly string[] }> {
  const { program, diagnostics, files } = checkFile(file);
  for (const diagnostic of diagnostics) printError(`${showReport(diagnostic)}\n`);
  if (!program) {
    printError(`${tally(diagnostics)}. Nothing was written.`);
    return { built: false, files };
  }
  // ts-morph and prettier are slow to load, so they wait for this.
  const module = await (await import("../../../compiler/emit/module.js")).emitModule(program);
  try {
    writeModule(out, module);
  } catch (error) {
    printError(
      showReport({
        severity: "error",
        code: "unwritable",
        message: `The module cannot be written to ${out}: ${reasonOf(error)}.`,
      }),
    );
    return { built: false, files };
  }
  print(`${colours.green("✓")} ${harmless(program.title)} → ${harmless(join(out, "index.ts"))}`);
  return { built: true, files };
}

/** Folders are watched and not files, since an editor replaces a file when it saves, and a missing one may appear. */
async function keepBuilding(file: string, out: string): Promise<never> {
  const watchers = new Map<string, FSWatcher>();
  let changed = (): void => {};
  const follow = (paths: readonly string[]): void => {
    for (const folder of paths.map(dirname).filter((path) => !watchers.has(path) && existsSync(path))) {
      if (watchers.has(folder)) continue;
      const watcher = watch(folder, (_, name) => !name?.match(/\.(ts|tmp)$/) && changed());
      watchers.set(
        folder,
        watcher.on("error", () => watchers.delete(folder)),
      );
    }
  };
  follow([locateRules(file), "."].slice(0, existsSync(dirname(locateRules(file))) ? 1 : 2));
  for (;;) {
    const change = new Promise<void>((resolve) => (changed = resolve));
    follow((await buildOnce(file, out)).files);
    print(colours.dim("Watching for changes. Press Ctrl+C to stop."));
    await change;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  }
}

export async function build(file: string, options: { out: string; watch?: boolean }): Promise<number> {
  if (options.watch) return keepBuilding(file, options.out);
  return (await buildOnce(file, options.out)).built ? 0 : 1;
}
