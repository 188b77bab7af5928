// A folder as a zip file, and as the text of a link.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { resolvePath } from "../../../compiler/load.js";
import type { Folder } from "../start.js";
import { asEdited, isEditablePath } from "./file-kinds.js";
import type { Texts, Workspace } from "./workspace.js";

const MOST_BYTES = 5_000_000;
const MOST_FILES = 1_000;
const LINK_FILE = "link.json";

/** A link holds only what differs from a bundled folder, where null is a file that is gone. */
export interface Shared {
  readonly version: 1;
  readonly title: string;
  readonly base?: string | undefined;
  readonly entry: string;
  readonly files: Readonly<Record<string, string | null>>;
}

export function zipped(files: Texts): Uint8Array {
  // A fixed date makes the same rules give the same link.
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), {
    level: 9,
    mtime: new Date(2000, 0),
  });
}

/** The sizes are checked before anything is unpacked, and nothing grows past the size that it declares. */
export function unzipped(zip: Uint8Array): [path: string, bytes: Uint8Array][] {
  let [bytes, count] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!isEditablePath(name)) return false;
    if ((bytes += originalSize) > MOST_BYTES || ++count > MOST_FILES) throw new RangeError("too large");
    return true;
  };
  return Object.entries(unzipSync(zip, { filter }));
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
  return btoa(strFromU8(zipped({ [LINK_FILE]: JSON.stringify(shared) }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Undefined for a link that is cut short or damaged. */
export function fromLinkText(text: string, bases: readonly Folder[]): Omit<Folder, "id"> | undefined {
  try {
    const [[, bytes] = []] = unzipped(strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true));
    const { version, title, base, entry, files } = JSON.parse(strFromU8(bytes as Uint8Array)) as Shared;
    const all = Object.entries({ ...bases.find(({ id }) => id === base)?.files, ...files });
    const kept = all.filter(
      (file): file is [string, string] => typeof file[1] === "string" && isEditablePath(file[0]),
    );
    const isWhole = version === 1 && typeof title === "string" && kept.some(([path]) => path === entry);
    return isWhole
      ? { title, entry, files: Object.fromEntries(kept.map(([path, each]) => [path, asEdited(each)])) }
      : undefined;
  } catch {
    return undefined;
  }
}
