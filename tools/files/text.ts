import { readFileSync, statSync } from "node:fs";

const MAX_BYTES = 5_000_000;

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Why a file operation failed, in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;
}

/** What Windows-1252 has at 0x80 to 0x9f. Some Node versions decode it as Latin-1, which has controls there. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Reads UTF-8, UTF-16 with or without its mark, or else Windows-1252, as editors save them. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

/** Throws an Error whose message completes "cannot be read: ...". */
export function readText(path: string): string {
  let text: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is not an ordinary file");
    if (stats.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1_000_000} MB`);
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw new Error(reasonOf(error), { cause: error });
  }
  if (text.includes("\0")) throw new Error("it is not text");
  return text;
}
