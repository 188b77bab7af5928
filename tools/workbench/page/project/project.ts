// The open folder, and the edits that lie over it.
import { batch, computed, signal } from "@preact/signals";
import type { Texts } from "../../../api/project.js";
import { hashOf } from "../../../api/values.js";
import { isEditablePath, isRuleFile, titleOf } from "../../common/file-kinds.js";
import type { Folder } from "../../common/start.js";
import type { Workspace } from "../../engine/workspace.js";
import { bundledFiles, bundledFolders } from "../browser/built.js";
import { keep, onChangeInOtherTab, recall } from "../browser/storage.js";

/** Null is no file. `was` is what the folder had when the edit began, and is kept only for one on the disk. */
interface Revision {
  readonly text: string | null;
  readonly was?: string | null | undefined;
}

interface Work {
  readonly edits: Readonly<Record<string, Revision>>;
  readonly entry?: string;
  readonly open?: string;
}

export const folders = signal<readonly Folder[]>([...bundledFolders, ...(recall<Folder[]>("folders") ?? [])]);
export const folder = signal(bundledFolders[0] as Folder);
const work = signal<Work>({ edits: {} });

export const edits = computed(() => work.value.edits);
export const isOnDisk = computed(() => folder.value.id.startsWith("disk:"));

export const files = computed((): Texts => {
  const edited = Object.entries(edits.value).map(([path, { text }]) => [path, text]);
  return Object.fromEntries(
    [...new Map([...Object.entries(folder.value.files), ...edited] as [string, string | null][])].filter(
      (file): file is [string, string] => file[1] !== null,
    ),
  );
});

/** The main files: the folder's own, and its house rules. */
export const entries = computed(() =>
  Object.keys(files.value).filter(
    (path) =>
      path === folder.value.entry ||
      (isRuleFile(path) &&
        !/\.mine\d*\.grog$/.test(path) &&
        isEditablePath(path) &&
        titleOf(files.value[path] ?? "") !== undefined),
  ),
);

export const entry = computed(
  () => entries.value.find((path) => path === work.value.entry) ?? folder.value.entry,
);
export const workspace = computed((): Workspace => ({ files: files.value, entry: entry.value }));

export function textOf(path: string): string | undefined {
  const texts = Object.hasOwn(files.value, path) ? files.value : bundledFiles;
  return Object.hasOwn(texts, path) ? texts[path] : undefined;
}

export const openPath = computed(() => {
  const { open } = work.value;
  return open !== undefined && textOf(open) !== undefined ? open : entry.value;
});

function update(change: Partial<Work>): void {
  keep(`work:${folder.value.id}`, (work.value = { ...work.value, ...change }));
}

export const openFile = (open: string): void => update({ open });
export const chooseEntry = (path: string): void => update({ entry: path });

export function openFolder(opened: Folder): void {
  batch(() => {
    const isKnown = folders.value.some(({ id }) => id === opened.id);
    folders.value = isKnown
      ? folders.value.map((each) => (each.id === opened.id ? opened : each))
      : [...folders.value, opened];
    if (folder.value.id !== opened.id || work.value.open === undefined)
      work.value = recall<Work>(`work:${opened.id}`) ?? { edits: {} };
    folder.value = opened;
    keep("folder", opened.id);
  });
}

export const isKept = ({ id }: Folder): boolean => id.startsWith("kept:");

/** For rules that came from a link or from files, which the browser alone has. */
export function keepFolder(title: string, main: string, texts: Texts): void {
  const kept = { id: `kept:${hashOf([main, texts])}`, title, entry: main, files: texts };
  keep("folders", [...(recall<Folder[]>("folders") ?? []).filter(({ id }) => id !== kept.id), kept]);
  openFolder(kept);
}

export function forgetFolder(): void {
  const { id } = folder.value;
  keep(
    "folders",
    recall<Folder[]>("folders")?.filter((each) => each.id !== id),
  );
  for (const part of ["work", "forms", "game"]) keep(`${part}:${id}`, undefined);
  folders.value = folders.value.filter((each) => each.id !== id);
  openFolder(folders.value[0] as Folder);
}

export const originalOf = (path: string): string | null =>
  Object.hasOwn(folder.value.files, path) ? (folder.value.files[path] as string) : null;

export function revert(...paths: string[]): void {
  update({
    edits: Object.fromEntries(Object.entries(edits.value).filter(([path]) => !paths.includes(path))),
  });
}

export function edit(
  path: string,
  text: string | null,
  was = Object.hasOwn(edits.value, path) ? edits.value[path]?.was : originalOf(path),
): void {
  if (text === originalOf(path)) revert(path);
  else update({ edits: { ...edits.value, [path]: { text, was: isOnDisk.value ? was : undefined } } });
}

onChangeInOtherTab(() => {
  const stored = recall<Work>(`work:${folder.value.id}`)?.edits;
  if (stored && JSON.stringify(stored) !== JSON.stringify(edits.value))
    work.value = { ...work.value, edits: stored };
});
