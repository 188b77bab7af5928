import type { Dice } from "../core/data/dice.js";
import type { Value } from "../core/data/value.js";
import { separately } from "../chance/dice.js";
import { showDice } from "../chance/notation.js";
import type { Slots } from "../interpreter/frame.js";
import { PoolLevels, type Split } from "./dice/pools.js";
import { Budget } from "./graph/budget.js";
import type { StepOf } from "./steps.js";
import { World } from "./world.js";

/** What is known of a pool's unread dice: which pool, the next level, how many may still be kept, and each group's count. */
type Unread = [pool: number, level: number, room: number, ...counts: number[]];

/** Keeps in a rule's slots the scores of a pool that have been read so far, and what is known of the rest. */
export class PoolReader {
  private readonly pools: PoolLevels[] = [];
  private readonly ids = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {}

  throw({ dice: evaluate, pool: { read, unread }, site, cuts }: StepOf<"pool">, slots: Slots): void {
    const dice = separately(evaluate(slots, this.world) as Dice, site);
    const key = `${showDice(dice)} ${cuts?.join()}`;
    if (!this.ids.has(key))
      this.ids.set(key, this.pools.push(new PoolLevels(dice, site, this.budget, cuts)) - 1);
    const id = this.ids.get(key) as number;
    const { room, counts, levels } = this.pools[id] as PoolLevels;
    slots[read] = [];
    slots[unread] = room === 0 || levels.length === 0 ? null : [id, 0, room, ...counts];
  }

  mustReveal({ needs, pool }: StepOf<"reveal">, slots: Slots): boolean {
    const unread = slots[pool.unread] as Unread | null;
    if (!unread) return false;
    const { sized, ascending } = this.pools[unread[0]] as PoolLevels;
    if (needs === "size") return !sized;
    const wanted = needs(slots, this.world);
    // A position below 1 fails with a message that gives the pool's size.
    return ascending || wanted < 1 || (slots[pool.read] as Value[]).length < wanted;
  }

  /** The weight of each way that the next score can fall, and how to put one of them into a copy of the slots. */
  nextLevel(
    { pool: { read, unread } }: StepOf<"reveal">,
    from: Slots,
  ): { weights: bigint[]; store: (slots: Slots, index: number) => void } {
    const [id, level, room, ...counts] = from[unread] as Unread;
    const pool = this.pools[id] as PoolLevels;
    const splits = pool.splits(level, counts, room);
    const store = (slots: Slots, index: number): void => {
      const { taken, left } = splits[index] as Split;
      const before = slots[read] as Value[];
      const scores = new Array<Value>(taken).fill(pool.levels[level]?.score ?? 0);
      slots[read] = pool.ascending ? scores.concat(before) : before.concat(scores);
      slots[unread] = left ? [id, level + 1, room - taken, ...left] : null;
    };
    return { weights: splits.map(({ ways, waysAfter }) => ways * waysAfter), store };
  }
}
