import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import { LIMITS } from "../../core/errors/limits.js";
import { spend } from "../../core/errors/meter.js";
import type { Slots } from "../../interpreter/frame.js";
import { tooDeep } from "../../referee/referee.js";
import { put } from "../plan/looks.js";
import type { Region, Routine, Step, StepOf } from "../plan/steps.js";
import { WAYS_TO_TAKE, type Halt, type Walker } from "../plan/walker.js";
import type { Activation, Boundary, Run } from "./run.js";

/** A loop that rolls no dice is stopped this often to see whether it has been here before. */
export const ROUNDS_BETWEEN_STATES = 64;

const STEPS_FOR_LINE = 10;

/** One way through a ruling, as it is followed from one state to the next. */
export class Cursor implements Activation, Walker {
  routine: Routine;
  at = 0;
  slots: Slots;
  caller: Activation | undefined;
  level = 0;
  depth = 0;
  /** What it has paused at. */
  site: Site = "";
  /** The outermost call or round that it has entered on this way and not left, of those that can be solved apart. */
  enteredLevel = -1;
  enteredRegion: Region | undefined;
  private rounds = 0;
  private lastCalls = 0;

  constructor(
    private readonly run: Run,
    private readonly boundary: Boundary,
    start: Activation,
  ) {
    ({ routine: this.routine, slots: this.slots } = start);
  }

  place(frame: Activation, at: number, slots: Slots): void {
    this.routine = frame.routine;
    this.at = at;
    this.slots = slots;
    this.caller = frame.caller;
    this.level = frame.level;
    this.depth = frame.depth;
    this.enteredLevel = -1;
    this.rounds = this.lastCalls = 0;
  }

  get frame(): Activation {
    const { routine, at, slots, caller, level, depth } = this;
    return { routine, at, slots, caller, level, depth };
  }

  advance(): Halt {
    const { world } = this.run;
    for (;;) {
      const halt = this.routine.stretch(this, this.slots, world);
      if (halt) return halt;
    }
  }

  take(step: Step): Halt | undefined {
    const way = WAYS_TO_TAKE[step.kind];
    return way && (this as Walker)[way](step as never);
  }

  again(step: StepOf<"again">): Halt | undefined {
    spend(STEPS_FOR_LINE);
    this.at = step.target;
    return ++this.rounds >= ROUNDS_BETWEEN_STATES ? this.pause(step) : undefined;
  }

  enter({ region }: StepOf<"enter">): undefined {
    if (region.isSeparable) this.entered(region);
    this.at++;
  }

  leave({ region }: StepOf<"end" | "leave">): Halt | undefined {
    if (region === this.boundary.region && this.level === this.boundary.level) return "end";
    if (region === this.enteredRegion && this.level === this.enteredLevel) this.enteredLevel = -1;
    this.at++;
    return undefined;
  }

  throwPool(step: StepOf<"throw">): Halt | undefined {
    const { rolls, world } = this.run;
    const { mark } = world;
    const scatter = rolls.thrown(rolls.operandsOf(step, this.slots).dice, step);
    if (!scatter.isCounted) return (world.rollBack(mark), this.pause(step));
    put(this.slots, step.into, scatter.pool);
    this.at++;
    return undefined;
  }

  deal({ bag, count, into }: StepOf<"deal">): undefined {
    const { slots } = this;
    put(slots, into, this.run.rolls.pools.hand(slots[bag] as Value[], slots[count] as number));
    this.at++;
  }

  look(step: StepOf<"look">): Halt | undefined {
    spend(STEPS_FOR_LINE);
    if (step.attempt(this.slots, this.run.world)) return this.pause(step);
    this.at++;
    return undefined;
  }

  pause({ site }: { readonly site: Site }): Halt {
    this.site = site;
    return "pause";
  }

  private entered(region: Region | undefined): void {
    if (this.enteredLevel >= 0) return;
    this.enteredLevel = this.level;
    this.enteredRegion = region;
  }

  call(step: StepOf<"call">): undefined {
    spend(2 * STEPS_FOR_LINE);
    const callee = this.run.routines.calledBy(step);
    const slots = callee.blank.slice();
    for (let index = 0; index < step.operands.length; index++)
      slots[callee.parameters[index] as number] = this.slots[step.operands[index] as number] as Value;
    if (step.last) {
      if (callee.recursive && this.depth + ++this.lastCalls > LIMITS.recursion) throw tooDeep(callee.site);
      if (this.enteredLevel === this.level) this.enteredLevel = -1;
    } else {
      this.caller = this.frame;
      this.level++;
      if (this.routine.recursive && ++this.depth >= LIMITS.recursion && callee.recursive)
        throw tooDeep(callee.site);
    }
    this.routine = callee;
    this.at = 0;
    this.slots = slots;
    if (callee.isSeparable) this.entered(undefined);
    return undefined;
  }

  giveBack({ handed }: StepOf<"return">): Halt | undefined {
    if (this.level === this.boundary.level) return "end";
    const { routine, at, slots: kept, caller, level, depth } = this.caller as Activation;
    const call = routine.steps[at] as StepOf<"call">;
    const slots = kept.slice();
    slots[call.into] = this.slots[this.routine.frame.resultSlot] as Value;
    for (let index = 0; index < handed.length; index++)
      slots[call.handed[index] as number] = this.slots[handed[index] as number] as Value;
    if (this.enteredLevel === this.level) this.enteredLevel = -1;
    this.routine = routine;
    this.at = at + 1;
    this.slots = slots;
    this.caller = caller;
    this.level = level;
    this.depth = depth;
    return undefined;
  }
}
