// How many ways some dice, or some items drawn from a bag, can fall.
import type { Budget } from "../exact/budget.js";
import { minus, plus, quotient, times, type Whole } from "../exact/whole.js";
import type { Faces } from "./faces.js";
import type { Part } from "./pool.js";

/** The rows are kept, so their long numbers count for the room that they take. */
const BITS_IN_WORK = 512;

type Weighed = Pick<Faces, "weight" | "total">;

export class Counting {
  private readonly choices: (Whole[] | undefined)[] = [];
  private readonly powers: (Whole[] | undefined)[] = [];

  constructor(private readonly budget: Budget) {}

  private choose(among: number, count: number): Whole {
    if (count > among) return 0;
    const row = (this.choices[among] ??= [1]);
    const wanted = Math.min(count, among - count);
    if (wanted >= row.length)
      this.budget.addWork(
        ((wanted + 1 - row.length) * Math.min(among, wanted * Math.log2(among))) / BITS_IN_WORK,
      );
    for (let at = row.length; at <= wanted; at++)
      row.push(quotient(times(row[at - 1] as Whole, among - at + 1), at));
    return row[wanted] as Whole;
  }

  /** The ways to pick which `some` of `count` fall one way. Items drawn together have no order, and so no such ways. */
  arrangements(count: number, some: number, isDrawn: boolean): Whole {
    return isDrawn ? 1 : this.choose(count, some);
  }

  /** The ways for `count` to fall among faces of this weight in all. For a bag the weight is its number of items. */
  among(weight: number, count: number, isDrawn: boolean): Whole {
    if (isDrawn) return this.choose(weight, count);
    const row = (this.powers[weight] ??= [1]);
    if (count >= row.length)
      this.budget.addWork(((count ** 2 - (row.length - 1) ** 2) * Math.log2(weight + 1)) / 2 / BITS_IN_WORK);
    for (let at = row.length; at <= count; at++) row.push(times(row[at - 1] as Whole, weight));
    return row[count] as Whole;
  }

  /** The ways for exactly `some` of `count` to show the highest face. */
  withHighest({ weight, total }: Weighed, count: number, some: number, isDrawn: boolean): Whole {
    return times(
      times(this.arrangements(count, some, isDrawn), this.among(weight, some, isDrawn)),
      this.among(total - weight, count - some, isDrawn),
    );
  }

  /** The ways for `some` of a part's dice to show one of the `first` faces, and the rest one of the others. */
  sharing({ faces, count, pinned }: Part, first: Weighed, some: number, isDrawn: boolean): Whole {
    return times(
      times(this.arrangements(count, some, isDrawn), this.ways(first, some, pinned, isDrawn)),
      this.among(faces.total - first.total, count - some, isDrawn),
    );
  }

  /** The ways in which at least `pinned` show the highest face. */
  ways(faces: Weighed, count: number, pinned: number, isDrawn: boolean): Whole {
    const all = this.among(faces.total, count, isDrawn);
    if (pinned === 0) return all;
    let fewer = this.withHighest(faces, count, 0, isDrawn);
    for (let some = 1; some < pinned; some++)
      fewer = plus(fewer, this.withHighest(faces, count, some, isDrawn));
    return minus(all, fewer);
  }
}
