import { existsSync } from "node:fs";
import { asClause, said, type Phrase } from "../../api/text.js";
import {
  byEitherRules,
  hasOwnEdits,
  parseSave,
  replayed,
  rulesCarriedBy,
  type OpenGame,
  type Save,
} from "../../api/play.js";
import {
  Failure,
  InputError,
  reportOfProblems,
  requirePlayable,
  withHint,
  type Loaded,
} from "../../api/project.js";
import { isBundledName, locateRules, rulesetFrom } from "../../files/bundled.js";
import { project } from "../input/project.js";

export interface GameOnFile extends OpenGame {
  /** Where its rules are. It is kept while the game goes by those that its save carries, since they may come back. */
  readonly ruleset: string | undefined;
}

export interface OpeningOptions {
  /** Stands in for the ruleset that the save names. */
  readonly rules?: string;
  readonly savedRules?: boolean;
}

/** `notice` says why it is played by the rules that it carries. */
type Resumed = GameOnFile & { readonly notice?: Phrase };

/**
 * Today's rules are used if the game replays the same under them. If not, and the author has not changed them, it is a
 * bundled ruleset that has been corrected, and the game goes on by the rules that it began with.
 */
function open(save: Save, named: string | undefined, { rules: given, savedRules }: OpeningOptions): Resumed {
  const by = (rules: Loaded): GameOnFile => ({ ...replayed(save, rules), ruleset: given ?? named });
  if (given !== undefined) return by(requirePlayable(project.load(given)));
  const carries = save.ruleset.archive !== undefined;
  if (savedRules || (carries && named === undefined)) return by(rulesCarriedBy(save));
  if (named === undefined)
    throw Failure.saying(
      "bad-save",
      said`This save does not say where its rules are.`,
      said`Name them with --rules.`,
    );
  if (carries && !existsSync(locateRules(named)))
    return { ...by(rulesCarriedBy(save)), notice: said`There are no rules at ${named}` };
  const { opened, fallback } = byEitherRules(save, () => project.load(named), by);
  if (!fallback) return opened;
  const { why, current } = fallback;
  const isSpreadsheetLost = why.code === "unreadable-spreadsheet";
  if (isSpreadsheetLost || (current && (isBundledName(named) || !hasOwnEdits(current, save))))
    return { ...opened, notice: asClause(why.phrases?.message ?? said`${why.message}`) };
  const hint = said`To go on by the rules that it began with, add --saved-rules. The file has been left as it is.`;
  throw new Failure([withHint({ ...why, ...(current && { code: "bad-save" }) }, hint)]);
}

export function openSaveFile(file: string, text: string, options: OpeningOptions): Resumed {
  try {
    const save = parseSave(text);
    const { rulesPath } = save as { rulesPath?: unknown };
    return open(save, typeof rulesPath === "string" ? rulesetFrom(file, rulesPath) : undefined, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure([
      { ...reportOfProblems("bad-save", error.problems, said`The file has been left as it is.`), file },
    ]);
  }
}
