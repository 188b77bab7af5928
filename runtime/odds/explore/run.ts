import type { Choice } from "../../core/data/inputs.js";
import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import type { Slots } from "../../interpreter/frame.js";
import type { Budget } from "../exact/budget.js";
import type { Whole } from "../exact/whole.js";
import type { Routines } from "../plan/routines.js";
import type { Region, Routine, Step, StepOf } from "../plan/steps.js";
import type { Rolls } from "./rolls.js";
import type { StateKeys } from "./state-keys.js";
import type { World } from "./world.js";

/** A call in progress. A caller's is shared between states, and is copied before it runs again. */
export interface Activation {
  readonly routine: Routine;
  readonly at: number;
  readonly slots: Slots;
  readonly caller: Activation | undefined;
  /** How many callers it has, and how many of those are recursive. */
  readonly level: number;
  readonly depth: number;
}

/** The end of a call, or of a round of a loop in it. */
export interface Boundary {
  readonly level: number;
  readonly region: Region | undefined;
}

export interface Outcomes {
  readonly values: readonly Value[];
  readonly ways: readonly Whole[];
}

/** All that the parts of one working-out share. */
export interface Run {
  readonly routines: Routines;
  readonly world: World;
  readonly keys: StateKeys;
  readonly budget: Budget;
  readonly rolls: Rolls;
  /** For a step, how many rolls from it have been found worth taking together. */
  readonly reaches: Map<Step, number>;
  /** The positions of the options that a policy takes, each as likely, or undefined to leave the choice open. */
  choose(choice: Choice, site: Site): readonly number[] | undefined;
  refusals(step: StepOf<"refusal">, frame: Activation): Outcomes;
}

/** The slots of a call that may still be read. Those that a call in progress will overwrite are left out. */
export function wantedOf({ routine, at }: Activation, isCaller: boolean): readonly number[] {
  return isCaller ? (routine.steps[at] as StepOf<"call">).kept : (routine.live[at] as number[]);
}
