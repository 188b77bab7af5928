// The spreadsheets that rule files name and the armies that scenarios name, found with no parser.
import { resolvePath, type Texts } from "../../api/project.js";
import { fileAndWorksheet, isSpreadsheet } from "../../api/text.js";
import { isArmyFile, isDataFile, isRuleFile } from "./file-kinds.js";

const CATALOGUE = /^[ \t]*(?:amend[ \t]+)?catalogue\s[^\n"“«]*["“«]([^\n"”»]*)/gm;
const ARMY = /\barmy"?\s*:[ \t]*["'“‘]?([^"'”’,}#\n]*\.(?:ya?ml|json))\b/gi;

/** Their paths, as they are written. */
export function dataNamedIn(path: string, text: string): string[] {
  const found = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, name = ""]) => name.trim());
  if (isDataFile(path)) return found(ARMY);
  return isRuleFile(path)
    ? found(CATALOGUE)
        .map((written) => fileAndWorksheet(written)[0])
        .filter(isSpreadsheet)
    : [];
}

/** Their paths in the folder, whether or not it has them. */
export function dataNamedBy(files: Texts): string[] {
  return Object.entries(files).flatMap(([path, text]) =>
    dataNamedIn(path, text).map((written) => resolvePath(path, written)),
  );
}

export function armiesAmong(files: Texts): string[] {
  const named = new Set(dataNamedBy(files));
  return Object.keys(files).filter(
    (path) => isDataFile(path) && (named.has(path) || isArmyFile(path, files[path] ?? "")),
  );
}

export function scenariosAmong(files: Texts): string[] {
  const armies = new Set(armiesAmong(files));
  return Object.keys(files).filter((path) => isDataFile(path) && !armies.has(path));
}
