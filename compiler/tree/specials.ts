// Special rules in the typed tree. What their clauses do to other rules is among the hooks.
import type { Citation, Repeats, Type } from "../../runtime/core/index.js";
import type { Expression, Message, Origin, Variable } from "./expressions.js";
import type { Block } from "./statements.js";
import { listOf } from "./types.js";

export const SPECIAL: Type = { kind: "special" };
export const HOLDINGS: Type = listOf(SPECIAL);

/** What a clause does to its rule. */
export type Effect = Readonly<
  /** In a list that starts at a value, `parts` is as for a group, and `place` is how many groups come before it, if it says. */
  | { does: "add"; worth: Expression; parts?: number | undefined; place?: number | undefined }
  | { does: "ignore"; lines: readonly string[] }
  /** `fitted` has the stand-in `subject`: the last result, checked against the rule's own range. */
  | { does: "replace"; original: Variable; value: Expression; fitted: Expression }
  | { does: "forbid"; message: Message }
  | { does: "run"; result?: Variable | undefined; body: Block }
>;

export interface Clause {
  readonly special: string;
  /** The parameters of the rule that it touches, and then those of the special rule. */
  readonly given: readonly Variable[];
  readonly values: readonly Variable[];
  readonly holder: Expression;
  /** The same for two holders that are written alike. */
  readonly path: string;
  readonly condition: Expression;
  readonly effect: Effect;
  readonly repeats: Repeats;
  readonly citations: readonly Citation[];
}

export interface Aura {
  /** The special rule whose holder gives `gives`. */
  readonly special: string;
  readonly gives: string;
  readonly bearer: Variable;
  readonly values: readonly Variable[];
  readonly receiver: Variable;
  readonly among: Expression;
  readonly condition: Expression;
  readonly given: Expression;
  readonly repeats: Repeats;
  readonly at: Origin;
}

/** A special rule that is held by whoever meets a test. */
export interface HoldingTest {
  readonly special: string;
  readonly holder: Variable;
  readonly condition: Expression;
}

export interface Reset {
  readonly record: Variable;
  readonly field: string;
  readonly type: Type;
  readonly value: Expression;
  /** "turn", "phase" or the name of a phase. */
  readonly each: string;
}

/** How special rules come to be held, and what the sequence clears away. */
export interface Holdings {
  readonly auras: readonly Aura[];
  readonly tests: readonly HoldingTest[];
  readonly immunities: readonly (readonly [guard: string, rule: string])[];
  /** For each special rule, the ways in which its lines count several holdings, or else the way that it states. */
  readonly repeats: ReadonlyMap<string, readonly Repeats[]>;
  /** What each `held` asks for. */
  readonly asked: readonly { readonly holder: string; readonly specials: readonly string[] }[];
  readonly resets: readonly Reset[];
  readonly phases: readonly string[];
  /** The turns and phases that examples bring to an end. */
  readonly ended: readonly string[];
}

/** The rule that the sequence runs as a turn or a phase starts or ends. */
export const upkeepName = (of: string, edge: "start" | "end"): string => `${edge}.of.${of}`;

/** The rule that a `held` calls. */
export const heldName = (holder: string, specials: readonly string[]): string =>
  [holder, "holds", ...specials].join(".");
