import type { Phrase, Label } from "./phrase.js";
import type { Site } from "./places.js";
import type { Type, Schema } from "./types.js";
import type { Value } from "./value.js";

/** A player must pick one of `options`. */
export interface Choice {
  readonly kind: "choice";
  readonly player: string;
  readonly prompt: Phrase;
  readonly options: readonly Label[];
  /** When set, `options` are only suggestions, and any value of this type may be given. */
  readonly open?: Type;
}

/** The position of the option chosen, or a value of the player's own for an open choice. */
export type Picked = number | { readonly value: Value };

/** The players must measure or judge something on the table. */
export interface Measurement {
  readonly kind: "measurement";
  /** The name of the ruleset's question, or of the battlefield function. */
  readonly question: string;
  readonly prompt: Phrase;
  readonly type: Type;
  /** The names to pick from, when the answer is a unit or a list of units. */
  readonly options?: readonly Label[];
  /** Whether the answer is all of `options`, put in order. Those left out come last. */
  readonly orders?: true;
  /** Whether it is the same with its two subjects swapped. */
  readonly mutual?: true;
  /** Set when it names a hidden unit, so that only this player may be shown it. */
  readonly player?: string;
}

/** What a person sees on each side of a die with faces of its own, or on each item that may be drawn. */
export interface Lot {
  /** The die, or what is drawn from. */
  readonly name: string;
  /** All are as likely, so one that is listed twice is twice as likely. */
  readonly faces: readonly Label[];
  /** Set for a draw: the next of the same draw is among the others, in the same order. */
  readonly drawn?: true;
  /** Set when whoever draws may not know what there is. A player's view then has no `faces`. */
  readonly faceDown?: true;
}

/** Everything that the rules do not decide comes from here. */
export interface Inputs {
  /**
   * From 1 to `sides`. `left` is how many dice of this sort the roll still needs, this one included. With a `lot`, a
   * person names one of its faces, and this gives that face's place.
   */
  die(sides: number, left: number, site: Site, lot?: Lot): number;
  /** An open choice comes with the schema, for reading its answer. */
  choose(choice: Choice, site: Site, schema?: Schema): Picked;
  measure(measurement: Measurement, schema: Schema, site: Site): Value;
  /** Runs `look` with what the player may not see taken out of the game. */
  asSeenBy?<Result>(player: string, look: () => Result): Result;
}
