import type { Choice, Lot, Measurement } from "../../core/data/inputs.js";
import type { Label } from "../../core/data/phrase.js";
import type { Type } from "../../core/data/types.js";
import type { RuleError } from "../../core/errors/errors.js";

/** An action, with a value for each parameter that the player picks. */
export interface ActionAnswer {
  readonly action: string;
  readonly arguments: Readonly<Record<string, Label>>;
}

/** The values of one parameter that lead to a legal action. */
export interface ArgumentChoice {
  readonly parameter: string;
  readonly options: readonly Label[];
  /** When set, `options` are only suggestions, and any value of this type may be tried. */
  readonly open?: Type;
}

/** Gives a position among `count` alternatives. */
export type Picker = (count: number) => number;

/** A player may take an action, or answer "done" if `mayPass`. All of it is worked out from that player's view. */
export interface ActionDecision {
  readonly kind: "action";
  readonly player: string;
  readonly mayPass: boolean;
  /** The names of the actions that can be taken. */
  readonly actions: readonly string[];
  /** Every legal answer, with the suggestions for a move. It tries all combinations, which `next` does not. */
  readonly options: readonly ActionAnswer[];
  /** The first argument that an answer still lacks. */
  next(soFar: ActionAnswer): ArgumentChoice | undefined;
  /** Why an answer would be refused, as far as can be told without measuring or rolling. */
  refusal(answer: ActionAnswer): RuleError | undefined;
  /** A legal answer, picking the action or "done" and then each argument. */
  sample(pick: Picker): ActionAnswer | "done";
}

/** The players must roll these dice, and answer with the faces. */
export interface DiceRequest {
  readonly kind: "dice";
  readonly count: number;
  readonly sides: number;
  /** Set when the answer names faces of this, and is not numbers from 1 to `sides`. */
  readonly lot?: Lot;
  /** Set for a draw in secret, which only this player may be shown. */
  readonly player?: string;
}

export function diceRequest(count: number, sides: number, lot: Lot | undefined): DiceRequest {
  return { kind: "dice", count, sides, ...(lot && { lot }) };
}

export type Decision = ActionDecision | Choice | Measurement | DiceRequest;

export type Answer = ActionAnswer | Label | readonly Label[];
