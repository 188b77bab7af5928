import { inLanguage } from "../../../runtime/core/index.js";

const WORDS = {
  moves: ["moves", "se déplace"],
  removed: ["leaves the game", "quitte le jeu"],
  noEffect: ["no effect", "sans effet"],
} as const;

export function gameWord(word: keyof typeof WORDS, language: string): string {
  return inLanguage(WORDS[word], language);
}
