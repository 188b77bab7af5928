// The folder's armies, and the one in hand.
import { computed, effect, signal } from "@preact/signals";
import { relativePath } from "../../../api/project.js";
import { isDataFile } from "../../common/file-kinds.js";
import { armiesAmong } from "../../common/named-files.js";
import { bundledFolders } from "../browser/built.js";
import { fileNameFor } from "../browser/storage.js";
import { engines } from "../browser/workers.js";
import { edit, entry, files, folder, freePath, openFile, openPath, steady } from "../project/project.js";

const LONGEST_FILE_NAME = 60;

export const armyFiles = steady(() => armiesAmong(files.value).sort());

/** It changes when the rules may have, and not when an army does. */
export const rulesInForce = steady(() => [
  entry.value,
  Object.entries(files.value).filter(([path]) => !isDataFile(path)),
]);

/** The editor and the builder show the same army, until the editor goes to another kind of file. */
const lastOpened = signal<string | undefined>(undefined);
effect(() => void (armyFiles.value.includes(openPath.value) && (lastOpened.value = openPath.value)));

export const armyInHand = computed(
  () => armyFiles.value.find((path) => path === lastOpened.value) ?? armyFiles.value[0],
);

export const stemFor = (title: string): string => fileNameFor(title.slice(0, LONGEST_FILE_NAME));

export function keepArmy(path: string, text: string): void {
  edit(path, text);
  openFile(path);
}

/** A bundled ruleset goes by its name, so that the file still finds it once it is downloaded. */
export async function startArmy(title: string): Promise<void> {
  const path = freePath(`armies/${stemFor(title)}.yaml`, "-");
  const { id } = folder.value;
  const isBundled = id !== "starter" && bundledFolders.some((each) => each.id === id);
  const ruleset = isBundled && entry.value === folder.value.entry ? id : relativePath(path, entry.value);
  const text = await engines.rulings.ask("newArmy", [title, ruleset]);
  if (folder.value.id === id) keepArmy(freePath(path, "-"), text);
}
