import { RuleError } from "../errors.js";
import { rollDie, seededGenerator } from "../seeded.js";
import type { Choice } from "../decisions.js";
import type { ActionDecision, Answer, Picker } from "./decision.js";
import type { View } from "./view.js";

/** Answers a player's actions and choices. Measurements and the players' own dice are not a bot's to give. */
export type Bot = (view: View) => Answer;

/** The game's dice use stream 0 of a seed, so a bot's choices tell nothing of them. */
const BOT_STREAM = 1;

/** A bot that is refused this often in a row has no answer that the rules will take. */
export const MOST_REFUSALS = 200;

/** Answers from bots alone, after which a game is taken never to end. */
export const MOST_BOT_ANSWERS = 200_000;

export function endless(): RuleError {
  return new RuleError(
    "limit",
    `The bots have given ${MOST_BOT_ANSWERS} answers and the game has not ended. Give it a turn limit.`,
    "",
  );
}

export function randomPicker(seed: number): Picker {
  const generator = seededGenerator(seed, BOT_STREAM);
  return (count) => rollDie(generator, count) - 1;
}

export function ownDecision({ decision, player }: View): ActionDecision | Choice {
  if (decision?.kind === "action" || decision?.kind === "choice") return decision;
  throw new RangeError(`${player} has no action or choice to answer.`);
}

/** Takes any legal action or passes, with equal chance, and likewise for each argument and choice. */
export function randomBot(seed: number): Bot {
  const pick = randomPicker(seed);
  return (view) => {
    const decision = ownDecision(view);
    if (decision.kind === "action") return decision.sample(pick);
    return decision.options[decision.options.length > 1 ? pick(decision.options.length) : 0] ?? null;
  };
}
