export type { Choice } from "./core/decisions.js";
export type { Measurement } from "./core/measurements.js";
export { InputError, RuleError, type InputProblem, type Place, type RuleErrorCode } from "./core/errors.js";
export type { Breach } from "./core/forces.js";
export { randomBot, type Bot } from "./play/bots.js";
export type { GameEvent } from "./play/events.js";
export type { Game } from "./play/game.js";
export type {
  ActionAnswer,
  ActionDecision,
  Answer,
  ArgumentChoice,
  Decision,
  DiceRequest,
} from "./play/decision.js";
export type { GameOptions } from "./play/machine.js";
export type { Rehearsal } from "./play/rehearsal.js";
export { searchBot, type SearchOptions } from "./play/search-bot.js";
export type { View } from "./play/view.js";
export type { PlayOutOptions } from "./play/play-out.js";
export type { Save } from "./play/saves.js";
export type { GameResult } from "./play/victory.js";
export type { BestChoice, Odds, OddsOptions } from "./odds/odds.js";
export { toNumber } from "./odds/weights.js";
export type { Label, Phrase } from "./core/phrase.js";
export { createReferee, type Referee, type RefereeOptions } from "./core/referee.js";
export type { Ruling, TraceEntry } from "./core/trace/entries.js";
export { diceOf, showDice } from "./core/values/dice-text.js";
export { cm, inches, mm } from "./core/values/lengths.js";
export type { Base, Dice, Fraction, Json, Length, Position } from "./core/values/value.js";
