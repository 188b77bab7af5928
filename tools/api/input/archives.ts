// Text files in a zip, and a zip as text that fits in a link or in JSON.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { LIMITS } from "../../../runtime/core/index.js";
import { Room, unzippedWith } from "./unzipping.js";

/** Text by path. */
export type Texts = Readonly<Record<string, string>>;

/** Room for a ruleset at its limit, in any alphabet. */
const MOST_BYTES = 8_000_000;
const DATA_FILE = "data.json";

export function zipped(files: Readonly<Record<string, string | Uint8Array>>): Uint8Array {
  const parts = Object.entries(files).map(
    ([path, part]) => [path, typeof part === "string" ? strToU8(part) : part] as const,
  );
  // A fixed date makes the same rules give the same bytes.
  return zipSync(Object.fromEntries(parts), {
    level: 9,
    mtime: new Date(2000, 0),
  });
}

export function unzipped(
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
  room = new Room({ bytes: MOST_BYTES, files: LIMITS.files }),
): [path: string, bytes: Uint8Array][] {
  return unzippedWith({ unzipSync }, zip, isWanted, room);
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if it is damaged. */
export function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

export function packed(data: unknown): string {
  return toBase64Url(zipped({ [DATA_FILE]: JSON.stringify(data) }));
}

/** Undefined if it is cut short or damaged. */
export function unpacked(text: string): unknown {
  try {
    const [[, bytes] = []] = unzipped(fromBase64Url(text), (path) => path === DATA_FILE);
    return bytes && JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
