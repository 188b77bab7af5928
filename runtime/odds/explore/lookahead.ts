// From a roll, runs on for as long as nothing looks at the dice, and only then branches on what is still wanted of them.
import type { Site } from "../../core/data/places.js";
import type { Expression } from "../../core/program/code.js";
import { plus, type Whole } from "../exact/whole.js";
import { put } from "../plan/looks.js";
import type { Step, StepOf } from "../plan/steps.js";
import { takePlainStep } from "../plan/stretches.js";
import { linearEvaluator } from "../tallies/arithmetic.js";
import { independentSets, jointOf, spreadOfTally, type Joint } from "../tallies/joint.js";
import { Scatter } from "../tallies/scatter.js";
import { Tally, Unseen, Verdict } from "../tallies/tally.js";
import type { Cursor } from "./cursor.js";
import type { Regions } from "./regions.js";
import { wantedOf, type Activation, type Boundary, type Run } from "./run.js";
import { isUnseenIn, UnseenSteps } from "./unseen-steps.js";

/** The ways that a ruling can stand once the dice are seen. */
export type Cases = { readonly ways: readonly Whole[] } & (
  | { frameOf(index: number): Activation }
  /** Where all that differs is one number in the call in hand. */
  | { readonly frame: Activation; readonly slot: number; readonly values: readonly number[] }
);

interface Holder {
  readonly level: number;
  readonly slot: number;
  readonly unseen: Unseen;
}

export class Lookahead {
  private readonly steps: UnseenSteps;

  constructor(
    private readonly run: Run,
    private readonly cursor: Cursor,
    regions: Regions,
    private readonly boundary: Boundary,
  ) {
    this.steps = new UnseenSteps(run, cursor, regions, (tally) => this.isTied(tally));
  }

  /** Of the last rolls to be taken together, the one that is most to blame for their work. */
  get site(): Site {
    return this.steps.widest;
  }

  /** The changes to fields on the way are left made. Undefined if the first step has to be taken in the usual way. */
  casesFrom(start: Activation): Cases | undefined {
    const { cursor, steps } = this;
    const { world, reaches, budget } = this.run;
    const first = start.routine.steps[start.at] as Step;
    const { mark } = world;
    for (let reach = reaches.get(first) ?? Infinity; reach > 0; reaches.set(first, reach)) {
      cursor.place(start, start.at, start.slots.slice());
      steps.rolls = 0;
      for (let goesOn = true; goesOn;) goesOn = this.take(reach) && steps.rolls > 0;
      if (steps.rolls === 0) return undefined;
      budget.workAt(steps.widest);
      const holders = this.holders();
      const only = holders.length === 1 ? holders[0] : undefined;
      if (only?.unseen instanceof Tally && only.level === cursor.level) {
        const { values, ways } = spreadOfTally(only.unseen, budget);
        return { ways, frame: cursor.frame, slot: only.slot, values };
      }
      const unseen = [...new Set(holders.map((holder) => holder.unseen))];
      const shorter = shorterReach(unseen);
      const joint =
        shorter === undefined &&
        jointOf(
          unseen.flatMap(({ tallies }) => tallies),
          budget,
        );
      if (joint) return casesOf(cursor.frame, holders, unseen, joint);
      world.rollBack(mark);
      reach = shorter ?? steps.rolls - 1;
    }
    return undefined;
  }

  /** Whether it could take the step in hand. If not, nothing has changed. */
  private take(reach: number): boolean {
    const { cursor, steps } = this;
    const { world } = this.run;
    const step = cursor.routine.steps[cursor.at] as Step;
    const { slots } = cursor;
    const { mark } = world;
    const readsUnseen = isUnseenIn(slots, step.uses);
    if (step.kind === "call" || step.kind === "return") return !cursor.take(step);
    if (!readsUnseen) {
      const next = takePlainStep(cursor.routine.steps, cursor.at, slots, world);
      if (next !== undefined) cursor.at = next;
      if (next !== undefined || !cursor.take(step)) return true;
      world.rollBack(mark);
      // Where nothing is unseen, or would be joined to it, other ways through the ruling may meet this one.
      if (steps.rolls > 0 && ((step.kind === "roll" && step.isAlone) || this.holders().length === 0))
        return false;
    }
    const isTaken =
      step.kind === "run" ? this.assign(step) : this.glance(step) || (steps.rolls < reach && this.roll(step));
    if (!isTaken) world.rollBack(mark);
    return isTaken;
  }

