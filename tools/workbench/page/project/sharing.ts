import { unzipped, zipped } from "../../../api/data.js";
import { decodeText } from "../../../api/text.js";
import { asEdited, isEditablePath, isRuleFile, isScenario, titleOf } from "../../common/file-kinds.js";
import { asLinkText, fromLinkText, selfContained } from "../../engine/links.js";
import { bundledFolders } from "../browser/built.js";
import { say } from "../browser/sentences.js";
import { download, fileNameFor } from "../browser/storage.js";
import { notice } from "./navigation.js";
import { folder, keepFolder, workspace } from "./project.js";

const LINK = "#share=";

export function downloadFolder(): void {
  download(`${fileNameFor(folder.value.title)}.zip`, zipped(selfContained(workspace.value).files));
}

/** It leaves out the key to the disk. Browsers send nothing after the # to any server. */
export function shareLink(): string {
  const { title } = folder.value;
  const base = bundledFolders.find((each) => each.title === title);
  return location.href.replace(/[?#].*/, "") + LINK + asLinkText(title, workspace.value, base);
}

/** Shared rules become a folder of their own, so that they replace nobody's edits. */
export function openLink(): void {
  if (!location.hash.startsWith(LINK)) return;
  const shared = fromLinkText(location.hash.slice(LINK.length), bundledFolders);
  history.replaceState(null, "", "#edit");
  if (shared) keepFolder(shared.title, shared.entry, shared.files);
  else notice.value = say("badLink");
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  const found: [string, string][] = [];
  try {
    for (const file of chosen) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const parts = /\.zip$/i.test(file.name)
        ? unzipped(bytes, isEditablePath)
        : [[file.name, bytes] as const];
      found.push(...parts.map(([path, part]): [string, string] => [path, asEdited(decodeText(part))]));
    }
  } catch {
    return void (notice.value = say("badZip"));
  }
  const usable = found.filter(
    ([path, text]) => isEditablePath(path) && (isRuleFile(path) || isScenario(path, text)),
  );
  const rank = ([path, text]: [string, string]): number =>
    (titleOf(text) === undefined ? 100 : 0) + (path.endsWith("main.grog") ? 0 : 10) + path.split("/").length;
  const [main] = usable.filter(([path]) => isRuleFile(path)).sort((a, b) => rank(a) - rank(b));
  if (main) keepFolder(titleOf(main[1]) ?? main[0], main[0], Object.fromEntries(usable));
  else notice.value = say("noRules");
}
