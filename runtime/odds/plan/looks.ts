// The steps that ask something of a pool.
import type { Value } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { isOutOfSteps } from "../../core/errors/meter.js";
import type { End } from "../../core/primitives/best.js";
import type { Expression, Lambda } from "../../core/program/code.js";
import { freeLocals } from "../../core/program/walk.js";
import { evaluator, lambdaEvaluator, type Evaluate } from "../../interpreter/expressions.js";
import type { Slots } from "../../interpreter/frame.js";
import { DROPPED } from "../dice/faces.js";
import { Pool, type Falls, type Reading, type Showing } from "../dice/pool.js";
import * as ask from "../dice/questions.js";
import { OverBudget } from "../exact/budget.js";
import type { Worth } from "../tallies/scatter.js";
import { applied, slotsOf, type Local, type StepWriter } from "./step-writer.js";
import type { Pending, StepOf, View } from "./steps.js";

export const poolIn = (slots: Slots, { pool }: View): Pool => slots[pool] as unknown as Pool;

export const readingIn = (slots: Slots, { reading }: View): Reading | undefined =>
  reading === undefined ? undefined : (slots[reading] as unknown as Reading);

export const put = (slots: Slots, slot: number, value: unknown): undefined =>
  void (slots[slot] = value as Value);

/** Undefined if the score has no item. */
export const itemFor = (score: number, pool: Showing, reading: Reading | undefined): Value | undefined =>
  reading ? reading.get(score) : pool.itemOf(score);

/** Whether it is only the rule's own failure, which may never come about. */
export const isFailure = (error: unknown): boolean =>
  error instanceof RuleError && !(error instanceof OverBudget) && !isOutOfSteps(error);

type Look = Omit<StepOf<"look">, "kind" | "site" | "uses" | "changes">;

export function addLook(view: View, writer: StepWriter, look: Look, uses = writer.uses(look.code)): void {
  writer.add({
    kind: "look",
    site: view.site,
    uses: [...slotsOf(view), ...uses],
    changes: [view.pool],
    ...look,
  });
}

type Question = (pool: Pool, slots: Slots, referee: Parameters<Evaluate>[1]) => Falls | undefined;

/** Gives a list that has the right answer to the question, whatever else about it is wrong. */
function listAfter(
  question: Question,
  view: View,
  writer: StepWriter,
  more: Pick<Look, "code" | "total"> = {},
  trim?: (list: readonly Value[], slots: Slots, referee: Parameters<Evaluate>[1]) => readonly Value[],
): Expression {
  const list = writer.temporary();
  const into = writer.slot(list);
  const attempt: Look["attempt"] = (slots, referee) => {
    const pool = poolIn(slots, view);
    const falls = question(pool, slots, referee);
    if (falls) return { slot: view.pool, falls };
    const whole = pool.list(readingIn(slots, view));
    return put(slots, into, trim ? trim(whole, slots, referee) : whole);
  };
  addLook(view, writer, { attempt, sets: [into], ...more });
  return view.isReversed ? applied("reversed", list) : list;
}

export function wholeList(view: View, writer: StepWriter): Expression {
  const question: Question = (pool, slots) => {
    const reading = readingIn(slots, view);
    return reading ? ask.inOrder(pool, reading, (score) => reading.get(score)) : ask.highest(pool, Infinity);
  };
  return listAfter(question, view, writer);
}

/** With its first items right, as far as `position`. */
export function listAsFarAs(position: Expression, view: View, writer: StepWriter): Expression {
  if (view.filters) return wholeList(view, writer);
  const [wanted, fromEnd] = [
    evaluator<number>(position, writer.frame),
    view.isReversed ? ask.lowest : ask.highest,
  ];
  const question: Question = (pool, slots, referee) => {
    const count = wanted(slots, referee);
    // A position below 1 fails with a message that gives the pool's size.
    if (count < 1) return ask.size(pool);
    return count === 1 && !view.isReversed && !isReadAgain() ? ask.best(pool) : fromEnd(pool, count);
  };
  // Items that are never read would keep states apart.
  const front = listAfter(question, view, writer, { code: position }, (list, slots, referee) => {
    const count = wanted(slots, referee);
    return count < 1 || count >= list.length
      ? list
      : view.isReversed
        ? list.slice(-count)
        : list.slice(0, count);
  });
  const isReadAgain = writer.isLiveHere(view.pool);
  return front;
}

/** The size or the sum of the list, which `of` works out from one that has it right. */
export function totalOf(
  view: View,
  isSum: boolean,
  of: (list: Expression) => Expression,
  writer: StepWriter,
): Local {
  const worth = (slots: Slots): Worth => {
    const pool = poolIn(slots, view);
    const reading = readingIn(slots, view);
    return (score) => {
      const item = score === DROPPED ? undefined : itemFor(score, pool, reading);
      return item === undefined ? 0 : isSum ? (item as number) : 1;
    };
  };
  const question: Question = (pool, slots) => {
    if (!isSum && !view.filters) return ask.size(pool);
    const worthOf = worth(slots);
    if (pool.shape.keep) return ask.inOrder(pool, undefined, worthOf);
    return isSum || isReadAgain()
      ? ask.sifted(pool, worthOf)
      : ask.counted(pool, (score) => worthOf(score) > 0);
  };
  const result = writer.temporary();
  const total = { pool: view.pool, worth, into: writer.slot(result) };
  const list = listAfter(question, view, writer, { total });
  const isReadAgain = writer.isLiveHere(view.pool);
  return writer.assign(result, of(list));
}

