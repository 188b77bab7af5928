import { inLanguage } from "../../../runtime/core/index.js";

const WORDS = {
  chance: ["chance", "probabilité"],
  atLeast: ["at least", "au moins"],
  exactly: ["exactly", "exactement"],
  mean: ["mean", "moyenne"],
  meanIs: ["Mean", "Moyenne"],
  fails: ["(fails)", "(échoue)"],
  neverEnds: ["(never ends)", "(sans fin)"],
  before: ["before", "avant"],
  after: ["after", "après"],
  change: ["change", "écart"],
  applied: ["Special rules that apply:", "Règles spéciales qui s'appliquent :"],
  estimate: ["(estimate)", "(estimation)"],
  sample: [
    "≈ marks an estimate, from {trials} trials with seed {seed}, where exact odds are over the budget. ± covers its 95% interval.",
    "≈ signale une estimation, sur {trials} essais avec la graine {seed}, là où les chances exactes dépassent le budget. ± couvre son intervalle à 95 %.",
  ],
  same: ["The odds are exactly the same.", "Les probabilités sont exactement les mêmes."],
} as const;

export function chartWord(word: keyof typeof WORDS, language?: string): string {
  return inLanguage(WORDS[word], language);
}
