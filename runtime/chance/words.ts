import type { SetAside } from "../core/data/dice.js";
import { inLanguage } from "../core/data/phrase.js";
import { KEEP_IN_FRENCH, NOT_KEPT_WORDS } from "./keeping.js";
import FACE_OPTIONS from "./options.js";

/** The words of dice as they are written, each with its French. */
export function diceWordsInFrench(): (readonly [string, string])[] {
  return [...FACE_OPTIONS.map(({ name, inFrench }) => [name, inFrench] as const), ...KEEP_IN_FRENCH];
}

/** Why a die does not count, for a ruling. */
export function whySetAside(reason: SetAside, language: string): string {
  const words = FACE_OPTIONS.find(({ asideWords }) => asideWords?.[reason])?.asideWords?.[reason];
  return inLanguage(words ?? NOT_KEPT_WORDS, language);
}
