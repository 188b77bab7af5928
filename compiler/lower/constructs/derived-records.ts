import { holdsRecords, type Expression, type ExpressionOf } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import type { Frame } from "../base/frame.js";

/** Each value is bound as it is met, so that it is worked out once and in its turn. */
export function lowerDerivedRecord(
  { given, derived, type }: typed.ExpressionOf<"derivedRecord">,
  frame: Frame,
): Expression {
  const values = new Map<string, Expression>();
  const valueOf = (name: string): Expression => values.get(name) as Expression;
  const steps = [
    ...given.map(({ name, value }) => [name, (): Expression => frame.of(value)] as const),
    ...derived.map(
      ({ name, reads, by }) =>
        [
          name,
          (): Expression => ({ ...(frame.of(by) as ExpressionOf<"call">), operands: reads.map(valueOf) }),
        ] as const,
    ),
  ];
  const from = (at: number): Expression => {
    const [name, lower] = steps[at] ?? [];
    if (name === undefined || !lower) {
      const slots = type.kind === "record" ? frame.records.fieldsOf(type.name) : [];
      return {
        kind: "record",
        fields: slots.map((slot) => ({ name: slot.name, value: valueOf(slot.name) })),
        type,
      };
    }
    const value = lower();
    const next = (known: Expression): Expression => (values.set(name, known), from(at + 1));
    // A literal record is a new one at each use.
    if (value.kind === "literal" && !holdsRecords(value.type)) return next(value);
    const within = frame.lambda(name, value.type, next);
    return { kind: "bind", value, within, type };
  };
  return from(0);
}
