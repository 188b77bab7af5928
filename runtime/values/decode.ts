import { InputError, type InputProblem } from "../errors.js";
import { asTyped } from "../phrase.js";
import { hasName, named, type Field, type RecordType, type Schema, type Type } from "../program/types.js";
import { expectation, readScalar, showInput } from "./scalars.js";
import { isObject, copy, type RecordValue, type Value } from "./value.js";

const MAX_DEPTH = 100;

/** Where a value is being read, and how to store it. A name is stored later, once everything is read. */
interface Target {
  readonly path: string;
  readonly store: (value: Value) => void;
  readonly side: RecordValue | undefined;
  readonly depth: number;
}

class Reader {
  private readonly problems: InputProblem[] = [];
  private readonly byName = new Map<string, RecordValue>();
  private readonly references: { name: string; type: RecordType; target: Target }[] = [];
  private readsGame = false;

  constructor(private readonly schema: Schema) {}

  finish(): void {
    for (const { name, type, target } of this.references) {
      const found = this.byName.get(`${type.name} ${name}`);
      if (found) target.store(found);
      else if (type.role === "side" && !this.readsGame) this.record({ name }, type, target);
      else this.report(target.path, `there is no ${type.name} named ${showInput(name)}`);
    }
    if (this.problems.length > 0) throw new InputError(this.problems);
  }

  value(input: unknown, type: Type, target: Target): void {
    if (target.depth > MAX_DEPTH) return this.report(target.path, `is nested more than ${MAX_DEPTH} deep`);
    if (type.kind === "optional") {
      const absent =
        input === null || (input === "none" && readScalar(input, type.of, this.schema) === undefined);
      return absent ? target.store(null) : this.value(input, type.of, target);
    }
    if (type.kind === "list" && Array.isArray(input)) {
      const items: Value[] = input.map(() => null);
      target.store(items);
      return input.forEach((item: unknown, index) => {
        const store = (value: Value): void => void (items[index] = value);
        this.value(item, type.of, { ...target, path: `${target.path}[${index}]`, store });
      });
    }
    if (type.kind === "record") {
      const recordType = named(this.schema.records, type.name);
      if (isObject(input)) return this.record(input, recordType, target);
      if (hasName(recordType) && (typeof input === "string" || typeof input === "number")) {
        return void this.references.push({ name: String(input).normalize("NFC"), type: recordType, target });
      }
    }
    const scalar = readScalar(input, type, this.schema);
    if (scalar !== undefined) return target.store(scalar);
    this.report(target.path, `expected ${expectation(type, this.schema)}, but got ${showInput(input)}`);
  }

  fields(input: Record<string, unknown>, fields: readonly Field[], into: RecordValue, target: Target): void {
    const pathOf = (name: string): string => (target.path ? `${target.path}.${name}` : name);
    const given = new Map<Field, unknown>();
    for (const [key, value] of Object.entries(input)) {
      const field =
        fields.find(({ name }) => name === key) ?? fields.find(({ name }) => asTyped(name) === asTyped(key));
      if (field && given.has(field)) this.report(pathOf(key), `${field.name} is given twice`);
      else if (field) given.set(field, value);
      else
        this.report(
          pathOf(key),
          `is not known; expected ${fields.map(({ name }) => name).join(", ") || "nothing"}`,
        );
    }
    for (const field of fields) {
      const { name, type } = field;
      const store = (value: Value): void => void (into[name] = value);
      const inner = { path: pathOf(name), store, side: target.side, depth: target.depth + 1 };
      const value = given.get(field);
      if (value !== undefined) this.value(value, type, inner);
      else if (into[name] !== null) continue;
      else if (field.default !== undefined) store(copy(field.default));
      else if (type.kind === "record" && target.depth < MAX_DEPTH) this.value({}, type, inner);
      else this.report(inner.path, `is missing; expected ${expectation(type, this.schema)}`);
    }
  }

  private record(input: Record<string, unknown>, type: RecordType, target: Target): void {
    const record = blank(type.fields);
    target.store(record);
    this.readsGame ||= type.role === "game";
    if (hasName(type))
      record["name"] = target.depth === 1 && !this.readsGame ? target.path : this.freeName(type);
    if (type.role === "unit" && target.side) record["side"] = target.side;
    const side = type.role === "side" ? record : target.side;
    if (hasName(type))
      this.register(readScalar(input["name"], { kind: "text" }, this.schema), type, record, target);
    this.fields(input, type.fields, record, { ...target, side });
  }

  private register(given: Value | undefined, type: RecordType, record: RecordValue, target: Target): void {
    const name = (given ?? record["name"]) as string;
    const key = `${type.name} ${name}`;
    if (this.byName.has(key))
      this.report(target.path, `another ${type.name} is already named ${showInput(name)}`);
    this.byName.set(key, record);
  }

  private freeName(type: RecordType): string {
    let number = 1;
    while (this.byName.has(`${type.name} ${type.name} ${number}`)) number++;
    return `${type.name} ${number}`;
  }

  private report(path: string, message: string): void {
    this.problems.push({ path, message });
  }
}

/** Every field in its declared order, so that records read from JSON share one shape with those that rules make. */
function blank(fields: readonly Field[]): RecordValue {
  return Object.fromEntries(fields.map(({ name }) => [name, null]));
}

/** Checks JSON against a type and fills in defaults. Throws an InputError that lists every problem. */
export function decode(input: unknown, type: Type, schema: Schema): Value {
  const reader = new Reader(schema);
  let result: Value = null;
  reader.value(input, type, { path: "", store: (value) => (result = value), side: undefined, depth: 0 });
  reader.finish();
  return result;
}

/** Reads an object keyed by parameter name. A record that is left out takes its defaults. */
export function decodeArguments(input: unknown, parameters: readonly Field[], schema: Schema): Value[] {
  if (!isObject(input)) {
    throw new InputError([{ path: "", message: `expected arguments by name, but got ${showInput(input)}` }]);
  }
  const reader = new Reader(schema);
  const values = blank(parameters);
  reader.fields(input, parameters, values, { path: "", store: () => {}, side: undefined, depth: 0 });
  reader.finish();
  return parameters.map(({ name }) => values[name] ?? null);
}
