// Early editions asked a real table about a unit and itself, so their saves may hold answers that nothing now asks for.
import { asksAboutItself, EDITION } from "../../../compiler/lower/base/edition.js";
import { BATTLEFIELD_FUNCTIONS } from "../../../compiler/tree/battlefield.js";
import { InputError, isObject, problemAt, RuleError, said } from "../../../runtime/core/index.js";
import { Game, type Decision, type Save } from "../../../runtime/play/index.js";
import type { Loaded } from "../input/rules.js";
import { editionOf, playable, rulesCarriedBy } from "./carried-rules.js";

function isAboutItself(decision: Decision | undefined): boolean {
  if (decision?.kind !== "measurement") return false;
  const { one, other } = decision.prompt.values;
  return BATTLEFIELD_FUNCTIONS[decision.question]?.ofItself !== undefined && one === other;
}

/** Steps through every answer, undone ones too, by the rules that the save carries. */
function answersAboutItself(save: Save): boolean {
  const undone = [...save.undone, ...[...save.answers].reverse()];
  try {
    const game = Game.resume(playable(rulesCarriedBy(save)), { ...save, answers: [], undone });
    for (let asked = game.decision; game.redo(); asked = game.decision) if (isAboutItself(asked)) return true;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RuleError)) throw error;
  }
  return false;
}

/** Such an answer would slip to the next question, and digests do not tell one measurement from another. */
export function requireAnswersInStep(save: Save, { edition = EDITION }: Loaded): void {
  const isRealTable = isObject(save.start) && !save.start["battlefield"];
  if (!isRealTable || asksAboutItself(edition) || !asksAboutItself(editionOf(save) ?? edition)) return;
  if (answersAboutItself(save))
    throw new InputError([
      problemAt("answers", said`this game measured a unit against itself, which is no longer asked`),
    ]);
}
