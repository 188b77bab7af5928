import { isSpreadsheet } from "../../api/text.js";

export const isRuleFile = (path: string): boolean => path.endsWith(".grog");

/** A scenario or an army, if it is ours. */
export const isDataFile = (path: string): boolean => /\.(ya?ml|json)$/i.test(path);

/** An army may leave its ruleset to the scenario that fields it. */
export function isArmyFile(path: string, text: string): boolean {
  const hasKey = (key: string): boolean =>
    new RegExp(`(^|^\\s*\\{\\s*|[{,]\\s*(?="))"?(${key})"?\\s*:`, "im").test(text);
  return isDataFile(path) && hasKey("army|limit") && !hasKey("sides");
}

/** Other programs keep YAML and JSON in a folder too, and so do saved games. Either key will do, as one may be mistyped. */
export function isScenario(path: string, text: string): boolean {
  return isDataFile(path) && /(^|[{,])\s*"?ruleset"?\s*:(?!\s*\{)|^sides\s*:/m.test(text);
}

/** A path that stays inside its folder, on any system, and names a kind of file that the workbench holds. */
export function isEditablePath(path: string): boolean {
  const isPlain = (part: string): boolean =>
    /^[^.\p{Cc}\\:*?"<>|][^\p{Cc}\\:*?"<>|]*$/u.test(part) && part !== "node_modules";
  return (
    (/\.(grog|ya?ml|json)$/.test(path) || isSpreadsheet(path)) &&
    path.length <= 200 &&
    path.split("/").every(isPlain)
  );
}

/** The title of a ruleset's main file. A chapter has none. */
export function titleOf(text: string): string | undefined {
  return /^ruleset\s+["“«]\s*(.*?)\s*["”»]/m.exec(text)?.[1];
}

const textUnder = (key: string, text: string): string | undefined =>
  new RegExp(`^(?:${key}|[ {]*"${key}"):[ \\t]*(?:"((?:[^"\\\\\\n]|\\\\.)*)"|'(.*)'|(.*?)(?: #.*)?$)`, "im")
    .exec(text)
    ?.slice(1)
    .find(Boolean)
    ?.replace(/\\(["\\])|'(')/g, "$1$2");

export const nameOfScenario = (path: string, text: string): string => textUnder("title", text) ?? path;
export const nameOfArmy = (path: string, text: string): string => textUnder("army", text) ?? path;

/** The editor knows one line ending. */
export const asEdited = (text: string): string => text.replace(/\r\n?/g, "\n");
