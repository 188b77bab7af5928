import { RuleError } from "../errors.js";
import { rollDie, seededGenerator } from "../seeded.js";
import type { Choice } from "../decisions.js";
import type { ActionDecision, Answer } from "./machine.js";

/** Answers a player's decisions. Measurements and the players' own dice are not a bot's to give. */
export type Bot = (decision: ActionDecision | Choice) => Answer;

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

/** Gives a position among `count` legal answers, where passing comes last. */
export type Picker = (count: number) => number;

export function randomPicker(seed: number): Picker {
  const generator = seededGenerator(seed, BOT_STREAM);
  return (count) => rollDie(generator, count) - 1;
}

/** Takes any legal answer, passing included, with equal chance. */
export function randomBot(seed: number): Bot {
  const pick = randomPicker(seed);
  return (decision) => {
    const answers: readonly Answer[] =
      decision.kind === "action" && decision.mayPass ? [...decision.options, "done"] : decision.options;
    return answers[pick(answers.length)] ?? null;
  };
}
