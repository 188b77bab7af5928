// A loop over a pool. The dice are read from the top, one run of like scores at a time, and forgotten once they are used.
import type { Value } from "../../core/data/value.js";
import type { Expression, StatementOf } from "../../core/program/code.js";
import { freeLocals } from "../../core/program/walk.js";
import { lambdaEvaluator } from "../../interpreter/expressions.js";
import type { Execute } from "../../interpreter/statements.js";
import { DROPPED } from "../dice/faces.js";
import type { Pool } from "../dice/pool.js";
import { coarsened, dealtRun, inOrder, stretchesOf } from "../dice/questions.js";
import { Run } from "../dice/runs.js";
import { localUse } from "./fields.js";
import { addLook, isFailure, itemFor, poolIn, put, readingIn } from "./looks.js";
import { Misses, type Missed } from "./misses.js";
import { observationsOf } from "./observations.js";
import { ANY, applied, constant, type StepWriter } from "./step-writer.js";
import type { Sorter, StepOf, View } from "./steps.js";

type Attempt = StepOf<"look">["attempt"];

/** Gives one and the same thing for scores that the observations cannot tell apart, and undefined for one with no item. */
function sorterOf(
  view: View,
  variable: string,
  observations: readonly Expression[],
  writer: StepWriter,
): Sorter {
  const observe = lambdaEvaluator(
    { variable, body: { kind: "list", items: observations, type: ANY } },
    writer.frame,
  );
  return (pool, slots, referee) => {
    const [reading, sorts, known] = [
      readingIn(slots, view),
      new Map<number, unknown>(),
      [] as (readonly Value[])[],
    ];
    const scratch = slots.slice();
    for (const score of pool.possible) {
      const item = itemFor(score, pool, reading);
      if (item === undefined) continue;
      try {
        const seen = observe(item, scratch, referee) as readonly Value[];
        // Looking far back would cost the square of the faces, and a sort seldom comes round again so late.
        const like = known.slice(-8).find((other) => other.every((value, at) => value === seen[at]));
        if (!like) known.push(seen);
        sorts.set(score, like ?? seen);
      } catch (error) {
        if (!isFailure(error)) throw error;
        sorts.set(score, score);
      }
    }
    return (score) => sorts.get(score);
  };
}

export function walkPool(view: View, { variable, site, body }: StatementOf<"for">, writer: StepWriter): void {
  const observations = observationsOf(variable, body, writer);
  const sorter = sorterOf(view, variable, observations, writer);
  const [item, left] = [writer.slot({ name: variable }), writer.temporary()];
  const [unread, inRun] = [{ ...view, pool: writer.slot(writer.temporary()) }, writer.slot(left)];

  const [misses, missed] = [new Misses(body, item, writer), writer.temporary()];
  const skipped = writer.slot(missed);
  // Whether a total is added to does not depend on what it holds.
  const [tried, { added }] = [writer.readsPools(body) ? observations : body, localUse(body)];
  const uses = writer.uses(freeLocals(tried).filter(({ name }) => name !== variable && !added.has(name)));

  const start = (): void => {
    // If the pool is read again, it has to be known as well as the loop will know it.
    const take: Attempt = (slots, referee) => {
      const pool = poolIn(slots, view);
      const sortOf = sorter(pool, slots, referee);
      const falls = isReadAgain() ? inOrder(pool, readingIn(slots, view), sortOf) : undefined;
      if (falls) return { slot: view.pool, falls };
      const headOf = stretchesOf(pool, sortOf);
      const lowest = pool.possible.at(-1) ?? DROPPED;
      const last =
        isReadAgain() || lowest === DROPPED ? undefined : itemFor(lowest, pool, readingIn(slots, view));
      const skips = last === undefined ? null : misses.in(pool, last, slots, referee);
      const isPassedOver = (score: number): boolean =>
        !pool.shape.keep && (sortOf(score) === undefined || (!!skips && headOf(score) === headOf(lowest)));
      slots[inRun] = 0;
      slots[skipped] = skips;
      return put(
        slots,
        unread.pool,
        coarsened(pool, (score) => (isPassedOver(score) ? DROPPED : headOf(score))),
      );
    };
    addLook(view, writer, { attempt: take, sets: [unread.pool, inRun, skipped], code: observations }, uses);
    const isReadAgain = writer.isLiveHere(view.pool);
  };

  const deal: Attempt = (slots) => {
    for (;;) {
      const held: unknown = slots[unread.pool];
      const run = held instanceof Run ? held : dealtRun(held as Pool);
      if (!run) return undefined;
      if (!(run instanceof Run)) return { slot: unread.pool, falls: run };
      put(slots, unread.pool, run.rest);
      const value = run.count > 0 ? itemFor(run.score, run.rest, readingIn(slots, view)) : undefined;
      if (value === undefined) continue;
      slots[inRun] = run.count;
      return put(slots, item, value);
    }
  };

  const confirm: Execute = (slots, referee) =>
    misses.confirm(slots[skipped] as unknown as Missed, slots, referee);

  writer.loop({
    site,
    code: body,
    over: { view, variable: item, sorter },
    start,
    condition: () => {
      const isOver = applied("same", left, constant(0));
      writer.branch(isOver, () => {
        addLook(unread, writer, { attempt: deal, sets: [item, inRun] }, [inRun]);
        writer.branch({ kind: "and", left: isOver, right: missed, type: ANY }, () =>
          writer.add({
            kind: "confirm",
            run: confirm,
            site,
            code: tried,
            uses: [skipped, ...uses],
            sets: [],
          }),
        );
      });
      return applied("above", left, constant(0));
    },
    before: () => void writer.assign(left, applied("subtract", left, constant(1))),
    body: () => writer.lower.block(body),
  });
  misses.endsAt(writer.steps.length, writer);
}
