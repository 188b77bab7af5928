import type { Constant, Kind, Value } from "../../runtime/core/index.js";
import type { Hook, Rule } from "./declarations.js";
import type { Expression } from "./expressions.js";
import type { Records } from "./records.js";
import type { Holdings } from "./specials.js";

/** What fixed values have reached of the special rules. Its lists grow. It has no auras, which need a game. */
export interface SpecialsSoFar extends Pick<Holdings, "tests" | "immunities" | "asked"> {
  /** In the order that they run. */
  hooksAt(rule: string): readonly (Hook & { kind: "special" })[];
}

/** What has been checked so far, or is checked on being asked for. */
export interface Definitions {
  readonly records: Records;
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly specials: SpecialsSoFar;
  recordNames(): readonly string[];
  rule(name: string): Rule | undefined;
  constant(name: string): Constant | undefined;
}

/**
 * Works out code that has no errors. It gives undefined if that needs a game, and throws a RuleError if it fails.
 * Types depend on constants, so the checker is handed one of these, and need not know how code is run.
 */
export type Evaluator = (code: Expression, definitions: Definitions) => Value | undefined;
