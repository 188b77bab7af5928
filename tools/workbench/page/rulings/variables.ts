// What can be varied in a rule's values, and what can be watched in its outcome.
import type { Callable } from "../../../api/rule.js";
import { holdsRecords, mainUnit, named, type Field, type Schema, type Type } from "../../../api/values.js";
import type { Enquiry } from "../../engine/charts.js";
import { askedFields } from "../../engine/form-values.js";

const DEEPEST = 3;
const MOST_STEPS = 24;

interface Variable {
  readonly path: string;
  readonly type: Type;
  /** As `Record.field`. */
  readonly field: string;
}

function variablesIn(
  fields: readonly Field[],
  schema: Schema,
  holders: readonly string[] = [],
  stem = "",
): Variable[] {
  return askedFields(fields, holders, schema).flatMap(({ name, type }) => {
    const inner = name === "game" && type.kind === "optional" ? type.of : type;
    if (inner.kind !== "record") return [{ path: stem + name, type, field: `${holders.at(-1)}.${name}` }];
    return holders.length + 1 < DEEPEST
      ? variablesIn(
          named(schema.records, inner.name).fields,
          schema,
          [...holders, inner.name],
          `${stem}${name}.`,
        )
      : [];
  });
}

function rangeOf(type: Type, schema: Schema): string | undefined {
  if (type.kind === "optional") return type.of.kind === "member" ? "all" : rangeOf(type.of, schema);
  if (type.kind === "member" || type.kind === "boolean") return "all";
  if (type.kind === "length") return `2..12 ${mainUnit(schema.units).name}:2`;
  if (type.kind !== "integer") return undefined;
  const { min = 0, max = Infinity } = type;
  return `${min}..${max - min <= MOST_STEPS ? max : min + 6}`;
}

/** The schema with only the fields that a rule touches. */
function narrowed(schema: Schema, using: readonly string[]): Schema {
  const records = schema.records.map((record) => ({
    ...record,
    fields: record.fields.filter(({ name }) => using.includes(`${record.name}.${name}`)),
  }));
  return { ...schema, records };
}

/** Each with the range that it starts with. */
export function variables({ fields, using }: Callable, schema: Schema): Enquiry["axes"] {
  return variablesIn(fields, narrowed(schema, using)).flatMap(({ path, type }) => {
    const range = rangeOf(type, schema);
    return range === undefined ? [] : [{ path, range }];
  });
}

/** The fields that this rule can change, and the size of each list that it can. */
export function watchable({ fields, returns, changing }: Callable, schema: Schema): string[] {
  const changed = variablesIn(fields, schema).filter(
    ({ field, type }) => changing.includes(field) && (type.kind === "list" || !holdsRecords(type)),
  );
  const rank = ({ type }: Variable): number => (type.kind === "boolean" ? 1 : 0);
  return [
    ...(returns.kind === "nothing" ? [] : ["result"]),
    // What is acted on usually comes after what acts.
    ...changed
      .toReversed()
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ path, type }) => (type.kind === "list" ? `count(${path})` : path)),
  ];
}
