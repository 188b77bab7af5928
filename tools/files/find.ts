import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Every rule file under a folder, leaving out hidden folders, installed packages and what cannot be read. */
export function ruleFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? ruleFilesIn(path) : entry.name.endsWith(".grog") ? [path] : [];
      })
      .sort();
  } catch {
    return [];
  }
}
