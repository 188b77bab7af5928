// Estimates from many trials of a rule, or many games of a scenario.
export { comparedGamesAsJson, comparedGamesCharts } from "./simulation/game-comparison.js";
export {
  actionsPerGame,
  deadEndReports,
  idleRules,
  talliesAsJson,
  watchedChart,
  winnersChart,
} from "./simulation/game-results.js";
export { planGames, playGames, type GamesOptions, type GamesPlan, type Tallies } from "./simulation/games.js";
export { estimateAsJson, estimateChart } from "./simulation/trial-results.js";
export { estimateRule, type TrialOptions } from "./simulation/trials.js";
export type { UrlOf, Workers } from "./simulation/workers.js";
