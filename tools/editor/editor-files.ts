import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readData } from "../api/data.js";
import type { Files } from "../api/edit.js";
import { isWorkbook } from "../api/text.js";
import { isObject } from "../api/values.js";
import { workbookText } from "../api/workbooks.js";
import { isScenarioPath, locateRules, onDisk, rulesetFrom, withSlashes } from "../files/bundled.js";
import { filesIn, ruleFilesIn } from "../files/find.js";
import { readBytes, readText, stampOf } from "../files/text.js";

/** How many folders up a chapter's main file is looked for, when the editor has opened no folder. */
const LEVELS_UP = 3;

/** How far under a main file its scenarios are looked for, likewise. */
const LEVELS_DOWN = 2;

function filesAbove(path: string, levels = LEVELS_UP): string[] {
  return levels === 0 ? [] : [...filesIn(dirname(path), 0), ...filesAbove(dirname(path), levels - 1)];
}

/** The main file that a scenario names. Most YAML and JSON in a folder is something else. */
function entryNamedIn(path: string): string | undefined {
  try {
    const text = readText(path);
    const data = text.includes("ruleset") && readData(text, path).value;
    const named = isObject(data) && data["ruleset"];
    return typeof named === "string"
      ? withSlashes(resolve(locateRules(rulesetFrom(path, named))))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The extension has no packages beside it for `readRules` to load. */
const savedText = (file: string): string =>
  isWorkbook(file) ? workbookText(readBytes(file)) : readText(file);

/** The files that are open in the editor, over those on the disk. */
export class EditorFiles implements Files {
  folders: readonly string[] = [];
  private readonly open = new Map<string, { uri: string; text: string }>();
  private readonly saved = new Map<string, { stamp: string; text: string }>();
  private listed: string[] | undefined;

  /** A document that has never been saved goes by its URI. */
  pathOf(uri: string): string {
    return uri.startsWith("file:") ? withSlashes(fileURLToPath(uri)) : uri.replaceAll("/", "%2F");
  }

  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(onDisk(path)).href;
  }

  /** Not copies from elsewhere, such as the `git:` side of a comparison, whose chapters and main file are out of reach. */
  get openPaths(): string[] {
    return [...this.open].filter(([, { uri }]) => /^(file|untitled):/.test(uri)).map(([path]) => path);
  }

  edit(uri: string, text: string): void {
    this.open.set(this.pathOf(uri), { uri, text });
  }

  close(uri: string): void {
    this.open.delete(this.pathOf(uri));
  }

  /** Call when files may have been made or removed. */
  relist(): void {
    this.listed = undefined;
  }

  /** Not every editor reports changes on the disk, so each read looks. */
  readonly read = (path: string): string => {
    const file = onDisk(path);
    const edited = this.open.get(withSlashes(file)) ?? this.open.get(path);
    if (edited) return edited.text;
    const stamp = stampOf(file);
    const known = this.saved.get(file);
    const text = known?.stamp === stamp ? known.text : savedText(file);
    this.saved.set(file, { stamp, text });
    return text;
  };

  readonly around = (path: string): string[] => {
    this.listed ??= this.folders.flatMap(ruleFilesIn);
    const near = filesAbove(path).filter((file) => file.endsWith(".grog"));
    return [...new Set([...this.listed, ...near].map(withSlashes).concat(this.openPaths))];
  };

  readonly scenariosOf = (entries: readonly string[]): { path: string; entry: string }[] => {
    const found = [
      ...this.folders.flatMap((folder) => filesIn(folder)),
      ...entries.flatMap((entry) => [...filesAbove(entry), ...filesIn(dirname(entry), LEVELS_DOWN)]),
    ];
    return [...new Set(found.map(withSlashes))].filter(isScenarioPath).flatMap((path) => {
      const entry = entryNamedIn(path);
      return entry !== undefined && entries.includes(entry) ? [{ path, entry }] : [];
    });
  };
}
