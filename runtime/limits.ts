/** Far above what a real ruleset needs. They turn a runaway rule into an error that names its line. */
export const LIMITS = {
  diceInRoll: 10_000,
  sides: 10_000,
  listLength: 100_000,
  loopRounds: 1_000_000,
  roundsWithoutDecision: 100_000,
  recursion: 200,
} as const;
