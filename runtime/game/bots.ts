import { rollDie, seededGenerator } from "../seeded.js";
import type { Choice } from "../decisions.js";
import type { ActionDecision, Answer } from "./machine.js";

/** Answers a player's decisions. Measurements and the players' own dice are not a bot's to give. */
export type Bot = (decision: ActionDecision | Choice) => Answer;

/** The game's dice use stream 0 of a seed, so a bot's choices tell nothing of them. */
const BOT_STREAM = 1;

/** Takes any legal answer, passing included, with equal chance. */
export function randomBot(seed: number): Bot {
  const generator = seededGenerator(seed, BOT_STREAM);
  return (decision) => {
    const answers: readonly Answer[] =
      decision.kind === "action" && decision.mayPass ? [...decision.options, "done"] : decision.options;
    return answers[rollDie(generator, answers.length) - 1] ?? null;
  };
}
