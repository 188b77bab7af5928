import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { GENERATED_MARKER } from "../api/text.js";
import { replaceFiles } from "./replace.js";

function isGenerated(path: string): boolean {
  return statSync(path).isFile() && readFileSync(path, "utf8").startsWith(GENERATED_MARKER);
}

/** Replaces the module in a folder. A failure leaves the old one whole. */
export function writeModule(folder: string, files: ReadonlyMap<string, string>): void {
  const foreign = [...files.keys()].find(
    (name) => existsSync(join(folder, name)) && !isGenerated(join(folder, name)),
  );
  if (foreign) throw new Error(`${foreign} there was not made by Grognard, and would be overwritten`);
  mkdirSync(folder, { recursive: true });
  replaceFiles(new Map([...files].map(([name, text]) => [join(folder, name), text])));
  const stale = readdirSync(folder).filter(
    (name) => name === "play.ts" && !files.has(name) && isGenerated(join(folder, name)),
  );
  for (const name of stale) rmSync(join(folder, name));
}
