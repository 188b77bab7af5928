import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

type Content = string | Uint8Array;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Where a path leads, even through a link to a file that is yet to be made. */
function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.existsSync(dirname(path))) throw new Error("there is no such folder");
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

const asideOf = (target: string): string => `${target}.${process.pid}.tmp`;

/** A process that is killed cannot tidy up, so the next to write the file does. */
function removeAbandoned(target: string): void {
  const folder = dirname(target);
  try {
    for (const name of fs.readdirSync(folder)) {
      const [, of, pid] = /^(.*)\.(\d+)\.tmp$/s.exec(name) ?? [];
      if (of === basename(target) && hasEnded(Number(pid))) fs.rmSync(join(folder, name));
    }
  } catch {
    // Another user's leavings are no reason not to write.
  }
}

function takeAfter(old: fs.Stats, handle: number): void {
  try {
    // Only root may give a file away, but any member of its group may keep that.
    fs.fchownSync(handle, process.getuid?.() === 0 ? old.uid : -1, old.gid);
  } catch {
    // It then belongs to whoever wrote it last.
  }
  // The mode that a file is made with is cut by the umask.
  if (fs.fstatSync(handle).mode !== old.mode) fs.fchmodSync(handle, old.mode);
}

function writeAside(target: string, content: Content): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  const handle = fs.openSync(asideOf(target), "w", old?.mode);
  try {
    if (old) takeAfter(old, handle);
    fs.writeFileSync(handle, content);
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/**
 * Every new file is whole on the disk before any takes an old one's name. Links are followed, and owners and permissions kept.
 * `lastCheck` runs just before that, and may throw to leave the old ones.
 */
export function replaceFiles(files: ReadonlyMap<string, Content>, lastCheck?: () => void): void {
  const targets: string[] = [];
  try {
    for (const [path, content] of files) {
      // A device or a pipe is written to, never replaced.
      if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
        fs.writeFileSync(path, content);
        continue;
      }
      const target = targetOf(path);
      removeAbandoned(target);
      targets.push(target);
      writeAside(target, content);
    }
    lastCheck?.();
    for (const target of targets) fs.renameSync(asideOf(target), target);
  } catch (error) {
    for (const target of targets) fs.rmSync(asideOf(target), { force: true });
    throw error;
  }
}

export function replaceFile(path: string, content: Content, lastCheck?: () => void): void {
  replaceFiles(new Map([[path, content]]), lastCheck);
}
