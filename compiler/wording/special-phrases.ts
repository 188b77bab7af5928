// The sheet's words for special rules, in English and French.

// prettier-ignore
export const SPECIAL_PHRASES = {
  specials: ["special rules", "règles spéciales"],
  named: ["“{0}”", "«\u00a0{0}\u00a0»"],
  it: ["it", "il"],
  has: ["{0} has {1}", "{0} a {1}"],
  lacks: ["{0} does not have {1}", "{0} n'a pas {1}"],
  gains: ["{0} gains {1}", "{0} reçoit {1}"],
  losesRule: ["{0} loses {1}", "{0} perd {1}"],
  untilEnd: ["{0} until the end {1}", "{0} jusqu'à la fin {1}"],
  thisTurn: ["of the turn", "du tour"],
  nextTurn: ["of the next turn", "du tour suivant"],
  thisPhase: ["of the phase", "de la phase"],
  namedPhase: ["of “{0}”", "de la phase «\u00a0{0}\u00a0»"],
  resetsEachTurn: ["goes back to this as each turn starts", "revient à cette valeur au début de chaque tour"],
  resetsEachPhase: ["goes back to this as each phase starts", "revient à cette valeur au début de chaque phase"],
  resetsAt: ["goes back to this as “{0}” starts", "revient à cette valeur au début de la phase «\u00a0{0}\u00a0»"],
} as const;
