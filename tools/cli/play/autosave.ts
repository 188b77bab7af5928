import { existsSync, statSync } from "node:fs";
import { dirname, format, parse, relative, resolve } from "node:path";
import { parseSave } from "../../api/play.js";
import { Failure } from "../../api/project.js";
import { jsonText, said } from "../../api/text.js";
import { isBundledName, withSlashes } from "../../files/bundled.js";
import { replaceFile } from "../../files/replace.js";
import { readText, whyNot } from "../../files/text.js";
import type { GameOnFile } from "./save-file.js";

class Overtaken extends Error {}

function textOf({ game, ruleset }: GameOnFile, file: string, seats: unknown): string {
  const rulesPath =
    ruleset === undefined || isBundledName(ruleset)
      ? ruleset
      : withSlashes(relative(dirname(resolve(file)), resolve(ruleset))) || ".";
  return `${jsonText({ ...game.save(), rulesPath, seats })}\n`;
}

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => statSync(path, { bigint: true }));
  return first?.ino === second?.ino && first?.dev === second?.dev;
}

/** `game-2.json` for `game.json`. */
function freeNameBeside(file: string): string {
  const { dir, name, ext } = parse(file);
  for (let number = 2; ; number++) {
    const path = format({ dir, name: `${name}-${number}`, ext });
    if (!existsSync(path)) return path;
  }
}

/** Keeps a game in a file, and never writes over what it has not seen there. */
export class Autosave {
  /** What the file held when it was last read or written. */
  private seen: string | undefined;
  private attempted: string | undefined;
  /** Which sides the workbench's bots play, kept for when the game goes back there. */
  private readonly seats: unknown;

  /** `resumed` is the save that the game was opened from, with the text that was read. */
  constructor(
    private readonly file: string,
    resumed?: { readonly file: string; readonly text: string },
  ) {
    this.seats = resumed && (parseSave(resumed.text) as { seats?: unknown }).seats;
    if (!existsSync(file)) return;
    if (resumed === undefined || !isSameFile(file, resumed.file))
      throw Failure.saying(
        "unwritable",
        resumed === undefined
          ? said`${file} already exists, and a new game would overwrite it.`
          : said`${file} already exists, and this game would overwrite it.`,
        said`Go on with "grognard play ${file}", or name another file.`,
      );
    this.seen = resumed.text;
  }

  keep(table: GameOnFile): void {
    const text = textOf(table, this.file, this.seats);
    if (text === this.attempted) return;
    this.attempted = text;
    if (this.wrote(this.file, text)) return void (this.seen = text);
    let rescue = freeNameBeside(this.file);
    while (!this.wrote(rescue, text)) rescue = freeNameBeside(this.file);
    throw Failure.saying(
      "save-changed",
      said`${this.file} has changed since it was read, perhaps by another "grognard play", and has been left as it is.`,
      said`Your game is saved in ${rescue}. Go on with "grognard play ${rescue}".`,
    );
  }

  private wrote(file: string, text: string): boolean {
    try {
      replaceFile(file, text, () => {
        if (existsSync(file) && readText(file) !== this.seen) throw new Overtaken();
      });
      return true;
    } catch (error) {
      if (error instanceof Overtaken) return false;
      throw Failure.saying("unwritable", said`The game cannot be saved to ${file}: ${whyNot(error)}.`);
    }
  }
}
