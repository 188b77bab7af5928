// A form keeps a special rule with its values apart, so that each can be half typed.
import {
  encode,
  isList,
  isObject,
  named,
  specialsIn,
  type Json,
  type Schema,
  type SpecialRule,
  type Type,
  type Value,
} from "../../api/values.js";

export type Holding = Readonly<{ rule: string; values: readonly Json[]; until?: string }>;

/** Those that such a record can be given. */
export function listableBy(holder: string | undefined, { specials = [] }: Schema): SpecialRule[] {
  return specials.filter(
    ({ holders, heldByTest, removed }) =>
      !heldByTest && !removed && (holder === undefined || holders.includes(holder)),
  );
}

/** From a list as JSON has it, or as a form does. One that the rules no longer have is dropped. */
export function holdingsIn(list: Json | undefined, type: Type, schema: Schema): Holding[] {
  return (isList(list) ? (list as Json[]) : []).flatMap((item): Holding[] => {
    if (isObject(item))
      return schema.specials?.some(({ name }) => name === item["rule"]) ? [item as Holding] : [];
    const reading = specialsIn(item, type, schema);
    return (reading && "read" in reading ? [reading.read].flat() : []).map((special) => ({
      ...special,
      values: named(schema.specials ?? [], special.rule).parameters.map((parameter, at) =>
        encode(special.values[at] as Value, parameter.type, schema),
      ),
    }));
  });
}

export function holdingText({ rule, values, until }: Holding, schema: Schema): string {
  const parts = named(schema.specials ?? [], rule).parameters.map(({ type }, at) => {
    const value = values[at] as string | number | boolean;
    // Among several values, a decimal comma would start another.
    return type.kind === "text" ? JSON.stringify(value) : String(value).replace(",", ".");
  });
  return `${rule}${parts.length > 0 ? ` (${parts.join(", ")})` : ""}${until ? ` until end of ${until}` : ""}`;
}
