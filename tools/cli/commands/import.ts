import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { byReason, importFiles, isImportable, SKIPPED_FILE, type Imported } from "../../api/import.js";
import { Failure, reportAsJson } from "../../api/project.js";
import { counted, harmless } from "../../api/text.js";
import { filesIn } from "../../files/find.js";
import { replaceFiles } from "../../files/replace.js";
import { readBytes, reasonOf } from "../../files/text.js";
import { project } from "../input/project.js";
import { aligned, paragraph } from "../output/paragraphs.js";
import { showReport } from "../output/reports.js";
import { colours, print, printError, printJson } from "../output/terminal.js";

const EXAMPLES_SHOWN = 3;

function filesAt(path: string): { path: string; bytes: Uint8Array }[] {
  try {
    if (!statSync(path).isDirectory()) return [{ path, bytes: readBytes(path) }];
  } catch (error) {
    throw Failure.of("unreadable", `${path} cannot be read: ${reasonOf(error)}.`);
  }
  const inside = filesIn(path).filter(isImportable);
  if (inside.length === 0) throw Failure.of("bad-import", `${path} holds no .gst, .cat or .ros file.`);
  return inside.flatMap(filesAt);
}

function write(files: ReadonlyMap<string, string>, out: string, force: boolean): void {
  const differs = ([path, text]: [string, string]): boolean =>
    existsSync(path) && !(statSync(path).isFile() && readFileSync(path).equals(Buffer.from(text)));
  try {
    const taken = force ? [] : [...files].filter(differs).map(([path]) => path);
    if (taken.length > 0) {
      const message = `Nothing was written, because this would change what is there: ${taken.join(", ")}.`;
      throw Failure.of("unwritable", message, "Name a new folder, or add --force to write over it.");
    }
    for (const path of files.keys()) mkdirSync(dirname(path), { recursive: true });
    replaceFiles(files);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw Failure.of("unwritable", `The import cannot be written to ${out}: ${reasonOf(error)}.`);
  }
}

function show({ games, skipped }: Imported, out: string): void {
  const typed = (path: string): string =>
    /^[\w./-]+$/.test(join(out, path)) ? join(out, path) : `"${join(out, path)}"`;
  for (const { title, main, counts } of games) {
    print(`${colours.green("✓")} ${harmless(`${title} → ${join(out, main)}`)}`);
    const width = Math.max(...counts.map(([, count]) => String(count).length));
    print(`${aligned(counts.map(([what, count]) => [String(count).padStart(width), what])).join("\n")}\n`);
  }
  if (skipped.length > 0)
    print(
      `Skipped ${counted(skipped.length, "thing")}, all listed in ${harmless(join(out, SKIPPED_FILE))}:\n`,
    );
  for (const [why, all] of byReason(skipped)) {
    const more = all.length > EXAMPLES_SHOWN ? [`and ${all.length - EXAMPLES_SHOWN} more`] : [];
    const lines = [...all.slice(0, EXAMPLES_SHOWN).map(({ what }) => what), ...more];
    print(`${paragraph(why, 2)}\n${colours.dim(lines.map((line) => paragraph(line, 4)).join("\n"))}\n`);
  }
  print("To print it:");
  for (const { main, armies } of games)
    print(harmless(`  grognard sheet ${typed(armies[0] ?? main)} --out sheet.html`));
}

export function importCommand(
  paths: string[],
  { out, force, json }: { out: string; force?: boolean; json?: boolean },
): number {
  const imported = importFiles([...new Set(paths)].flatMap(filesAt));
  const files = new Map([...imported.files].map(([path, text]) => [join(out, path), text]));
  write(files, out, force === true);
  // What was written may be past a ruleset's limits.
  const errors = imported.games
    .flatMap(({ main }) => project.check(join(out, main)).diagnostics)
    .filter(({ severity }) => severity === "error");
  const found = errors.length > 0 && { diagnostics: errors.map(reportAsJson) };
  if (json) printJson({ written: [...files.keys()], skipped: imported.skipped, ...found });
  else if (found)
    printError(
      `${errors.slice(0, EXAMPLES_SHOWN).map(showReport).join("\n\n")}\n\nIt was written to ${harmless(out)}, but "grognard check" finds ${counted(errors.length, "error")} in it.`,
    );
  else show(imported, out);
  return found ? 1 : 0;
}
