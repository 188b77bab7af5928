import {
  asTyped,
  innermost,
  isObject,
  named,
  type Field,
  type RecordType,
  type Schema,
} from "../../../runtime/core/index.js";

/** One value as a person gave it. */
export interface GivenValue {
  /** The parameter and the fields that lead to it, in the ruleset's spelling. */
  readonly path: readonly string[];
  /** Each of those fields, with the record that it is of. */
  readonly owners: readonly { readonly record: RecordType; readonly name: string }[];
  readonly slot: Field;
  readonly input: unknown;
}

/** The plain values in a call's input. The sides and the battlefield of a game are no argument, and are left out. */
export function givenValues(input: unknown, fields: readonly Field[], schema: Schema): GivenValue[] {
  const within = (
    given: unknown,
    slots: readonly Field[],
    at: Pick<GivenValue, "path" | "owners">,
    record?: RecordType,
  ): GivenValue[] =>
    Object.entries(isObject(given) ? given : {}).flatMap(([key, value]) => {
      const slot =
        slots.find(({ name }) => name === key) ?? slots.find(({ name }) => asTyped(name) === asTyped(key));
      if (!slot || (record?.role === "game" && ["sides", "battlefield"].includes(slot.name))) return [];
      const here = {
        path: [...at.path, slot.name],
        owners: record ? [...at.owners, { record, name: slot.name }] : [],
      };
      const type = innermost(slot.type);
      if (type.kind !== "record") return [{ ...here, slot, input: value }];
      const inner = named(schema.records, type.name);
      return [value].flat().flatMap((item) => {
        // A unit's name may be given for the sake of its joining the game.
        const isEntry =
          inner.role === "record" && (typeof item === "string" || (isObject(item) && "is" in item));
        return [
          ...(isEntry ? [{ ...here, slot, input: item }] : []),
          ...within(item, inner.fields, here, inner),
        ];
      });
    });
  return within(input, fields, { path: [], owners: [] });
}
