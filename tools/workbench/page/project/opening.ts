// Zips and loose files that are picked from the disk.
import { batch } from "@preact/signals";
import { unzipped } from "../../../api/data.js";
import { resolvePath, type Texts } from "../../../api/project.js";
import { isSpreadsheet } from "../../../api/text.js";
import { isArmyFile, isEditablePath, isRuleFile, isScenario, titleOf } from "../../common/file-kinds.js";
import { heldText } from "../../common/held-files.js";
import { isHouseRule } from "../../common/house-rules.js";
import { dataNamedBy } from "../../common/named-files.js";
import { selfContained } from "../../engine/links.js";
import { pathsAround, pathsWrittenIn, rulesetNamedIn } from "../../engine/loose-files.js";
import { bundledFolders } from "../browser/built.js";
import { say } from "../browser/sentences.js";
import { notice } from "./navigation.js";
import {
  chooseEntry,
  edit,
  entries,
  files as folderFiles,
  folder,
  freePath,
  openFile,
  openFolder,
  textOf,
} from "./project.js";
import { MANIFEST, openApart, type Manifest } from "./sharing.js";

type Found = readonly (readonly [path: string, text: string])[];

/** No workbook that can be read is larger, nor any text. */
const MOST_BYTES = 8_000_000;

const nameOf = (path: string): string => path.split("/").at(-1) ?? "";

function usable(found: Found): Texts {
  const awaited = [folderFiles.value, Object.fromEntries(found)].flatMap(dataNamedBy).map(nameOf);
  const isOurs = (path: string, text: string): boolean =>
    isRuleFile(path) ||
    isSpreadsheet(path) ||
    isScenario(path, text) ||
    isArmyFile(path, text) ||
    awaited.includes(nameOf(path));
  return Object.fromEntries(found.filter(([path, text]) => isEditablePath(path) && isOurs(path, text)));
}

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

/** A spreadsheet is edited elsewhere and opened again, so it may take the place of the one that is here. */
function placeFor(path: string, text: string): string {
  const here = textOf(path);
  if (here === undefined || here === text) return path;
  return isSpreadsheet(path) && confirm(say("sureReplaceFile", { file: path })) ? path : freePath(path, "-");
}

/** Files that come without their rules. Nothing in the folder is replaced unasked. */
function addToFolder(loose: Texts): void {
  const named = Object.values(loose).map(rulesetNamedIn);
  const meant = bundledFolders.find(({ id }) => named.includes(id));
  batch(() => {
    if (meant && meant.title !== folder.value.title) openFolder(meant);
    const anchors = [...entries.value, ...dataNamedBy(folderFiles.value)];
    const added = [...pathsAround(anchors, loose)].map(([name, wanted]) => {
      const path = placeFor(isEditablePath(wanted) ? wanted : name, loose[name] ?? "");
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
  const huge = chosen.find((file) => !isZip(file) && file.size > MOST_BYTES);
  if (huge) return void (notice.value = say("hugeFile", { file: huge.name }));
  try {
    for (const file of chosen) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const parts = isZip(file) ? unzipped(bytes, isEditablePath) : [[file.name, bytes] as const];
      found.push(...parts.map(([path, part]) => [path, heldText(path, part)] as const));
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
