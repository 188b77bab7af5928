// What compiled modules import. Programs that embed a module use index.ts.
export { describe, type Describable } from "./describe.js";
export { refusal } from "./errors.js";
export { breachesOf, type Breach } from "./forces.js";
export { Game } from "./game/game.js";
export type { GameOptions } from "./game/machine.js";
export { playOut, type PlayOutOptions } from "./game/play-out.js";
export type { GameResult } from "./game/victory.js";
export { spread, type GameRules } from "./game/rules.js";
export { asRuling, metered, spendAt } from "./meter.js";
export * from "./primitives/index.js";
export type { Heading, ModifiersHeading, TableHeading } from "./program/program.js";
export type { LengthUnit, Schema } from "./program/types.js";
export { createReferee, type Referee } from "./referee.js";
export { rollCount, rollPool, rollSum } from "./rolling.js";
export { failedLookup } from "./tables.js";
export type { Ruling } from "./trace/entries.js";
export { settleModifiers } from "./trace/settle.js";
export { explained, tracerOf, untraced } from "./trace/tracer.js";
export { diceOf } from "./values/dice-text.js";
export { given, givenFraction, givenInteger, givenList, givenMember, givenOptional } from "./values/given.js";
export { parse, serialize } from "./values/records.js";
export { cm, inches, micrometres, mm } from "./values/lengths.js";
export {
  copy,
  freeze,
  type Base,
  type Position,
  type Dice,
  type Fraction,
  type Json,
  type Length,
} from "./values/value.js";
