import { named } from "../../../runtime/core/index.js";
import type { Expression, Variable } from "../../tree/expressions.js";
import { waysTo, type TypedSlot } from "../../tree/records.js";
import type { Reset } from "../../tree/specials.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import { defaultOf, fieldsOf, recordNames } from "../types/records.js";
import { checkMoment } from "../types/special-headings.js";
import { derivationOf } from "../types/derived.js";

/** A default that reads other fields is worked out afresh. */
function valueOf(
  record: Variable & { type: { name: string } },
  typed: TypedSlot,
  ruleset: Ruleset,
): Expression | undefined {
  const { name: owner } = record.type;
  const derivation = derivationOf(owner, typed, ruleset);
  if (derivation === null) return build.BROKEN;
  const preset = derivation ? undefined : defaultOf(owner, typed, ruleset);
  if (!derivation) return preset === undefined ? undefined : build.literal(preset, typed.type);
  const operands = derivation.reads.map((name) =>
    build.field(build.read(record), name, named(fieldsOf(owner, ruleset), name).type),
  );
  return { kind: "call", callee: derivation.rule, operands, type: typed.type };
}

/** The fields that go back to their defaults as a turn or a phase starts. */
export function checkResets(ruleset: Ruleset): Reset[] {
  return recordNames(ruleset).flatMap((owner) =>
    fieldsOf(owner, ruleset).flatMap((typed): Reset[] => {
      const { name: field, type, slot } = typed;
      if (!slot?.resets) return [];
      const { span, text } = slot.resets;
      const record = { name: "record", written: "record", type: { kind: "record", name: owner } } as const;
      const value = valueOf(record, typed, ruleset);
      if (text === "next turn")
        ruleset.report("misplaced", span, { what: '"next turn"', where: 'after "until end of"' });
      else if (!value)
        ruleset.report("needs-default", slot.span, { name: field, why: "that is what it resets to" });
      else if (waysTo(owner, ruleset.records, "anywhere").length === 0)
        ruleset.report("never-applies", span, {
          what: `The reset of ${field}`,
          why: `the game keeps no ${owner}`,
        });
      ruleset.changedRecords.add(owner);
      return [{ record, field, type, value: value ?? build.BROKEN, each: checkMoment(slot.resets, ruleset) }];
    }),
  );
}
