import type { Constant, Kind, Value } from "../../runtime/core/index.js";
import type { Rule } from "./declarations.js";
import type { Expression } from "./expressions.js";
import type { Records } from "./records.js";

/** What has been checked so far, or is checked on being asked for. */
export interface Definitions {
  readonly records: Records;
  readonly kinds: ReadonlyMap<string, Kind>;
  recordNames(): readonly string[];
  rule(name: string): Rule | undefined;
  constant(name: string): Constant | undefined;
}

/**
 * Works out code that has no errors. It gives undefined if that needs a game, and throws a RuleError if it fails.
 * Types depend on constants, so the checker is handed one of these, and need not know how code is run.
 */
export type Evaluator = (code: Expression, definitions: Definitions) => Value | undefined;
