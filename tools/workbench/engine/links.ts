// A folder as the text of a link.
import { packed, unpacked } from "../../api/data.js";
import { resolvePath } from "../../api/project.js";
import { asEdited, isEditablePath } from "../common/file-kinds.js";
import type { Folder } from "../common/start.js";
import type { Workspace } from "./workspace.js";

/** A link holds only what differs from a bundled folder, where null is a file that is gone. */
interface Shared {
  readonly version: 1;
  readonly title: string;
  readonly base?: string | undefined;
  readonly entry: string;
  readonly files: Readonly<Record<string, string | null>>;
}

/** Files that a folder uses from outside itself come inside, and the folder moves down to make room. */
export function selfContained({ files, entry }: Workspace): Workspace {
  const depth = Math.max(...Object.keys(files).map((path) => (/^(\.\.\/)*/.exec(path)?.[0].length ?? 0) / 3));
  const moved = (path: string): string => resolvePath(`${"rules/".repeat(depth)}main.grog`, path);
  return {
    entry: moved(entry),
    files: Object.fromEntries(Object.entries(files).map(([path, text]) => [moved(path), text])),
  };
}

export function asLinkText(title: string, whole: Workspace, base: Folder | undefined): string {
  const { files, entry } = selfContained(whole);
  const paths = new Set([...Object.keys(files), ...Object.keys(base?.files ?? {})]);
  const changed = [...paths]
    .filter((path) => files[path] !== base?.files[path])
    .map((path) => [path, files[path] ?? null] as const);
  const shared: Shared = { version: 1, title, base: base?.id, entry, files: Object.fromEntries(changed) };
  return packed(shared);
}

/** Undefined for a link that is cut short or damaged. */
export function fromLinkText(text: string, bases: readonly Folder[]): Omit<Folder, "id"> | undefined {
  const { version, title, base, entry = "", files } = (unpacked(text) ?? {}) as Partial<Shared>;
  const all = Object.entries({ ...bases.find(({ id }) => id === base)?.files, ...files });
  const kept = all.flatMap(([path, each]) =>
    typeof each === "string" && isEditablePath(path) ? [[path, asEdited(each)] as const] : [],
  );
  const isWhole = version === 1 && typeof title === "string" && kept.some(([path]) => path === entry);
  return isWhole ? { title, entry, files: Object.fromEntries(kept) } : undefined;
}
