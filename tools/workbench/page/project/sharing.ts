// Rules on their way out of the page, as a zip or a link, and a link on its way in.
import { batch } from "@preact/signals";
import { zipped } from "../../../api/data.js";
import { fileContent } from "../../common/held-files.js";
import type { Folder } from "../../common/start.js";
import { asLinkText, fromLinkText, selfContained } from "../../engine/links.js";
import { bundledFolders } from "../browser/built.js";
import { say } from "../browser/sentences.js";
import { download, fileNameFor } from "../browser/storage.js";
import { notice } from "./navigation.js";
import { chooseEntry, entries, folder, keepFolder, openFolder, workspace } from "./project.js";

const LINK = "#share=";

/** In a zip that has house rules, this file says which rules are in force. */
export const MANIFEST = "workbench.json";

export interface Manifest {
  readonly version: 1;
  readonly entry: string;
}

export function downloadFolder(): void {
  const { files, entry } = selfContained(workspace.value);
  const manifest: Manifest = { version: 1, entry };
  const all = entries.value.length > 1 ? { ...files, [MANIFEST]: `${JSON.stringify(manifest)}\n` } : files;
  const parts = Object.entries(all).map(([path, text]) => [path, fileContent(path, text)] as const);
  download(`${fileNameFor(folder.value.title)}.zip`, zipped(Object.fromEntries(parts)));
}

/** It leaves out the key to the disk. Browsers send nothing after the # to any server. */
export function shareLink(): string {
  const { title } = folder.value;
  const base = bundledFolders.find((each) => each.title === title);
  return location.href.replace(/[?#].*/, "") + LINK + asLinkText(title, workspace.value, base);
}

/** They become a folder of their own, so that they replace nobody's edits. */
export function openApart({ title, entry, files }: Omit<Folder, "id">, inForce = entry): void {
  batch(() => {
    notice.value = undefined;
    openFolder(keepFolder(title, entry, files));
    chooseEntry(inForce);
  });
}

export function openLink(): void {
  if (!location.hash.startsWith(LINK)) return;
  const shared = fromLinkText(location.hash.slice(LINK.length), bundledFolders);
  history.replaceState(null, "", "#edit");
  if (shared) openApart(shared);
  else notice.value = say("badLink");
}
