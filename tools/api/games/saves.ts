import { InputError, problemAt, said } from "../../../runtime/core/index.js";
import { Game, readSave, SAVE_FORMAT, type Save } from "../../../runtime/play/index.js";
import { reportsOf, type Report } from "../input/failure.js";
import { requirePlayable, type Loaded } from "../input/rules.js";
import { plainLetters, plainMarks } from "../input/typing.js";
import { differFromSaved, playable, rulesCarriedBy } from "./carried-rules.js";
import { requireAnswersInStep } from "./same-unit.js";

/** A save that has been through an editor or a chat window is tidied first. */
export function parseSave(text: string): Save {
  for (const form of [() => text.normalize("NFC"), () => plainMarks(plainLetters(text))]) {
    try {
      return readSave(JSON.parse(form()));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  throw new InputError([problemAt("", said`This save is damaged: it is not whole JSON`)]);
}

/** A game with the rules that it is played by. */
export interface OpenGame {
  readonly game: Game;
  readonly rules: Loaded;
}

export interface Reopened<Opened> {
  readonly opened: Opened;
  /** Set if it has fallen back on the rules that the save carries: why, and today's rules if they are sound. */
  readonly fallback?: { readonly why: Report; readonly current: Loaded | undefined };
}

export function replayed(save: Save, rules: Loaded, played = playable(rules)): OpenGame {
  const game = Game.resume(played, save, differFromSaved(rules, save));
  requireAnswersInStep(save, rules);
  return { game, rules };
}

/** Opens a save by today's rules if it replays the same under them, and otherwise by those that it carries, if any. */
export function byEitherRules<Opened>(
  save: Save,
  loadCurrent: () => Loaded,
  open: (rules: Loaded) => Opened,
): Reopened<Opened> {
  let current: Loaded | undefined;
  try {
    current = requirePlayable(loadCurrent());
    return { opened: open(current) };
  } catch (error) {
    const [why] = reportsOf(error) ?? [];
    if (save.ruleset.archive === undefined || !why) throw error;
    return { opened: open(rulesCarriedBy(save)), fallback: { why, current } };
  }
}

/** Whether a text is meant for a save, even a damaged one. */
export function isSaveText(text: string): boolean {
  return new RegExp(`format\\W+${SAVE_FORMAT}`).test(text);
}
