export { readChoice, type Choice, type Picked } from "./decisions.js";
export {
  InputError,
  readSite,
  RuleError,
  type InputProblem,
  type Place,
  type RuleErrorCode,
  type Site,
} from "./errors.js";
export { breachesOf } from "./forces.js";
export { hashOf } from "./hash.js";
export { eachRecord, hiddenNames, keeperOf, keepsSecrets } from "./hiding.js";
export { ReadyInputs, type Inputs } from "./inputs.js";
export { LIMITS } from "./limits.js";
export { readMeasurement, type Measurement } from "./measurements.js";
export { asRuling, isOutOfSteps, isStackOverflow, spend } from "./meter.js";
export { asTyped, fillIn, inLanguage, PLACEHOLDER, withoutAccents, type Label } from "./phrase.js";
export type { Shape } from "./primitives/equality.js";
export { fractionOf } from "./primitives/fractions.js";
export { sumFractions } from "./primitives/lists.js";
export { primitive, type PrimitiveName } from "./primitives/table.js";
export type {
  Block,
  Citation,
  Expression,
  ExpressionOf,
  Lambda,
  Message,
  Offer,
  Statement,
  StatementOf,
} from "./program/code.js";
export { Effects } from "./program/effects.js";
export { fingerprintOf } from "./program/fingerprint.js";
export {
  isCallable,
  type Action,
  type Constant,
  type Entry,
  type Example,
  type ForceCheck,
  type Heading,
  type Interval,
  type KeySet,
  type ModifierCode,
  type ModifierGroup,
  type ModifiersHeading,
  type Program,
  type Rule,
  type RuleOf,
  type Sequence,
  type TableRow,
  type Victory,
} from "./program/program.js";
export { StepWeights } from "./program/step-weights.js";
export {
  describeType,
  GAME_TYPE,
  hasGame,
  hasName,
  holdsRecords,
  named,
  needsCopy,
  type Field,
  type Kind,
  type LengthUnit,
  type RecordType,
  type Schema,
  type Secrecy,
  type Type,
  type Vocabulary,
} from "./program/types.js";
export { contains, rewrite, walk, type CodeNode } from "./program/walk.js";
export { createReferee, Referee } from "./referee.js";
export type { Ruling, TraceEntry } from "./trace/entries.js";
export { explained } from "./trace/tracer.js";
export { callFields, decodeCall, type Call } from "./values/call.js";
export { decode, decodeArguments } from "./values/decode.js";
export { fixedDice, showDice, signed } from "./values/dice-text.js";
export { encode, encodeAll, encodeBriefly } from "./values/encode.js";
export type { Joined } from "./values/joining.js";
export { scenarioSchema } from "./values/json-schema.js";
export {
  inUnit,
  lengthOf,
  mainUnit,
  parseLength,
  showLength,
  STANDARD_UNITS,
  unitNamed,
} from "./values/lengths.js";
export { ambiguityIn, termsOfNumeral } from "./values/numerals.js";
export { CHOSEN_SPOT, parsePosition, showPosition } from "./values/positions.js";
export { readScalar, showInput } from "./values/scalars.js";
export {
  copy,
  isList,
  isObject,
  type Dice,
  type Fraction,
  type Json,
  type Position,
  type RecordValue,
  type Value,
} from "./values/value.js";