  private roll(step: Step): boolean {
    if ("site" in step) this.run.budget.workAt(step.site);
    if (step.kind === "roll" || step.kind === "throw") return this.steps.roll(step);
    return step.kind === "look" ? this.steps.total(step) : step.kind === "power" && this.steps.power(step);
  }

  private glance(step: Step): boolean {
    const { slots } = this.cursor;
    if (step.kind !== "look" || !(slots[step.glancesAt ?? -1] instanceof Scatter)) return false;
    return !isUnseenIn(slots, step.uses, step.glancesAt) && !this.cursor.take(step);
  }

  private assign(step: StepOf<"run">): boolean {
    const { cursor } = this;
    const { code } = step;
    const { frame, steps } = cursor.routine;
    if (code.kind !== "let" && code.kind !== "assign" && code.kind !== "return") return false;
    const value = (step.linear ??= linearEvaluator(code.value as Expression, frame))(
      cursor.slots,
      this.run.world,
    );
    if (value === undefined) return false;
    put(cursor.slots, step.sets[0] ?? frame.resultSlot, value);
    cursor.at = code.kind === "return" ? steps.length - 1 : cursor.at + 1;
    return true;
  }

  private holders(): Holder[] {
    const holders: Holder[] = [];
    for (
      let call: Activation | undefined = this.cursor;
      call && call.level >= this.boundary.level;
      call = call.caller
    )
      for (const slot of wantedOf(call, call !== this.cursor)) {
        const unseen = call.slots[slot];
        if (unseen instanceof Unseen) holders.push({ level: call.level, slot, unseen });
      }
    return holders;
  }

  /** Asked at a step that is the last to read the slot in which it has the tally. */
  private isTied(tally: Tally): boolean {
    const holders = this.holders();
    const others = holders.filter(({ unseen }) => unseen !== tally).flatMap(({ unseen }) => unseen.tallies);
    const rolls = tally.terms.map(({ batch }) => batch.begunBy);
    return (
      holders.filter(({ unseen }) => unseen === tally).length > 1 ||
      holders.some(({ unseen }) => unseen instanceof Scatter) ||
      others.some(({ terms }) => terms.some(({ batch }) => rolls.includes(batch.begunBy)))
    );
  }
}

/** Fewer rolls to take together, if these cannot be or are better not. */
function shorterReach(unseen: readonly Unseen[]): number | undefined {
  for (const each of unseen) if (each instanceof Scatter && each.readBy !== undefined) return each.readBy;
  if (unseen.length < 2) return undefined;
  // One after the other, independent totals take the sum of their cases and not the product.
  const firsts = independentSets(unseen.flatMap(({ tallies }) => tallies)).map((rolls) => Math.min(...rolls));
  return firsts.sort((a, b) => a - b)[1];
}

function casesOf(
  frame: Activation,
  holders: readonly Holder[],
  unseen: readonly Unseen[],
  joint: Joint,
): Cases {
  const lowest = holders.at(-1)?.level ?? frame.level;
  const [sizes, places] = [
    unseen.map(({ tallies }) => tallies.length),
    holders.map((holder) => unseen.indexOf(holder.unseen)),
  ];
  const seenIn = (index: number): unknown[] => {
    const numbers = joint.valuesIn(index);
    if (unseen.length === 1) return [unseen[0]?.seen(numbers)];
    return unseen.map((each, at) => each.seen(numbers.splice(0, sizes[at])));
  };
  const withValues = (call: Activation, values: readonly unknown[]): Activation => {
    const { routine, at, level, depth } = call;
    const slots = call.slots.slice();
    for (let index = 0; index < holders.length; index++) {
      const holder = holders[index] as Holder;
      if (holder.level === level) put(slots, holder.slot, values[places[index] as number]);
    }
    const caller = level > lowest ? withValues(call.caller as Activation, values) : call.caller;
    return { routine, at, slots, caller, level, depth };
  };
  if (unseen.length !== 1 || !(unseen[0] instanceof Verdict))
    return { ways: joint.ways, frameOf: (index) => withValues(frame, seenIn(index)) };
  const answers = new Map<unknown, Whole>();
  joint.ways.forEach((ways, index) => {
    const [answer] = seenIn(index);
    answers.set(answer, plus(answers.get(answer) ?? 0, ways));
  });
  return { ways: [...answers.values()], frameOf: (index) => withValues(frame, [[...answers.keys()][index]]) };
}
