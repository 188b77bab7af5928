import type { EntryOf } from "../core/data/trace.js";
import { parsePosition } from "../core/notation/positions.js";
import type { Chosen } from "./happenings.js";
import type { Wording } from "./wording.js";

/** Declining, picking who goes next and picking a spot all show in what follows. So, in a story, does saying yes. */
export function isWorthTelling(
  { choice: { answer, options, open }, rule }: Chosen,
  isStory: boolean,
  words: Wording,
): boolean {
  if (answer === null || answer === false || rule?.role === "trigger" || (options.length === 1 && !open))
    return false;
  if (typeof answer !== "string") return answer !== true || !isStory;
  return words.isWord(answer) && !parsePosition(answer, words.schema.units);
}

export function chosen({ player, answer }: EntryOf<"choice">, words: Wording): string {
  return words.say("chooses", {
    player,
    answer: typeof answer === "string" ? words.name(answer) : words.value(answer),
  });
}
