import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onDisk, withSlashes } from "../files/bundled.js";
import { ruleFilesIn } from "../files/find.js";
import { readText } from "../files/text.js";
import type { Files } from "../language/project.js";

/** How many folders up a chapter's main file is looked for, when the editor has opened no folder. */
const LEVELS_UP = 3;

function ruleFilesAt(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith(".grog") ? [join(folder, name)] : []));
  } catch {
    return [];
  }
}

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

  get openPaths(): string[] {
    return [...this.open.keys()];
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
    const stats = statSync(file, { throwIfNoEntry: false });
    const stamp = `${stats?.mtimeMs} ${stats?.size}`;
    const known = this.saved.get(file);
    const text = known?.stamp === stamp ? known.text : readText(file);
    this.saved.set(file, { stamp, text });
    return text;
  };

  readonly around = (path: string): string[] => {
    this.listed ??= this.folders.flatMap(ruleFilesIn);
    const near: string[] = [];
    for (let [folder, up] = [dirname(path), 0]; up < LEVELS_UP; folder = dirname(folder), up++)
      near.push(...ruleFilesAt(folder));
    return [...new Set([...this.listed, ...near].map(withSlashes).concat(this.openPaths))];
  };
}
