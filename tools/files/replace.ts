import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

/** The new file is whole on the disk before it takes the old one's name. A link is followed, and permissions are kept. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const aside = `${target}.${process.pid}.tmp`;
  try {
    const handle = openSync(aside, "w", statSync(target, { throwIfNoEntry: false })?.mode);
    try {
      writeFileSync(handle, content);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(aside, target);
  } catch (error) {
    rmSync(aside, { force: true });
    throw existsSync(dirname(target)) ? error : new Error("there is no such folder", { cause: error });
  }
}
