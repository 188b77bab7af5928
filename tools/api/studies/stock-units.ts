// A ruleset's own units, as its scenarios and catalogues have them.
import {
  eachRecord,
  innermost,
  named,
  RuleError,
  type Derivation,
  type Field,
  type Json,
  type RecordValue,
  type Schema,
  type Value,
} from "../../../runtime/core/index.js";
import { encodeBriefly } from "../../../runtime/codec/index.js";
import type { Scenario } from "../games/scenario.js";
import { stateOnceDeployed } from "../games/set-up.js";

export interface StockUnit {
  readonly type: string;
  readonly name: string;
  /** The title of its scenario, or the name of its catalogue. */
  readonly scenario: string;
  readonly isEntry?: true;
  /** Those that are not at their defaults. A field that points to one of its own parts holds that part's number, from 1. */
  readonly fields: Readonly<Record<string, Json>>;
}

/** Undefined if it fails for these values, which a unit that gives the field itself may have. */
function derivedOrNot({ rule }: Derivation, operands: readonly Value[], schema: Schema): Value | undefined {
  try {
    return schema.derive?.(rule, operands);
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/** All but its name and its ties to a game: its place, its side and other units. An entry says which fields are `following` others. */
function fieldsOf(
  unit: RecordValue,
  type: string,
  schema: Schema,
  following?: readonly string[],
): StockUnit["fields"] {
  const { fields, role } = named(schema.records, type);
  const partsOf = (kind: string): Value[] =>
    fields.flatMap(({ name, type: held, owns }) => {
      const inner = innermost(held);
      return owns && inner.kind === "record" && inner.name === kind ? [unit[name] as Value].flat() : [];
    });
  const written = ({ name, type: held, owns, default: usual, derived }: Field): Json | undefined => {
    const [value = null, inner] = [unit[name], innermost(held)];
    if ((name === "name" && role !== "record") || inner.kind === "position") return undefined;
    if (inner.kind === "record" && named(schema.records, inner.name).role !== "record") {
      if (!owns) return partsOf(inner.name).indexOf(value) + 1 || undefined;
      const parts = [value].flat().map((part) => fieldsOf(part as RecordValue, inner.name, schema));
      return held.kind === "list" ? parts : parts[0];
    }
    if (derived && following)
      return following.includes(name) ? undefined : encodeBriefly(value, held, schema);
    const operands = derived?.reads.map((read) => unit[read] ?? null) ?? [];
    const preset = derived ? derivedOrNot(derived, operands, schema) : usual;
    const asJson = (each: Value): Json => encodeBriefly(each, held, schema);
    const isDefault =
      preset !== undefined && JSON.stringify(asJson(value)) === JSON.stringify(asJson(preset));
    return isDefault ? undefined : asJson(value);
  };
  return Object.fromEntries(
    fields.flatMap((field) => {
      const json = written(field);
      return json === undefined ? [] : [[field.name, json]];
    }),
  );
}

/** Each as it stands before the first turn. Of those that are alike, only the first. */
export function stockUnits(scenario: Scenario): StockUnit[] {
  const { schema } = scenario.rules.program;
  const found = new Map<string, StockUnit>();
  eachRecord(stateOnceDeployed(scenario), schema, (unit, { type }) => {
    if (type.role !== "unit") return;
    const fields = fieldsOf(unit, type.name, schema);
    const key = JSON.stringify([type.name, fields]);
    if (!found.has(key))
      found.set(key, { type: type.name, name: unit["name"] as string, scenario: scenario.title, fields });
  });
  return [...found.values()];
}

export function catalogueStock(schema: Schema): StockUnit[] {
  return (schema.catalogues ?? []).flatMap(({ name: scenario, record: type, entries }) =>
    entries.map(({ name, value, derived = [] }): StockUnit => ({
      type,
      name,
      scenario,
      isEntry: true,
      fields: fieldsOf(value, type, schema, derived),
    })),
  );
}
