// Zips and loose files that are picked from the disk.
import { batch } from "@preact/signals";
import { unzipped } from "../../../api/data.js";
import { resolvePath, type Texts } from "../../../api/project.js";
import { decodeText } from "../../../api/text.js";
import { asEdited, isEditablePath, isRuleFile, isScenario, titleOf } from "../../common/file-kinds.js";
import { isHouseRule } from "../../common/house-rules.js";
import { selfContained } from "../../engine/links.js";
import { pathsAround, pathsWrittenIn, rulesetNamedIn } from "../../engine/loose-files.js";
import { bundledFolders } from "../browser/built.js";
import { say } from "../browser/sentences.js";
import { notice } from "./navigation.js";
import { chooseEntry, edit, entries, folder, freePath, openFile, openFolder, textOf } from "./project.js";
import { MANIFEST, openApart, type Manifest } from "./sharing.js";

type Found = readonly (readonly [path: string, text: string])[];

const usable = (found: Found): Texts =>
  Object.fromEntries(
    found.filter(([path, text]) => isEditablePath(path) && (isRuleFile(path) || isScenario(path, text))),
  );

function likeliestMain(files: Texts): string | undefined {
  const rank = (path: string): number =>
    (titleOf(files[path] ?? "") === undefined ? 100 : 0) +
    (path.endsWith("main.grog") ? 0 : 10) +
    path.split("/").length +
    Number(isHouseRule(files, path)) / 2;
  return Object.keys(files)
    .filter(isRuleFile)
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** A zip that has been packed again may have everything inside one more folder. */
function entryNamedIn(found: Found): string | undefined {
  const [path = "", text = ""] = found.find(([each]) => each.split("/").at(-1) === MANIFEST) ?? [];
  try {
    const { version, entry } = JSON.parse(text) as Manifest;
    return version === 1 ? resolvePath(path, entry) : undefined;
  } catch {
    return undefined;
  }
}

function openAsFolder(files: Texts, entry: string, inForce: string | undefined): void {
  openApart({ title: titleOf(files[entry] ?? "") ?? entry, entry, files }, inForce);
  if (inForce === undefined && entries.value.length > 1) notice.value = say("houseRulesOff");
}

/** Scenarios and house rules that come without their rules. Nothing in the folder is replaced. */
function addToFolder(loose: Texts): void {
  const named = Object.values(loose).map(rulesetNamedIn);
  const meant = bundledFolders.find(({ id }) => named.includes(id));
  batch(() => {
    if (meant && meant.title !== folder.value.title) openFolder(meant);
    const added = [...pathsAround(entries.value, loose)].map(([name, wanted]) => {
      const place = isEditablePath(wanted) ? wanted : name;
      const path = textOf(place) === loose[name] ? place : freePath(place, "-");
      edit(path, loose[name] ?? "");
      return path;
    });
    const houseRule = added.find((path) => entries.value.includes(path));
    if (houseRule) chooseEntry(houseRule);
    openFile(houseRule ?? added[0] ?? "");
    notice.value = say("added", { files: added.join(", "), title: folder.value.title });
  });
}

/** Whether it builds on rules that are open, and that have not come with it. */
function needsOpenRules(main: string, loose: Texts): boolean {
  const nameOf = (path: string): string => path.split("/").at(-1) ?? "";
  return pathsWrittenIn(main, loose[main] ?? "")
    .map(nameOf)
    .some((name) => !Object.hasOwn(loose, name) && entries.value.some((each) => nameOf(each) === name));
}

function openLoose(found: Found): void {
  const loose = usable(found);
  const main = likeliestMain(loose);
  if (main === undefined || needsOpenRules(main, loose)) return addToFolder(loose);
  const paths = [...pathsAround([main], loose)].map(([name, path]) => [path, loose[name] ?? ""] as const);
  const { files, entry } = selfContained({ files: Object.fromEntries(paths), entry: main });
  openAsFolder(files, entry, entryNamedIn(found));
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);
  const found: Found[number][] = [];
  try {
    for (const file of chosen) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const parts = isZip(file) ? unzipped(bytes, isEditablePath) : [[file.name, bytes] as const];
      found.push(...parts.map(([path, part]) => [path, asEdited(decodeText(part))] as const));
    }
  } catch {
    return void (notice.value = say("badZip"));
  }
  const files = usable(found);
  if (!chosen.some(isZip) && Object.keys(files).length > 0) return openLoose(found);
  const main = likeliestMain(files);
  if (main === undefined) notice.value = say("noRules");
  else openAsFolder(files, main, entryNamedIn(found));
}
