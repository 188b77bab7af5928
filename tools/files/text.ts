import { isUtf8 } from "node:buffer";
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

function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Reads UTF-8, UTF-16 with or without its mark, or else Windows-1252, as editors save them. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "windows-1252") return new TextDecoder(encoding).decode(bytes);
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

/** Encodes text as `original` was, with its mark if it had one. It must have no letters that the original lacks. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  const byteOf = (letter: string): number =>
    WINDOWS_1252.includes(letter) ? 0x80 + WINDOWS_1252.indexOf(letter) : letter.charCodeAt(0);
  if (encoding === "windows-1252") return Uint8Array.from(text, byteOf);
  const isMarked = new TextDecoder(encoding, { ignoreBOM: true })
    .decode(original.subarray(0, 4))
    .startsWith("\ufeff");
  const bytes = Buffer.from(isMarked ? `\ufeff${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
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
