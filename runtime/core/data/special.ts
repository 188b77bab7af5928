/** What a special rule's values may be. Dice are the one sort that is an object. */
type Parameter = number | boolean | string | null | object;

/** One holding of a special rule. It never changes. Exact odds list those that applied, as `specials`. */
export interface Special {
  readonly rule: string;
  /** One for each of the rule's parameters. */
  readonly values: readonly Parameter[];
  /** It lasts to the end of this: "turn", "next turn", "phase" or the name of a phase. */
  readonly until?: string;
}

/** The field in which a record keeps the special rules that it holds. */
export const SPECIALS = "specials";
