import type { Comparison } from "../data/working.js";

/** How far those two are shifted, in the look-up that follows. `headings` are the table's own, for that key. */
export interface ShiftStep {
  readonly is: "shift";
  readonly table: string;
  readonly key: string;
  readonly headings: readonly string[];
}

/**
 * What a tracer does with an expression's value, to follow the numbers that bear on a throw. Each step puts a figure on a
 * stack or takes some off. They change no result, so the odds and code that does not explain pass them by.
 */
export type WorkingStep = Readonly<
  /** A number with no working of its own. A `fixed` one is written in the rule or read from a field. */
  | { is: "number"; name?: string; fixed?: true }
  | { is: "local"; name: string; written?: string }
  /** What the call, look-up or roll that has just ended gave. */
  | { is: "outcome" }
  | { is: "sum"; signs: readonly (1 | -1)[] }
  /** One of the last `count` figures, or something else worked out from them. */
  | { is: "picked" | "derived"; count: number }
  | { is: "kept"; name: string; written?: string }
  | { is: "passed"; to: string; parameter: string }
  /** It is the rule's result, a modifier line's value, how many dice are thrown, the score that they need, or none of those. */
  | { is: "result" | "line" | "count" | "need" | "spent" }
  /** A key that is about to be shifted, and the place of its row or column. */
  | { is: "unshifted" }
  | ShiftStep
  /** The last two are compared. It `decides` if that is the rule's result. */
  | { is: "compared"; decides?: Comparison }
>;
