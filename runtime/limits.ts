/** Far above what a real ruleset needs. They turn a runaway into an error that names its place. docs/limits.md lists them. */
export const LIMITS = {
  rulesetLetters: 2_000_000,
  files: 1_000,
  diceInRoll: 10_000,
  sides: 10_000,
  listLength: 100_000,
  textLength: 100_000,
  loopRounds: 1_000_000,
  steps: 100_000_000,
  roundsWithoutDecision: 100_000,
  recursion: 200,
  oddsStates: 300_000,
  dataLetters: 1_000_000,
  units: 5_000,
  valuesInData: 1_000_000,
  dataNesting: 100,
  aliases: 10_000,
} as const;
