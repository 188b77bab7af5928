import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Every file under a folder, leaving out hidden folders, installed packages and what cannot be read. */
export function filesIn(folder: string, depth = Infinity): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return !entry.isDirectory() ? [path] : depth > 0 ? filesIn(path, depth - 1) : [];
      })
      .sort();
  } catch {
    return [];
  }
}

export function ruleFilesIn(folder: string): string[] {
  return filesIn(folder).filter((path) => path.endsWith(".grog"));
}
