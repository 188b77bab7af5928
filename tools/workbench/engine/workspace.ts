// The files that the page holds, as a project.
import {
  Project,
  resolvePath,
  type Checked,
  type Loaded,
  type ReadFile,
  type Texts,
} from "../../api/project.js";
import { isWorkbook } from "../../api/text.js";
import { titleOf } from "../common/file-kinds.js";
import { scenariosAmong } from "../common/named-files.js";
import { readHeldWorkbook } from "./spreadsheets.js";

export interface Workspace {
  /** By path from the project's folder. */
  readonly files: Texts;
  /** The main file of the ruleset in force. */
  readonly entry: string;
}

let bundled: Texts = {};

/** The last two, for the rules before and after. */
const checks: (Workspace & { readonly checked: Checked })[] = [];

/** The files of the bundled rulesets, by their `grognard:` paths. */
export function provideBundled(files: Texts): void {
  bundled = files;
}

export class PageProject extends Project {
  constructor(private readonly files: Texts) {
    super();
  }

  readonly read: ReadFile = (path) => {
    const texts = Object.hasOwn(this.files, path) ? this.files : bundled;
    if (!Object.hasOwn(texts, path)) throw new Error("there is no such file");
    const held = texts[path] as string;
    return isWorkbook(path) ? readHeldWorkbook(path, held) : held;
  };

  /** The page knows a ruleset only by its main file. */
  mainFile(ruleset: string): string {
    return ruleset;
  }

  rulesetFrom(file: string, written: string): string {
    const near = resolvePath(file, written);
    const places = [near, resolvePath("", `${near}/main.grog`).replace(/^\//, "")];
    const found = places.find((each) => Object.hasOwn(this.files, each));
    const named = `grognard:${written}/main.grog`;
    if (found === undefined && !Object.hasOwn(bundled, named)) return near;
    // In a copy of a bundled ruleset, its name means the copy.
    const title = titleOf(bundled[named] ?? "");
    return (
      found ?? (title !== undefined && title === titleOf(this.files["main.grog"] ?? "") ? "main.grog" : named)
    );
  }

  /** The folder's own, and those of any bundled rulesets among `bases`. */
  scenariosBeside(bases: readonly string[]): string[] {
    const folderOf = (path: string): string | undefined => path.split("/")[0];
    const lent = scenariosAmong(bundled).filter((path) =>
      bases.some((base) => folderOf(base) === folderOf(path)),
    );
    return [...scenariosAmong(this.files), ...lent];
  }

  override check(entry: string): Checked {
    const { files } = this;
    const at = checks.findIndex(
      (last) =>
        last.checked.program !== undefined &&
        last.entry === entry &&
        last.checked.files.every((path) => last.files[path] === files[path]),
    );
    const [check = { files, entry, checked: super.check(entry) }] = at < 0 ? [] : checks.splice(at, 1);
    checks.unshift(check);
    checks.length = Math.min(checks.length, 2);
    return check.checked;
  }
}

export function load({ files, entry }: Workspace): Loaded {
  return new PageProject(files).load(entry);
}
