// Which of a folder's files can be put in force, and what each builds on. It reads no more than their first words, so the page needs no parser.
import { relativePath, resolvePath, type Texts } from "../../api/project.js";
import { isRuleFile, titleOf } from "./file-kinds.js";

/** The paths in a rule file's `use` lines, as they are written. */
export function usesIn(text: string): string[] {
  return [...text.matchAll(/^[ \t]*use\s+["“«]\s*(.*?)\s*["”»]/gm)].map(([, path = ""]) => path);
}

export const lineUsing = (path: string, used: string): string => `use "${relativePath(path, used)}"`;

const textIn = (files: Texts, path: string): string => (Object.hasOwn(files, path) && files[path]) || "";

const usedBy = (files: Texts, path: string): string[] =>
  usesIn(textIn(files, path)).map((written) => resolvePath(path, written));

/** The file itself, and all that it leads to. */
export function filesReached(files: Texts, path: string): Set<string> {
  const reached = new Set([path]);
  for (const each of reached) for (const used of usedBy(files, each)) reached.add(used);
  return reached;
}

const isMain = (files: Texts, path: string): boolean =>
  /(^|\/)main\.grog$/.test(path) || titleOf(textIn(files, path)) !== undefined;

const basesOf = (files: Texts, path: string): string[] =>
  [...filesReached(files, path)].slice(1).filter((each) => isMain(files, each));

export const isHouseRule = (files: Texts, path: string): boolean => basesOf(files, path).length > 0;

/** The rules that `entry` comes down to, as far as the folder has them. */
function plainRules(files: Texts, entry: string): string {
  const inFolder = (path: string): string[] =>
    basesOf(files, path).filter((base) => Object.hasOwn(files, base));
  return inFolder(entry).find((base) => inFolder(base).length === 0) ?? entry;
}

/** The plain rules first. A house rule needs no `ruleset` line, so long as it is no other file's chapter. */
export function mainFiles(files: Texts, entry: string): string[] {
  const paths = Object.keys(files).filter((path) => isRuleFile(path) && !/\.mine\d*\.grog$/.test(path));
  const used = new Set(paths.flatMap((path) => usedBy(files, path)));
  const buildsOnRules = (path: string): boolean =>
    isHouseRule(files, path) || filesReached(files, path).has(entry);
  const others = paths.filter(
    (path) => titleOf(textIn(files, path)) !== undefined || (!used.has(path) && buildsOnRules(path)),
  );
  return [...new Set([plainRules(files, entry), entry, ...others])];
}
