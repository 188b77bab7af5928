// Text files in a zip, and a zip as text that fits in a link or in JSON.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { LIMITS } from "../../../runtime/core/index.js";

/** Text by path. */
export type Texts = Readonly<Record<string, string>>;

/** Room for a ruleset at its limit, in any alphabet. */
const MOST_BYTES = 8_000_000;
const DATA_FILE = "data.json";

export function zipped(files: Texts): Uint8Array {
  // A fixed date makes the same rules give the same bytes.
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), {
    level: 9,
    mtime: new Date(2000, 0),
  });
}

/** The sizes are checked before anything is unpacked, and nothing grows past the size that it declares. */
export function unzipped(
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
): [path: string, bytes: Uint8Array][] {
  let [bytes, count] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!isWanted(name)) return false;
    if ((bytes += originalSize) > MOST_BYTES || ++count > LIMITS.files) throw new RangeError("too large");
    return true;
  };
  return Object.entries(unzipSync(zip, { filter }));
}

export function packed(data: unknown): string {
  const bytes = strFromU8(zipped({ [DATA_FILE]: JSON.stringify(data) }), true);
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined if it is cut short or damaged. */
export function unpacked(text: string): unknown {
  try {
    const zip = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const [[, bytes] = []] = unzipped(zip, (path) => path === DATA_FILE);
    return bytes && JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
