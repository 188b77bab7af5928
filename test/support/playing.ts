import { randomBot } from "../../runtime/play/bots/bots.js";

/** Gives up to so many random answers. Anything to be measured is 10 cm. */
export function answerAtRandom(game, answers, seed = 1) {
  const bot = randomBot(seed);
  for (let given = 0; game.decision && given < answers; given++) {
    try {
      game.answer(game.decision.kind === "measurement" ? "10 cm" : bot(game.viewFor(game.decision.player)));
    } catch (error) {
      if (error.code !== "refused") throw error;
    }
  }
}
