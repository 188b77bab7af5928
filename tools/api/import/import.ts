// BattleScribe's files become rulesets and army files.
import { readContents } from "./read/contents.js";
import { readGames, type GivenFile } from "./read/documents.js";
import { byReason, SkipList, type Skipped } from "./read/skipped.js";
import { fileNames, writeRuleset, type Written } from "./write/ruleset.js";

export interface Imported {
  /** Text by path. */
  readonly files: ReadonlyMap<string, string>;
  readonly games: readonly { title: string; main: string; armies: string[]; counts: Written["counts"] }[];
  readonly skipped: readonly Skipped[];
}

export const SKIPPED_FILE = "skipped.txt";

function skippedText(skipped: readonly Skipped[]): string {
  const groups = [...byReason(skipped)].map(([why, all]) =>
    [why, ...all.map(({ what }) => `  ${what}`)].join("\n"),
  );
  return `${["What the import left out, and why.", ...groups].join("\n\n")}\n`;
}

/** Each game gets a folder of its own, if there are several. Throws a Failure for a file that cannot be read. */
export function importFiles(given: readonly GivenFile[]): Imported {
  const [skips, files, folderFor] = [new SkipList(), new Map<string, string>(), fileNames()];
  const games = readGames(given, skips).map((game, _, all) => {
    const folder = all.length > 1 ? `${folderFor(game.title, "game")}/` : "";
    const { files: written, counts } = writeRuleset(readContents(game, skips), skips);
    for (const [path, text] of written) files.set(folder + path, text);
    const armies = [...written.keys()].filter((path) => path.endsWith(".yaml")).map((path) => folder + path);
    return {
      title: game.title,
      main: `${folder}main.grog`,
      armies,
      counts: counts.filter(([, count]) => count > 0),
    };
  });
  const skipped = skips.all;
  if (skipped.length > 0) files.set(SKIPPED_FILE, skippedText(skipped));
  return { files, games, skipped };
}
