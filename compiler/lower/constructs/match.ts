import type { Block, Expression, KeySet, Site } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { NO_KEYS } from "../../tree/key-sets.js";
import { BOOLEAN, INTEGER, withoutNone } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";

export const inWholeParts = (odds: Expression, parts: number): Expression =>
  build.apply("wholeParts", [odds, build.integer(parts)], INTEGER);

/** The test that a simple expression is one of `keys`. Odds must be counted `inWholeParts` first. */
export function isAmong(subject: Expression, { values, intervals }: KeySet, site: Site): Expression {
  const type = withoutNone(subject.type);
  const test = (
    name: "same" | "atLeast" | "atMost",
    left: Expression,
    value: string | number | boolean,
  ): Expression =>
    // The edge of a case is no target number, so a ruling does not quote it.
    ({ ...build.apply(name, [left, build.literal(value, type)], BOOLEAN), working: [] });
  const mayBeNone = subject.type.kind === "optional";
  const number = mayBeNone ? build.apply("present", [subject, build.text("The key")], type, site) : subject;
  const inRange = intervals.map(([low, high]) => {
    if (low !== null && low === high) return test("same", subject, low);
    const ends = [
      mayBeNone && build.not(build.isNone(subject)),
      low !== null && test("atLeast", number, low),
      high !== null && test("atMost", number, high),
    ];
    return ends.filter((end) => end !== false).reduce(build.both, build.truth(true));
  });
  const tests = [
    ...values.map((value) => (value === null ? build.isNone(subject) : test("same", subject, value))),
    ...inRange,
  ];
  return tests.length === 0 ? build.truth(false) : tests.reduce(build.either);
}

export function lowerMatch(
  { subject, cases, site, type }: typed.ExpressionOf<"match">,
  frame: Frame,
): Expression {
  const [matched, values] = [frame.of(subject), cases.map(({ body }) => frame.of(body))];
  return frame.sharing(matched, (shared) =>
    values.reduceRight((otherwise, value, index) =>
      build.choose(isAmong(shared, cases[index]?.keys ?? NO_KEYS, site), value, otherwise, type),
    ),
  );
}

export function lowerMatchStatement(
  { subject, cases, site }: typed.StatementOf<"match">,
  frame: Frame,
): Block {
  const [setup, shared] = frame.pinned(frame.of(subject), "subject");
  const bodies = cases.map(({ body }) => frame.block(body));
  return [
    ...setup,
    ...build.firstOf(bodies, (index) => isAmong(shared, cases[index]?.keys ?? NO_KEYS, site)),
  ];
}
