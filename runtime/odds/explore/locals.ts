import { hasName, named } from "../../core/data/types.js";
import type { Json, RecordValue } from "../../core/data/value.js";
import { encodeBriefly } from "../../codec/encode.js";
import type { FieldUse } from "../plan/fields.js";
import type { Activation } from "./run.js";

function shownLocals({ routine, at, slots }: Activation, { written, idle }: FieldUse): Record<string, Json> {
  const { schema } = routine.frame.interpreter;
  const live = [...routine.locals].filter(([slot]) => routine.live[at]?.includes(slot));
  const entries = live.flatMap(([slot, { name, type }]): [string, Json][] => {
    const value = slots[slot] ?? null;
    const own: [string, Json] = [name, encodeBriefly(value, type, schema)];
    if (type.kind !== "record") return [own];
    const record = named(schema.records, type.name);
    const changing = record.fields.filter((field) => written.has(field.name) && !idle.has(field.name));
    const fields = changing.map((field): [string, Json] => [
      `${name}.${field.name}`,
      encodeBriefly((value as RecordValue)[field.name] ?? null, field.type, schema),
    ]);
    return hasName(record) ? [own, ...fields] : fields;
  });
  return Object.fromEntries(entries);
}

/**
 * What is known when a choice is made: the locals that still matter, and of a record the fields that the ruling can
 * change. Best play meets few of the choices, so only what may change meanwhile is written out now.
 */
export function localsOf(frame: Activation, fields: FieldUse): () => Record<string, Json> {
  const { routine, at, slots } = frame;
  if (routine.live[at]?.every((slot) => typeof slots[slot] !== "object"))
    return () => shownLocals(frame, fields);
  const shown = shownLocals(frame, fields);
  return () => shown;
}
