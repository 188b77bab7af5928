export type { Choice } from "./decisions.js";
export type { Measurement } from "./measurements.js";
export { InputError, RuleError, type InputProblem, type Place, type RuleErrorCode } from "./errors.js";
export type { Breach } from "./forces.js";
export { randomBot, type Bot } from "./game/bots.js";
export type { GameEvent } from "./game/events.js";
export type { Game } from "./game/game.js";
export type {
  ActionAnswer,
  ActionDecision,
  Answer,
  ArgumentChoice,
  Decision,
  DiceRequest,
} from "./game/decision.js";
export type { GameOptions } from "./game/machine.js";
export type { Rehearsal } from "./game/rehearsal.js";
export { searchBot, type SearchOptions } from "./game/search-bot.js";
export type { View } from "./game/view.js";
export type { PlayOutOptions } from "./game/play-out.js";
export type { Save } from "./game/saves.js";
export type { GameResult } from "./game/victory.js";
export type { BestChoice, Odds, OddsOptions } from "./odds/odds.js";
export { toNumber } from "./odds/weights.js";
export type { Label, Phrase } from "./phrase.js";
export { createReferee, type Referee, type RefereeOptions } from "./referee.js";
export type { Ruling, TraceEntry } from "./trace/entries.js";
export { diceOf, showDice } from "./values/dice-text.js";
export { cm, inches, mm } from "./values/lengths.js";
export type { Base, Dice, Fraction, Json, Length, Position } from "./values/value.js";
