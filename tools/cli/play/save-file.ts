import { existsSync } from "node:fs";
import { InputError } from "../../../runtime/core/index.js";
import { Game, SAVE_FORMAT, type Save } from "../../../runtime/play/index.js";
import { readInputText } from "../input/arguments.js";
import { loadPlayableRules } from "../input/load.js";
import { isBundledName, locateRules, locateScenario, rulesetFrom } from "../../files/bundled.js";
import { Failure, reportsOf } from "../../api/input/failure.js";
import type { Loaded } from "../../api/input/rules.js";
import { parseSave } from "../../api/games/saves.js";
import { hasOwnEdits, playable, rulesCarriedBy } from "../../api/games/carried-rules.js";

export interface GameOnFile {
  readonly game: Game;
  readonly rules: Loaded;
  /** Where its rules are. It is kept while the game goes by those that its save carries, since they may come back. */
  readonly ruleset: string | undefined;
}

export interface OpeningOptions {
  /** Stands in for the ruleset that the save names. */
  readonly rules?: string;
  readonly savedRules?: boolean;
}

export function isSaveFile(file: string): boolean {
  return new RegExp(`format\\W+${SAVE_FORMAT}`).test(readInputText(locateScenario(file)));
}

function replayed(save: Save, ruleset: string | undefined, rules: Loaded): GameOnFile {
  return { game: Game.load(playable(rules), save), rules, ruleset };
}

/**
 * Today's rules are used if the game replays the same under them. If not, and the author has not changed them, it is a
 * bundled ruleset that has been corrected, and the game goes on by the rules that it began with.
 */
function open(
  save: Save,
  named: string | undefined,
  { rules: given, savedRules }: OpeningOptions,
): GameOnFile & { notice?: string } {
  if (given !== undefined) return replayed(save, given, loadPlayableRules(given));
  const carries = save.ruleset.archive !== undefined;
  const asSaved = (): GameOnFile => replayed(save, named, rulesCarriedBy(save));
  if (savedRules || (carries && named === undefined)) return asSaved();
  if (named === undefined)
    throw Failure.of("bad-save", "This save does not say where its rules are.", "Name them with --rules.");
  if (carries && !existsSync(locateRules(named)))
    return { ...asSaved(), notice: `There are no rules at ${named}` };
  let rules: Loaded | undefined;
  try {
    return replayed(save, named, (rules = loadPlayableRules(named)));
  } catch (error) {
    const [report] = reportsOf(error) ?? [];
    if (!carries || !report) throw error;
    const fallback = asSaved();
    if (rules && (isBundledName(named) || !hasOwnEdits(rules, save)))
      return { ...fallback, notice: report.message.replace(/\.$/, "") };
    throw new Failure([
      {
        ...report,
        ...(rules && { code: "bad-save" }),
        hint: "To go on by the rules that it began with, add --saved-rules. The file has been left as it is.",
      },
    ]);
  }
}

/** `notice` says why it is played by the rules that it carries. */
export function openSaveFile(file: string, options: OpeningOptions): GameOnFile & { notice?: string } {
  try {
    const json = parseSave(readInputText(file));
    const { rulesPath } = json as { rulesPath?: unknown };
    return open(json, typeof rulesPath === "string" ? rulesetFrom(file, rulesPath) : undefined, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure([
      {
        severity: "error",
        code: "bad-save",
        message: `${error.message}.`,
        file,
        hint: "The file has been left as it is.",
      },
    ]);
  }
}
