// Pieces of a line that are the same at every depth.
import { symbolNeeded, whySetAside } from "../chance/words.js";
import type { RolledDie } from "../core/data/dice.js";
import type { NamedValue, RollEntry } from "../core/data/trace.js";
import type { Wording } from "./wording.js";

/** A word speaks for itself, and a bare number or a yes does not. */
function namedValue({ name, value }: NamedValue, words: Wording): string {
  return typeof value === "string" ? words.value(value) : `${words.name(name)} ${words.value(value)}`;
}

/** Records are left out of a heading: their fields show where they matter. */
export function given(values: readonly NamedValue[], words: Wording): string {
  const plain = values.filter(({ value }) => typeof value !== "object" || value === null);
  return plain.length > 0 ? ` (${plain.map((each) => namedValue(each, words)).join(", ")})` : "";
}

function die({ face, score, symbol, setAside }: RolledDie, words: Wording): string {
  const shown = symbol === undefined ? String(face) : words.name(symbol);
  if (setAside) return `${shown} (${whySetAside(setAside, words.language)})`;
  return score === face ? shown : `${face}${score > face ? "+" : ""}${score - face}`;
}

export function facesOf(thrown: readonly RolledDie[], words: Wording): string {
  return thrown.map((rolled) => die(rolled, words)).join(", ");
}

export function scoresNeeded({ dice, needing: [low, high] = [] }: RollEntry, words: Wording): string {
  const symbol = typeof low === "number" ? symbolNeeded(dice, low) : undefined;
  if (symbol !== undefined)
    return `${words.say("needing")} ${symbol === null ? words.say("absentSymbol") : words.name(symbol)}`;
  const scores =
    low === null && high === null
      ? "?"
      : high === null
        ? `${low}+`
        : low === null
          ? `${high} ${words.say("orLess")}`
          : low === high
            ? low
            : `${low}..${high}`;
  return `${words.say("needing")} ${scores}`;
}
