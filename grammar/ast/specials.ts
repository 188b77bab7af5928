import type { Broken, Expression, Node, Placing, Selection, Word } from "./expressions.js";
import type { Citation, Statement } from "./statements.js";

/** What a clause does to the rule that it names. */
export type Effect = Readonly<
  /** A line of a modifier list, or another rule's new result. */
  | { does: "value"; multiplies?: boolean; value: Expression; times?: Expression; limit?: Expression }
  | { does: "ignore"; lines: Word[] }
  | { does: "forbid"; message?: Word }
  | { does: "before" | "after"; body: Statement[] }
>;

/** `as target in to_hit: ...`. The holder is one of the rule's values, or a chain of fields from one. */
export interface Clause extends Node {
  readonly kind: "clause";
  readonly holder: Expression;
  readonly rule: Word;
  readonly placing?: Placing;
  readonly effect: Effect;
  readonly condition?: Expression;
  readonly citations: Citation[];
}

/** `as bearer gives stealthy to friend in ... where ...` */
export interface Aura extends Node {
  readonly kind: "aura";
  readonly bearer: Word;
  readonly special: Expression;
  readonly selection: Selection;
  readonly citations: Citation[];
}

export type SpecialLine =
  | Clause
  | Aura
  | Citation
  | Broken
  | (Node &
      Readonly<
        | { kind: "immunity"; specials: Word[] }
        | { kind: "heldBy"; holder: Word; condition: Expression }
        | { kind: "precedence"; when: "before" | "after" | "first" | "last"; specials: Word[] }
        | { kind: "repeats"; counts: "highest" | "lowest" | "each" }
      >);
