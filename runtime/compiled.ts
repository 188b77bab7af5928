// What compiled modules import. Programs that embed a module use index.ts.
export { describe, type Describable } from "./explain/describe.js";
export { refusal } from "./core/errors.js";
export { breachesOf, type Breach } from "./core/forces.js";
export { Game } from "./play/game.js";
export type { GameOptions } from "./play/machine.js";
export { playOut, type PlayOutOptions } from "./play/play-out.js";
export type { GameResult } from "./play/victory.js";
export { spread, type GameRules } from "./play/rules.js";
export { asRuling, metered, spendAt } from "./core/meter.js";
export * from "./core/primitives/index.js";
export type { Heading, ModifiersHeading, TableHeading } from "./core/program/program.js";
export type { LengthUnit, Schema } from "./core/program/types.js";
export { createReferee, type Referee } from "./core/referee.js";
export { rollCount, rollPool, rollSum } from "./chance/rolling.js";
export { failedLookup } from "./core/tables.js";
export type { Ruling } from "./core/trace/entries.js";
export { settleModifiers } from "./core/trace/settle.js";
export { explained, tracerOf, untraced } from "./core/trace/tracer.js";
export { diceOf } from "./core/values/dice-text.js";
export {
  given,
  givenFraction,
  givenInteger,
  givenList,
  givenMember,
  givenOptional,
} from "./core/values/given.js";
export { parse, serialize } from "./core/values/records.js";
export { cm, inches, micrometres, mm } from "./core/values/lengths.js";
export {
  copy,
  freeze,
  type Base,
  type Position,
  type Dice,
  type Fraction,
  type Json,
  type Length,
} from "./core/values/value.js";
