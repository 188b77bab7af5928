// How the numbers around a throw came about, as a trace records it.
import type { RolledDie } from "./dice.js";
import type { Json } from "./value.js";

/** How a key that is odds, or that was shifted, came to its row or column. */
export interface KeyReading {
  readonly line: "row" | "column";
  readonly isOdds: boolean;
  /** The heading that the key itself falls under. */
  readonly heading: string;
  /** `moved` is short of `by` if the table's edge stopped it. */
  readonly shift?: { readonly by: number; readonly moved: number; readonly to: string };
}

export interface NamedValue {
  readonly name: string;
  readonly value: Json;
  /** Only for a key of a look-up. */
  readonly reading?: KeyReading;
}

/** One part of a sum. */
export interface Term {
  /** Null stands for whatever another side keeps secret. */
  readonly value: number | null;
  readonly name?: string | undefined;
  /** What it was looked up by. */
  readonly keys?: readonly NamedValue[];
  readonly dice?: string;
  readonly thrown?: readonly RolledDie[];
  /** What it was worked out from, other than by adding. */
  readonly from?: readonly Term[];
  readonly unit?: string;
  /** A modifier that applied and did not count. */
  readonly dropped?: boolean;
  /** The special rule that dropped it. */
  readonly ignoredBy?: string;
  /** What a cap on a modifier list took off or added. */
  readonly cap?: true;
  readonly secretsOf?: readonly string[];
}

export type Comparison = "below" | "atMost" | "above" | "atLeast";

export interface Working {
  /** What the rule calls the result. */
  name?: string;
  /** The number of dice. */
  count?: readonly Term[];
  /** The dice and what is added to them. */
  score?: readonly Term[];
  /** The target number, or an opponent's score. */
  against?: readonly Term[] | undefined;
  /** How the score must compare for its rule to give yes. */
  needs?: Comparison | undefined;
  /** The tables that the score was read on. */
  reads?: readonly NamedValue[] | undefined;
  /** It is among the terms of a later throw. */
  joined?: true;
}

/** Whether any is a number, a length or a shifted key, and so might give away a secret modifier that came before it. */
export function holdsFigures(values: readonly Pick<NamedValue, "value" | "reading">[]): boolean {
  return values.some(
    ({ value, reading }) =>
      reading ?? (typeof value !== "object" && /^-?\d[\d./]*("| \p{L}+)?$/u.test(String(value))),
  );
}
