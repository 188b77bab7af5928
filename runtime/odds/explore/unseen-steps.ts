// Takes the steps that roll or add up dice without looking at how they fell. Each says whether it could.
import type { Site } from "../../core/data/places.js";
import { LIMITS } from "../../core/errors/limits.js";
import { countDice, mostDice } from "../../chance/dice.js";
import type { Slots } from "../../interpreter/frame.js";
import { Pool } from "../dice/pool.js";
import type { Spread } from "../exact/spread.js";
import { isFailure, itemFor, put, readingIn } from "../plan/looks.js";
import type { StepOf } from "../plan/steps.js";
import { flattened } from "../tallies/joint.js";
import { Scatter } from "../tallies/scatter.js";
import { NOUGHT, Tally, totalOf, Unseen, Verdict } from "../tallies/tally.js";
import type { Cursor } from "./cursor.js";
import type { Regions, Solution } from "./regions.js";
import { ONCE, worthOf, type Throw } from "./rolls.js";
import type { Run } from "./run.js";

const asTally = (value: unknown): Tally => (value instanceof Tally ? value : new Tally(value as number));

export function isUnseenIn(slots: Slots, uses: readonly number[], but?: number): boolean {
  for (let at = 0; at < uses.length; at++)
    if (uses[at] !== but && slots[uses[at] as number] instanceof Unseen) return true;
  return false;
}

export class UnseenSteps {
  /** How many have been taken. */
  rolls = 0;
  /** The one of them whose values lie furthest apart. */
  widest: Site = "";
  private width = 0;

  /** `isTied` says whether anything but a tally itself depends on the dice behind it. */
  constructor(
    private readonly run: Run,
    private readonly cursor: Cursor,
    private readonly regions: Regions,
    private readonly isTied: (tally: Tally) => boolean,
  ) {}

  roll(step: StepOf<"roll" | "throw">): boolean {
    const { cursor, run } = this;
    const { slots } = cursor;
    if (isUnseenIn(slots, step.uses, step.count)) return false;
    const count = step.count === undefined ? undefined : slots[step.count];
    const sets = count instanceof Tally ? this.asCount(count) : ONCE;
    const given =
      sets && (count instanceof Tally ? this.oneSet(step, sets) : run.rolls.operandsOf(step, slots));
    if (!sets || !given) return false;
    const against = step.kind === "roll" ? step.test?.against(slots, run.world) : undefined;
    const scatter = Scatter.of(given.dice, sets, this.rolls, step.site, run.rolls.pools);
    if (step.kind === "throw") return this.done(step.into, scatter, cursor.at + 1);
    const dice = scatter.keep
      ? this.drawnFrom(scatter.spread(worthOf(given)))
      : scatter.total(worthOf(given));
    const total = dice.plus(sets, given.dice.bonus);
    if (!step.test) return total.isModest && this.done(step.into, total, cursor.at + 1);
    const margin = typeof against === "number" && total.isModest && total.plus(new Tally(against), -1);
    return (
      margin && margin.isModest && this.done(step.into, new Verdict(margin, step.test.compare), cursor.at + 1)
    );
  }

  total({ uses, total }: StepOf<"look">): boolean {
    const { slots, at } = this.cursor;
    const scatter = total && !isUnseenIn(slots, uses, total.pool) && this.scatterIn(total.pool);
    if (!scatter || (scatter.keep && scatter.readBy !== undefined)) return false;
    const worth = total.worth(slots, this.run.world);
    const sum = scatter.keep ? this.drawnFrom(scatter.spread(worth)) : scatter.total(worth);
    if (!sum.isModest) return false;
    this.read(scatter, total.pool);
    return this.done(total.into, sum, at + 2);
  }