/** For "some", the items after the first that passes are never tried, and so cannot fail. */
export function reread(
  view: View,
  operation: "filter" | "map" | "some",
  each: Lambda,
  writer: StepWriter,
): View {
  const [apply, into] = [lambdaEvaluator(each, writer.frame), writer.slot(writer.temporary())];
  /** What has to be known to tell whether a score that fails is ever tried. */
  const doubtOf = (pool: Pool, score: number, mayHaveStopped: boolean): Falls | undefined =>
    ask.sifted(pool, (other) => other === score) ??
    (pool.shape.keep || mayHaveStopped ? ask.highest(pool, Infinity) : undefined);
  const attempt: Look["attempt"] = (slots, referee) => {
    const pool: Showing = poolIn(slots, view);
    const before = readingIn(slots, view);
    const reading = new Map<number, Value>();
    for (const score of view.isReversed ? pool.possible.toReversed() : pool.possible) {
      const item = itemFor(score, pool, before);
      if (item === undefined) continue;
      try {
        const value = apply(item, slots, referee);
        if (operation === "map" || value) reading.set(score, operation === "map" ? value : item);
      } catch (error) {
        if (!isFailure(error)) throw error;
        const mayHaveStopped = operation === "some" && reading.size > 0;
        const falls = pool instanceof Pool ? doubtOf(pool, score, mayHaveStopped) : NOT_YET;
        if (falls) return { slot: view.pool, falls };
        if (!mayHaveStopped) throw error;
        break;
      }
    }
    return put(slots, into, reading);
  };
  const uses = freeLocals(each.body).filter(({ name }) => name !== each.variable);
  addLook(view, writer, { attempt, sets: [into], code: each, glancesAt: view.pool }, writer.uses(uses));
  return { ...view, reading: into, filters: view.filters || operation !== "map" };
}

/** For dice that have not been counted, which have to be first. */
const NOT_YET: Falls = { pools: [], ways: [] };

/** The first items, as a pool of their own. If the whole is read again, they have to be known, or the two could differ. */
export function firstOf(view: View, count: Expression, writer: StepWriter): View {
  const [wanted, into] = [evaluator<number>(count, writer.frame), writer.slot(writer.temporary())];
  const end: End = view.isReversed ? "lowest" : "highest";
  const attempt: Look["attempt"] = (slots, referee) => {
    const [pool, number] = [poolIn(slots, view), wanted(slots, referee)];
    const keepsOthers = (pool.shape.keep?.end ?? end) !== end;
    const falls = keepsOthers
      ? ask.highest(pool, Infinity)
      : isReadAgain()
        ? ask[end](pool, number)
        : undefined;
    return falls ? { slot: view.pool, falls } : put(slots, into, ask.keeping(pool, end, number));
  };
  addLook(view, writer, { attempt, sets: [into], code: count });
  const isReadAgain = writer.isLiveHere(view.pool);
  return { ...view, pool: into };
}

export interface Contender {
  readonly view: View;
  readonly position: Expression;
  readonly bonus: Expression;
}

/** Two lists that are right about which of two scores is the higher. */
export function contested(pair: readonly [Contender, Contender], writer: StepWriter): Local[] {
  const lists = pair.map(() => writer.temporary());
  const [into, pools] = [lists.map((list) => writer.slot(list)), pair.map(({ view }) => view.pool)];
  const [ours, theirs] = pair.map(({ view, position, bonus }): Evaluate<ask.Contender> => {
    const [place, extra] = [
      evaluator<number>(position, writer.frame),
      evaluator<number>(bonus, writer.frame),
    ];
    return (slots, referee) => ({
      pool: poolIn(slots, view),
      position: place(slots, referee),
      bonus: extra(slots, referee),
      walks: position.kind !== "literal",
    });
  }) as [Evaluate<ask.Contender>, Evaluate<ask.Contender>];
  const attempt = (...given: Parameters<Evaluate>): Pending | undefined => {
    const both = [ours(...given), theirs(...given)] as const;
    const split = ask.contest(both);
    if (split) return { slot: pools[split[0]] as number, falls: split[1] };
    both.forEach(({ pool }, which) => put(given[0], into[which] as number, pool.list()));
    return undefined;
  };
  const code = pair.map(({ position, bonus }) => [position, bonus]);
  const { site } = pair[0].view;
  writer.add({
    kind: "look",
    attempt,
    site,
    code,
    uses: [...pools, ...writer.uses(code)],
    sets: into,
    changes: pools,
  });
  return lists;
}
