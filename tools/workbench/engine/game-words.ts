const WORDS = {
  moves: ["moves", "se déplace"],
  removed: ["leaves the game", "quitte le jeu"],
  noEffect: ["no effect", "sans effet"],
} as const;

export function gameWord(word: keyof typeof WORDS, language: string): string {
  return WORDS[word][language === "fr" ? 1 : 0];
}
