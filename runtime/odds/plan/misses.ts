// The lowest dice of a pool are mostly misses, with which a loop does nothing. They then need not be counted. That is
// tried out before the loop, and again wherever it ends, since what the higher dice did may have changed it.
import type { Value } from "../../core/data/value.js";
import type { Block } from "../../core/program/code.js";
import type { Slots } from "../../interpreter/frame.js";
import { executor, type Execute } from "../../interpreter/statements.js";
import type { Referee } from "../../referee/referee.js";
import type { Pool } from "../dice/pool.js";
import { isFailure } from "./looks.js";
import type { StepWriter } from "./step-writer.js";

/** Misses were left out where they mattered. They will not be again, so the work has to start afresh. */
export class MissesMatter extends Error {}

/** Pools of different sizes are tried with the same number, so that their states can be one. */
const FEWEST_TRIED = 16;

/** An item of the loop, and as many times as it could come. */
export type Missed = readonly [item: Value, most: number];

function areSame(one: Slots, other: Slots): boolean {
  for (let slot = 0; slot < one.length; slot++) if (one[slot] !== other[slot]) return false;
  return true;
}

export class Misses {
  private readonly round: Execute | undefined;
  private wantedAfter: readonly number[] = [];
  private haveMattered = false;

  constructor(
    body: Block,
    private readonly item: number,
    writer: StepWriter,
  ) {
    const effects = writer.frame.interpreter.effects.of(body);
    const canBeTried =
      !writer.readsPools(body) &&
      !effects.has("decides") &&
      !effects.has("measures") &&
      !effects.has("tests");
    this.round = canBeTried ? executor(body, writer.frame) : undefined;
  }

  endsAt(at: number, writer: StepWriter): void {
    writer.afterwards.push((live) => (this.wantedAfter = live[at] ?? []));
  }

  /** Null unless the item seems to be a miss. */
  in(pool: Pool, item: Value, slots: Slots, referee: Referee): Missed | null {
    const dice = pool.parts.reduce((all, { count }) => all + count, 0);
    const missed = [item, Math.max(FEWEST_TRIED, 2 ** Math.ceil(Math.log2(dice)))] as const;
    return !this.haveMattered && !pool.shape.keep && this.doNothing(missed, slots, referee) ? missed : null;
  }

  confirm(missed: Missed, slots: Slots, referee: Referee): void {
    if (this.doNothing(missed, slots, referee)) return;
    this.haveMattered = true;
    throw new MissesMatter();
  }

  /** A roll fails here, for want of dice. */
  private doNothing([item, most]: Missed, before: Slots, referee: Referee): boolean {
    const { round, wantedAfter } = this;
    const { mark } = referee;
    const start = before.slice();
    start[this.item] = item;
    const slots = start.slice();
    try {
      for (let left = most; round && left > 0; left--) {
        const exit = round(slots, referee);
        if (exit === "return" || referee.mark !== mark) return false;
        for (const slot of wantedAfter) if (slots[slot] !== before[slot]) return false;
        if (exit === "stop" || areSame(slots, start)) break;
      }
      return !!round;
    } catch (error) {
      if (isFailure(error)) return false;
      throw error;
    } finally {
      referee.rollBack(mark);
    }
  }
}
