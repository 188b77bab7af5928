import { seededGenerator, rollDie } from "../../chance/seeded.js";
import type { Picker } from "../steps/decision.js";

/** The game's dice use stream 0 of a seed, so a bot's choices tell nothing of them. */
const BOT_STREAM = 1;

export function randomPicker(seed: number): Picker {
  const generator = seededGenerator(seed, BOT_STREAM);
  return (count) => rollDie(generator, count) - 1;
}
