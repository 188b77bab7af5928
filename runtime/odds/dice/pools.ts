import type { Dice } from "../../core/data/dice.js";
import type { Site } from "../../core/data/places.js";
import { lastOutcomes } from "../../chance/chance.js";
import { chanceOf } from "../../chance/numbered-die.js";
import type { Budget } from "../graph/budget.js";

/** One score that dice can show, with each group's weight for it and for everything after it, dropped faces included. */
interface Level {
  readonly score: number;
  readonly here: readonly bigint[];
  readonly beyond: readonly bigint[];
}

/** One way that the dice still unread can fall at a level. */
export interface Split {
  /** How many show its score and are kept. */
  readonly taken: number;
  /** How many of each group are still unread, or undefined if nothing more can be kept. */
  readonly left: readonly number[] | undefined;
  /** The ways to choose and roll the dice at this level. */
  readonly ways: bigint;
  /** The ways that the others can fall. */
  readonly waysAfter: bigint;
}

/**
 * Reads a pool score by score, from the end that is kept. 30d10 has 212 million multisets, but at each of its ten
 * scores there are only 31 answers to "how many show this?".
 */
export class PoolLevels {
  readonly levels: Level[];
  readonly counts: readonly number[];
  readonly ascending: boolean;
  /** How many dice can be kept. */
  readonly room: number;
  /** Whether the number of scores is known before they are read. */
  readonly sized: boolean;
  private readonly known = new Map<string, Split[]>();

  constructor(
    { groups, keep }: Dice,
    private readonly site: Site,
    private readonly budget: Budget,
    cuts?: readonly number[],
  ) {
    this.counts = groups.map(({ count }) => count);
    this.ascending = keep?.end === "lowest";
    this.room = Math.min(
      keep?.count ?? Infinity,
      this.counts.reduce((a, b) => a + b, 0),
    );
    const dice = groups.map((group) => lastOutcomes(chanceOf(group), site));
    this.sized = dice.every((outcomes) => outcomes.every(({ shown }) => !shown.setAside));
    const byScore = new Map<number, bigint[]>();
    let beyond = dice.map((outcomes, position) => {
      for (const { shown, weight } of outcomes) {
        if (shown.setAside) continue;
        // Scores between two cuts are one to the rule, so the lowest of them stands for all.
        const score = cuts ? (cuts.findLast((cut) => cut <= shown.score) ?? (cuts[0] ?? 1) - 1) : shown.score;
        const here = byScore.get(score) ?? groups.map(() => 0n);
        here[position] = (here[position] as bigint) + BigInt(weight);
        byScore.set(score, here);
      }
      return BigInt(outcomes.reduce((all, { weight }) => all + weight, 0));
    });
    this.levels = [...byScore]
      .sort(([a], [b]) => (this.ascending ? a - b : b - a))
      .map(([score, here]) => {
        beyond = beyond.map((weight, position) => weight - (here[position] ?? 0n));
        return { score, here, beyond };
      });
  }

  splits(level: number, unread: readonly number[], room: number): Split[] {
    const key = `${level} ${room} ${unread.join()}`;
    let splits = this.known.get(key);
    if (!splits) this.known.set(key, (splits = this.split(level, unread, room)));
    return splits;
  }

  private split(level: number, unread: readonly number[], room: number): Split[] {
    const { here, beyond } = this.levels[level] as Level;
    let all = [{ taken: 0, left: [] as number[], ways: 1n, waysAfter: 1n }];
    unread.forEach((count, group) => {
      const [weight = 0n, rest = 0n] = [here[group], beyond[group]];
      this.budget.addWork(all.length * (count + 1) * (1 + count / 100), this.site);
      const restPowers = [1n];
      for (let power = 0; power < count; power++) restPowers.push((restPowers[power] as bigint) * rest);
      const next: typeof all = [];
      for (
        let shown = 0, ways = 1n;
        shown <= count && ways > 0n;
        ways = (ways * weight * BigInt(count - shown)) / BigInt(++shown)
      ) {
        const after = restPowers[count - shown] as bigint;
        for (const so of after === 0n ? [] : all) {
          next.push({
            taken: so.taken + shown,
            left: [...so.left, count - shown],
            ways: so.ways * ways,
            waysAfter: so.waysAfter * after,
          });
        }
      }
      all = next;
    });
    const isLast = level === this.levels.length - 1;
    const open = all
      .filter(({ taken }) => taken < room)
      .map((split) =>
        isLast || split.left.every((count) => count === 0) ? { ...split, left: undefined } : split,
      );
    // Once the room is full, nothing about the other dice matters, so those cases are one.
    const full = all.reduce(
      (ways, split) => (split.taken < room ? ways : ways + split.ways * split.waysAfter),
      0n,
    );
    return full === 0n ? open : [...open, { taken: room, left: undefined, ways: full, waysAfter: 1n }];
  }
}
