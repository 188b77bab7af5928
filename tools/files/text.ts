import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText, isSpreadsheet, type Phrase } from "../api/text.js";

const MAX_BYTES = 20_000_000;

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  ELOOP: "its links go round in a circle",
  EADDRINUSE: "another program has it",
  EROFS: "the disk is read-only",
};

/** Why a file operation failed, in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;
}

/** The same, for a sentence that may be translated. */
export function whyNot(error: unknown): Phrase {
  return { text: reasonOf(error), values: {}, parts: {} };
}

/** A name that came from a Mac may have its accents as separate marks. */
function asOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const [folder, name] = [asOnDisk(dirname(path)), basename(path)];
  return (
    [name.normalize("NFD"), name.normalize("NFC")].map((form) => join(folder, form)).find(existsSync) ?? path
  );
}

/** Differs whenever a file has been changed, replaced, made or removed. */
export function stampOf(path: string): string {
  try {
    const { ino, ctimeMs, mtimeMs, size } = statSync(asOnDisk(path));
    return `${ino} ${ctimeMs} ${mtimeMs} ${size}`;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Throws an Error whose message completes "cannot be read: ...". */
export function readBytes(written: string): Uint8Array {
  const path = asOnDisk(written);
  try {
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is not an ordinary file");
    if (stats.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1_000_000} MB`);
    // The checker keeps a stranger's ruleset to spreadsheets by their names, which a link would get round.
    if (isSpreadsheet(path) && !isSpreadsheet(realpathSync(path)))
      throw new Error("it is a link to another kind of file");
    return readFileSync(path);
  } catch (error) {
    throw new Error(reasonOf(error), { cause: error });
  }
}

/** Throws likewise. */
export function readText(path: string): string {
  const text = decodeText(readBytes(path));
  // The checker says what else a spreadsheet may be.
  if (isSpreadsheet(path)) return text;
  if (text.includes("\0")) throw new Error("it is not text");
  if (text.startsWith("{\\rtf")) throw new Error("it is rich text, so save it as plain text");
  return text;
}
