import type { Step } from "./steps.js";

export type Halt = "pause" | "end";

/** The method of a walker for each step that is more than plain code. */
export const WAYS_TO_TAKE = {
  again: "again",
  enter: "enter",
  end: "leave",
  leave: "leave",
  call: "call",
  return: "giveBack",
  throw: "throwPool",
  look: "look",
  deal: "deal",
  roll: "pause",
  draw: "pause",
  power: "pause",
  confirm: "pause",
  ask: "pause",
  refusal: "pause",
  run: undefined,
  do: undefined,
  unless: undefined,
  jump: undefined,
} as const satisfies Record<Step["kind"], string | undefined>;

/** What follows a routine's steps. Unless it halts, each method leaves it at the step to take next. */
export type Walker = { at: number; take(step: Step): Halt | undefined } & Record<
  NonNullable<(typeof WAYS_TO_TAKE)[Step["kind"]]>,
  (step: never) => Halt | undefined
>;
