import type { Expression, Node, Word } from "./expressions.js";

/** A line of an upgrade that says who may take it, or how often. */
export type Restriction = Node &
  Readonly<{ kind: "onlyFor"; entries: Word[] } | { kind: "perUnit" | "perArmy"; most: Expression }>;

/** What makes a procedure an upgrade, which an army list may buy for its one parameter. */
export interface Offer {
  readonly cost?: Expression;
  readonly sentence?: Word;
  readonly lines: Restriction[];
}

/** With no `most`, exactly one of the members is picked. */
export interface UpgradeGroup {
  readonly kind: "upgrades";
  readonly name: Word;
  readonly most?: Expression;
  readonly members: Word[];
}
