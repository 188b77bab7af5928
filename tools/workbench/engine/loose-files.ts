// A browser's file picker gives names without folders. The paths that the files write say where each must have been.
import { resolvePath, type Texts } from "../../api/project.js";
import { isDataFile, isRuleFile } from "../common/file-kinds.js";
import { usesIn } from "../common/house-rules.js";
import { dataNamedIn } from "../common/named-files.js";

const nameOf = (path: string): string => path.split(/[/\\]/).at(-1) ?? "";

/** What a scenario gives as its ruleset. */
export function rulesetNamedIn(text: string): string | undefined {
  return /(?:^|[{,])\s*"?ruleset"?\s*:\s*["']?([^"',}#\n]*[^\s"',}#])/m.exec(text)?.[1];
}

/** The rule files that a file names by a path. */
export function pathsWrittenIn(name: string, text: string): string[] {
  if (isRuleFile(name)) return usesIn(text).filter((path) => !path.startsWith("grognard:"));
  const ruleset = (isDataFile(name) && rulesetNamedIn(text)) || "";
  return isRuleFile(ruleset) ? [ruleset] : ruleset.startsWith(".") ? [`${ruleset}/main.grog`] : [];
}

/** A place from which `written` leads to `target`, if there is one. */
function placeReaching(name: string, written: string, target: string): string | undefined {
  const steps = resolvePath("", written).split("/");
  const ups = steps.filter((step) => step === "..").length;
  const shared = resolvePath(target, `${"../".repeat(steps.length - ups - 1)}${name}`);
  const place = resolvePath(
    shared,
    `${(isRuleFile(name) ? "house-rules/" : "scenarios/").repeat(ups)}${name}`,
  );
  return resolvePath(place, written) === target ? place : undefined;
}

/** The path of each of `loose`, by its name. They are put around `anchors`, which are paths that are settled. */
export function pathsAround(anchors: readonly string[], loose: Texts): Map<string, string> {
  const placed = new Map(anchors.toReversed().map((path) => [nameOf(path), path]));
  const written = (name: string): string[] => pathsWrittenIn(name, loose[name] ?? "");
  const data = (name: string): string[] => dataNamedIn(name, loose[name] ?? "");
  // An army goes where its scenario looks for it, which its own way to the rules does not settle.
  const awaited = new Set(Object.keys(loose).flatMap(data).map(nameOf));
  for (const [name, path] of placed) {
    for (const used of Object.hasOwn(loose, name) ? [...written(name), ...data(name)] : [])
      if (!placed.has(nameOf(used))) placed.set(nameOf(used), resolvePath(path, used));
    for (const other of Object.keys(loose).filter((each) => !placed.has(each) && !awaited.has(each))) {
      const mention = written(other).find((each) => nameOf(each) === name);
      const place = mention && placeReaching(other, mention, path);
      if (place) placed.set(other, place);
    }
  }
  for (const name of Object.keys(loose).filter((each) => !placed.has(each)))
    for (const used of data(name))
      if (!placed.has(nameOf(used))) placed.set(nameOf(used), resolvePath(name, used));
  return new Map(Object.keys(loose).map((name) => [name, placed.get(name) ?? name]));
}
