// A ruleset's folder on the disk, as the page reads and writes it.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { filesUsedBy, isWithinReach } from "../../api/uses.js";
import { decodeText, encodeLike, isSpreadsheet, isWorkbook } from "../../api/text.js";
import { replaceFile } from "../../files/replace.js";
import { readBytes, readText, stampOf } from "../../files/text.js";
import {
  asEdited,
  isArmyFile,
  isEditablePath,
  isRuleFile,
  isScenario,
  titleOf,
} from "../common/file-kinds.js";
import { fileContent, heldText } from "../common/held-files.js";
import { dataNamedBy } from "../common/named-files.js";
import type { Folder, Write } from "../common/start.js";
import { endedLike } from "./line-endings.js";

const MOST_ENTRIES = 5_000;
const DEEPEST = 5;

function textIfAny(path: string): string | undefined {
  try {
    return isWorkbook(path) ? heldText(path, readBytes(path)) : asEdited(readText(path));
  } catch {
    return undefined;
  }
}

/** The nearest come first, so that a vast folder still gives its own files. Links to folders are not followed. */
function pathsIn(root: string): string[] {
  const [folders, paths] = [[""], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    let entries;
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch {
      continue;
    }
    for (const entry of entries) {
      const path = folder + entry.name;
      if (++seen > MOST_ENTRIES) return paths;
      if (entry.isFile() && isEditablePath(path)) paths.push(path);
      if (entry.isDirectory() && isEditablePath(`${path}/a.grog`) && path.split("/").length < DEEPEST)
        folders.push(`${path}/`);
    }
  }
  return paths;
}

export class DiskFolder {
  private readonly root: string;
  private readonly entry: string;
  private readonly texts = new Map<string, { stamp: string; text: string | undefined; uses: string[] }>();
  /** What the page has had stays in the folder, even while a slip makes it look like no scenario. */
  private readonly held = new Set<string>();

  constructor(file: string) {
    this.root = realpathSync(dirname(file));
    this.entry = basename(file);
  }

  /**
   * Its rule files, scenarios and armies, and the files that those name, here or elsewhere. Other spreadsheets stay out,
   * since a link or a site would carry them off.
   */
  read(): Folder {
    const files = new Map<string, string>();
    const inside = pathsIn(this.root).sort();
    const isOurs = (path: string): boolean => {
      if (isRuleFile(path) || this.held.has(path)) return true;
      const text = isSpreadsheet(path) ? "" : (this.current(path).text ?? "");
      return isScenario(path, text) || isArmyFile(path, text);
    };
    /** For each file, those that led to it. */
    const chains = new Map([this.entry, ...inside.filter(isOurs)].map((path) => [path, [this.entry]]));
    for (const [path, before] of chains) {
      const { text, uses } = this.current(path);
      if (text === undefined) continue;
      files.set(path, text);
      this.held.add(path);
      const chain = [...before, path];
      const mayRead = (used: string): boolean =>
        isSpreadsheet(used)
          ? isWithinReach(used, chain)
          : isRuleFile(path)
            ? isRuleFile(used)
            : inside.includes(used) || isOurs(used);
      for (const used of uses) if (!chains.has(used) && mayRead(used)) chains.set(used, chain);
    }
    const id = `disk:${createHash("sha256").update(this.root).digest("hex").slice(0, 16)}`;
    return {
      id,
      title: titleOf(files.get(this.entry) ?? "") ?? basename(this.root),
      entry: this.entry,
      files: Object.fromEntries(files),
    };
  }

  /** Keeps the file's encoding and line endings. A path that is not the page's to write is "outside". */
  write({ path, text, was }: Write): "written" | "changed" | "outside" {
    const target = join(this.root, path);
    if (!isEditablePath(path) || !this.holds(target)) return "outside";
    const old = existsSync(target) ? readFileSync(target) : undefined;
    // One that the page has not seen may be in the way, and the user is then shown both.
    if (isSpreadsheet(path)) this.held.add(path);
    if ((old ? heldText(path, old) : null) !== was) return "changed";
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(
      target,
      old && !isWorkbook(path) ? encodeLike(old, endedLike(decodeText(old), text)) : fileContent(path, text),
    );
    this.held.add(path);
    return "written";
  }

  /** Whether it is inside the folder with no link on the way. */
  private holds(target: string): boolean {
    for (let path = target; path !== this.root; path = dirname(path))
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
    return true;
  }

  private current(path: string): { text: string | undefined; uses: readonly string[] } {
    const file = resolve(this.root, path);
    const stamp = stampOf(file);
    let known = this.texts.get(path);
    if (known?.stamp !== stamp) {
      const text = textIfAny(file);
      const named = isRuleFile(path) ? filesUsedBy(path, text ?? "") : dataNamedBy({ [path]: text ?? "" });
      known = { stamp, text, uses: named.filter((used) => !used.startsWith("grognard:")) };
      this.texts.set(path, known);
    }
    return known;
  }
}
