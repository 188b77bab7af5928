// What can be varied in a rule's values, and what can be watched in its outcome.
import { likelyChanges, type Callable } from "../../../api/rule.js";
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

const hasEntries = (type: Type, { catalogues = [] }: Schema): boolean =>
  type.kind === "record" && catalogues.some(({ record }) => record === type.name);

function variablesIn(
  fields: readonly Field[],
  schema: Schema,
  holders: readonly string[] = [],
  stem = "",
): Variable[] {
  return askedFields(fields, holders, schema).flatMap(({ name, type }) => {
    const inner = name === "game" && type.kind === "optional" ? type.of : type;
    if (inner.kind !== "record") return [{ path: stem + name, type, field: `${holders.at(-1)}.${name}` }];
    const within =
      holders.length + 1 < DEEPEST
        ? variablesIn(
            named(schema.records, inner.name).fields,
            schema,
            [...holders, inner.name],
            `${stem}${name}.`,
          )
        : [];
    // A unit that another points to is one of the game's.
    const isOwn = holders.length === 0 || named(schema.records, inner.name).role === "record";
    return isOwn && hasEntries(inner, schema) ? [{ path: stem + name, type, field: "" }, ...within] : within;
  });
}

function rangeOf(type: Type, schema: Schema): string | undefined {
  if (type.kind === "optional") return type.of.kind === "member" ? "all" : rangeOf(type.of, schema);
  if (type.kind === "member" || type.kind === "boolean" || type.kind === "record") return "all";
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

/** The first two parameters that have entries, to chart one against the other. Empty if there are fewer. */
export function matchUp({ fields }: Callable, schema: Schema): Enquiry["axes"] {
  const both = fields.filter(({ type }) => hasEntries(type, schema)).slice(0, 2);
  return both.length < 2 ? [] : both.map(({ name }) => ({ path: name, range: "all" }));
}

/** The fields that this rule can change, and the size of each list that it can. Entries start unlike, so they are compared by what they lose. */
export function watchable(
  { fields, returns, changing }: Callable,
  schema: Schema,
  isOverEntries = false,
): string[] {
  const changed = variablesIn(fields, schema).filter(
    ({ field, type }) =>
      changing.includes(field) && (type.kind === "list" ? type.of.kind !== "special" : !holdsRecords(type)),
  );
  const changes = likelyChanges(fields, changing, schema);
  const rank = ({ type }: Variable): number => (type.kind === "boolean" ? 1 : 0);
  return [
    ...(returns.kind === "nothing" ? [] : ["result"]),
    ...(isOverEntries ? changes : []),
    // What is acted on usually comes after what acts.
    ...changed
      .toReversed()
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ path, type }) => (type.kind === "list" ? `count(${path})` : path)),
    ...(isOverEntries ? [] : changes),
  ];
}
