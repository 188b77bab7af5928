import { inLanguage } from "../../../runtime/core/index.js";

const WORDS = {
  secret: [
    "That has revealed one of the other side's secrets or led to a draw, so it cannot be taken back.",
    "Cela a révélé un secret de l'autre camp ou mené à un tirage, et ne peut donc pas être annulé.",
  ],
} as const;

export function gameWord(word: keyof typeof WORDS, language: string | undefined): string {
  return inLanguage(WORDS[word], language);
}