  power({ over, region, target }: StepOf<"power">): boolean {
    const { cursor, regions } = this;
    const [boundary, slots] = [{ level: cursor.level, region }, cursor.slots.slice()];
    const body = { ...cursor.frame, at: region.start + 1, slots };
    const { read, added } = regions.footprintAt(body, boundary).footprint;
    if (isUnseenIn(slots, read, typeof over === "number" ? undefined : over.variable)) return false;
    const totals = added.map((slot) => asTally(slots[slot]));
    // What a round only carries is no concern of its states.
    slots.forEach((value, slot) => value instanceof Unseen && put(slots, slot, null));
    for (const slot of added) slots[slot] = 0;
    const repeat = (count: Tally | undefined): boolean => {
      if (!count || count.high > LIMITS.diceInRoll) return false;
      if (count.high <= 0) return true;
      const solution = regions.solution({ ...body, slots: slots.slice() }, boundary, true);
      if (!solution?.exits.every(({ end }) => end.at === region.end && end.routine === body.routine))
        return false;
      this.addRounds(totals, count, solution);
      return totals.every(({ isModest }) => isModest);
    };
    if (typeof over === "number") {
      const count = asTally(cursor.slots[over]);
      if (!repeat(count.high <= 0 ? count : this.asCount(count))) return false;
    } else {
      const scatter = this.scatterIn(over.view.pool);
      if (!scatter || scatter.keep) return false;
      const [sortOf, reading] = [over.sorter(scatter, slots, this.run.world), readingIn(slots, over.view)];
      for (const [sort, score] of new Map(scatter.possible.map((each) => [sortOf(each), each]))) {
        if (sort === undefined) continue;
        put(slots, over.variable, itemFor(score, scatter, reading));
        if (!repeat(scatter.total((each) => Number(sortOf(each) === sort)))) return false;
      }
      this.read(scatter, over.view.pool);
    }
    added.forEach((slot, index) => put(cursor.slots, slot, totals[index]));
    this.count(totals);
    cursor.at = target as number;
    return true;
  }

  private addRounds(totals: Tally[], count: Tally, { footprint, exits, ways }: Solution): void {
    const batches = count.batchesOf(ways, this.rolls);
    footprint.added.forEach((slot, index) => {
      const worths = exits.map(({ end }) => end.slots[slot] as number);
      const isSure = worths.every((worth) => worth === worths[0]);
      totals[index] = (totals[index] as Tally).plus(
        isSure ? NOUGHT.plus(count, worths[0]) : totalOf(batches, worths),
      );
    });
  }

  /** Wounds less saves is a count, but that shows only once it is worked out for each attack. */
  private asCount(tally: Tally): Tally | undefined {
    const count = tally.isCount || this.isTied(tally) ? tally : flattened(tally, this.run.budget);
    return count.isCount ? count : undefined;
  }

  /** The operands for a count of 1. Undefined if any count that there may be could fail. */
  private oneSet(step: StepOf<"roll" | "throw">, sets: Tally): Throw | undefined {
    const slots = this.cursor.slots.slice();
    slots[step.count as number] = 1;
    try {
      const given = this.run.rolls.operandsOf(step, slots);
      const fits =
        sets.high * countDice(given.dice) <= LIMITS.diceInRoll &&
        sets.high * mostDice(given.dice) <= LIMITS.listLength;
      return fits ? given : undefined;
    } catch (error) {
      if (isFailure(error)) return undefined;
      throw error;
    }
  }

  private drawnFrom({ values, ways }: Spread): Tally {
    return totalOf(ONCE.batchesOf(ways, this.rolls), values);
  }

  private scatterIn(slot: number): Scatter | undefined {
    const held: unknown = this.cursor.slots[slot];
    return held instanceof Pool ? Scatter.from(held, this.rolls) : (held as Scatter);
  }

  private read(scatter: Scatter, slot: number): void {
    scatter.readBy ??= this.rolls;
    put(this.cursor.slots, slot, scatter);
  }

  private done(into: number, value: Unseen, next: number): true {
    put(this.cursor.slots, into, value);
    this.count(value.tallies);
    this.cursor.at = next;
    return true;
  }

  private count(tallies: readonly Tally[]): void {
    const { routine, at } = this.cursor;
    let width = 0;
    for (const { high, low } of tallies) width += high - low;
    if (this.rolls++ > 0 && width <= this.width) return;
    this.width = width;
    this.widest = (routine.steps[at] as StepOf<"roll" | "throw" | "look" | "power">).site;
  }
}
