// The files that the page holds, as the compiler reads them.
import { checkRules, type Checked } from "../../../compiler/compile.js";
import { resolvePath, type ReadFile } from "../../../compiler/resolve/load.js";
import { RuleError, type Place } from "../../../runtime/core/index.js";
import { Wording, type TraceLine } from "../../../runtime/explain/index.js";
import type { Texts } from "../../api/input/archives.js";
import { Failure, type Report } from "../../api/input/failure.js";
import { requireSound, type Loaded } from "../../api/input/rules.js";

export interface Workspace {
  /** By path from the project's folder. */
  readonly files: Texts;
  /** The main file of the ruleset in force. */
  readonly entry: string;
}

/** A place that the editor can open. */
export type Link = Pick<Place, "file" | "line">;

export interface Line extends Omit<TraceLine, "place"> {
  readonly link?: Link | undefined;
}

let bundled: Texts = {};
const checks: { workspace: Workspace; checked: Checked }[] = [];

/** The files of the bundled rulesets, by their `grognard:` paths. */
export function provideBundled(files: Texts): void {
  bundled = files;
}

export function readerOf(files: Texts): ReadFile {
  return (path) => {
    const texts = Object.hasOwn(files, path) ? files : bundled;
    if (!Object.hasOwn(texts, path)) throw new Error("there is no such file");
    return texts[path] as string;
  };
}

function stillHolds({ workspace, checked }: (typeof checks)[number], { entry, files }: Workspace): boolean {
  return (
    checked.program !== undefined &&
    workspace.entry === entry &&
    checked.files.every((path) => workspace.files[path] === files[path])
  );
}

/** Two are kept, for the rules before and after. */
export function load(workspace: Workspace): Loaded {
  const at = checks.findIndex((check) => stillHolds(check, workspace));
  const [check = { workspace, checked: checkRules(workspace.entry, readerOf(workspace.files)) }] =
    at < 0 ? [] : checks.splice(at, 1);
  checks.unshift(check);
  checks.length = Math.min(checks.length, 2);
  return requireSound(check.checked);
}

export function linkTo(place: Place | undefined, entry: string): Link | undefined {
  return place?.line ? { file: resolvePath(entry, place.file), line: place.line } : undefined;
}

export function linked(lines: readonly TraceLine[], entry: string): Line[] {
  return lines.map(({ place, ...line }) => ({ ...line, link: linkTo(place, entry) }));
}

export function reportOf({ code, phrase, place }: RuleError, entry: string, words: Wording): Report {
  return { severity: "error", code, message: words.phrase(phrase), ...linkTo(place, entry) };
}

/** Runs `work`, and turns a rule's failure into one that the page can show and link. */
export function reporting<Result>(entry: string, words: Wording, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RuleError ? new Failure([reportOf(error, entry, words)]) : error;
  }
}
