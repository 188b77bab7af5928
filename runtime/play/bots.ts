import type { Choice } from "../core/decisions.js";
import { RuleError } from "../core/errors.js";
import { rollDie, seededGenerator } from "../chance/seeded.js";
import type { TraceEntry } from "../core/trace/entries.js";
import type { ActionDecision, Answer, Picker } from "./decision.js";
import type { GameEvent } from "./events.js";
import type { View } from "./view.js";

/** Answers a player's actions and choices. Measurements and the players' own dice are not a bot's to give. */
export type Bot = (view: View) => Answer;

/** The game's dice use stream 0 of a seed, so a bot's choices tell nothing of them. */
const BOT_STREAM = 1;

/** A bot that is refused this often in a row has no answer that the rules will take. */
export const MOST_REFUSALS = 200;

/** Answers from bots alone, after which a game is taken never to end. */
const MOST_BOT_ANSWERS = 20_000;

/** Lines of rulings from bots alone. An endless game of long rulings would fill the memory before it ran out of answers. */
const MOST_BOT_LINES = 1_000_000;

const linesIn = (trace: readonly TraceEntry[]): number =>
  trace.reduce(
    (lines, entry) =>
      lines +
      (entry.kind === "rule"
        ? 1 + linesIn(entry.steps)
        : entry.kind === "roll"
          ? 1 + entry.thrown.length / 4
          : 1),
    0,
  );

/** Stops a game that bots would play for ever. */
export class BotRun {
  private answers = 0;
  private lines = 0;

  countAnswer(): void {
    if (++this.answers > MOST_BOT_ANSWERS) this.stop(`given ${MOST_BOT_ANSWERS} answers`);
  }

  countEvent(event: GameEvent): void {
    if ("trace" in event && (this.lines += linesIn(event.trace)) > MOST_BOT_LINES)
      this.stop(`filled ${MOST_BOT_LINES} lines of the log`);
  }

  private stop(how: string): never {
    throw new RuleError(
      "limit",
      `The bots have ${how} and the game has not ended. Give it a turn limit, or a lower one.`,
      "",
    );
  }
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
