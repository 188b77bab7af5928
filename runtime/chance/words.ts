import type { SetAside } from "../core/data/dice.js";
import { inLanguage } from "../core/data/phrase.js";
import { symbolFor } from "./dice.js";
import { KEEP_IN_FRENCH, NOT_KEPT_WORDS } from "./keeping.js";
import { parseDice } from "./notation.js";
import FACE_OPTIONS from "./options.js";

/** The words of dice as they are written, each with its French. */
export function diceWordsInFrench(): (readonly [string, string])[] {
  return [
    ["rerolling failures", "en relançant les échecs"],
    ...FACE_OPTIONS.map(({ name, inFrench }) => [name, inFrench] as const),
    ["exploding", "explosant sur"],
    ["as digits", "lus comme des chiffres"],
    ...KEEP_IN_FRENCH,
  ];
}

/** The symbol that a roll of these dice counts. Null if none of them has it, and undefined if they show numbers. */
export function symbolNeeded(dice: string, score: number): string | null | undefined {
  const own = (dice.includes("d[") ? parseDice(dice)?.groups : [])?.flatMap((group) => group.own ?? []) ?? [];
  return own[0]?.symbols ? (own.flatMap((die) => symbolFor(score, die) ?? [])[0] ?? null) : undefined;
}

/** Why a die does not count, for a ruling. */
export function whySetAside(reason: SetAside, language: string): string {
  const words = FACE_OPTIONS.find(({ asideWords }) => asideWords?.[reason])?.asideWords?.[reason];
  return inLanguage(words ?? NOT_KEPT_WORDS, language);
}
