import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { GENERATED_MARKER } from "../../compiler/emit/marker.js";

function isGenerated(path: string): boolean {
  return statSync(path).isFile() && readFileSync(path, "utf8").startsWith(GENERATED_MARKER);
}

/** Replaces the module in a folder. Every file is written aside first, so a failure leaves the old one whole. */
export function writeModule(folder: string, files: ReadonlyMap<string, string>): void {
  const foreign = [...files.keys()].find(
    (name) => existsSync(join(folder, name)) && !isGenerated(join(folder, name)),
  );
  if (foreign) throw new Error(`${foreign} there was not made by Grognard, and would be overwritten`);
  mkdirSync(folder, { recursive: true });
  const aside = (name: string): string => join(folder, `.${name}.${process.pid}.tmp`);
  try {
    for (const [name, text] of files) writeFileSync(aside(name), text);
    for (const name of files.keys()) renameSync(aside(name), join(folder, name));
  } finally {
    for (const name of files.keys()) rmSync(aside(name), { force: true });
  }
  const stale = readdirSync(folder).filter(
    (name) => name === "play.ts" && !files.has(name) && isGenerated(join(folder, name)),
  );
  for (const name of stale) rmSync(join(folder, name));
}
