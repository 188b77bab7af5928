// Reads an entry's name, or `{is: Entry, ...}`, wherever its record is wanted. It reads special rules too.
// A module with neither leaves it out of its bundle.
import { asTyped, said } from "../core/data/phrase.js";
import {
  innermost,
  describeType,
  hasName,
  named,
  type CatalogueEntry,
  type Field,
  type RecordType,
  type Type,
} from "../core/data/types.js";
import { isList, isObject, type RecordValue, type Value } from "../core/data/value.js";
import { copy } from "../core/state/copying.js";
import { countedEntry, entriesNamed, hasEntries, noEntryFor } from "./entries.js";
import { Reader, type Reference, type Target } from "./reader.js";
import { showInput } from "./scalars.js";
import { specialsIn } from "./specials.js";

type Input = Record<string, unknown>;

/** A value that has been checked already, where JSON would stand. `changes` are laid over a record. */
class Known {
  constructor(
    readonly value: Value,
    readonly changes: Input = {},
  ) {}
}

/** A unit that is named once it is known how many are like it. Without a stem it is numbered within its holder. */
interface Unnamed {
  readonly type: RecordType;
  readonly target: Target;
  readonly stem: string | undefined;
}

const isName = (input: unknown): input is string | number =>
  typeof input === "string" || typeof input === "number";

const keyFor = (field: string, input: Input): string | undefined =>
  Object.keys(input).find((key) => asTyped(key) === asTyped(field));

/** The fields that name one of the record's own units, as a leader who is among its models. */
function pointersIn(
  value: RecordValue,
  { fields }: RecordType,
): { field: string; list: string; index: number }[] {
  const nameOf = (unit: Value | undefined): unknown => isObject(unit) && unit["name"];
  return fields
    .filter(({ owns, name }) => owns && isList(value[name]))
    .flatMap(({ name: list, type: held }) =>
      fields.flatMap(({ name: field, type }) => {
        const isAlike = describeType(innermost(type)) === describeType(innermost(held));
        const wanted = isAlike && nameOf(value[field]);
        const index = wanted ? (value[list] as Value[]).findIndex((unit) => nameOf(unit) === wanted) : -1;
        return index < 0 ? [] : { field, list, index };
      }),
    );
}

export class EntryReader extends Reader {
  private readonly stems = new Map<Input, string>();
  private readonly unnamed = new Map<RecordValue, Unnamed>();
  private readonly made = new Set<Value>();
  private readonly changes = new Map<Reference, Input>();
  /** An argument that is an entry goes by that name, but others may still point at it by its own. */
  private readonly arguments = new Map<string, RecordValue>();

  protected override value(input: unknown, type: Type, target: Target): void {
    if (input instanceof Known) return this.knownValue(input, type, target);
    const held = specialsIn(input, type, this.schema);
    if (held) return "read" in held ? target.store(held.read) : this.report(target.path, held.problem);
    if (type.kind === "list" && type.of.kind === "record" && Array.isArray(input))
      return super.value(
        this.withCounts(input, named(this.schema.records, type.of.name), target),
        type,
        target,
      );
    if (type.kind !== "record") return super.value(input, type, target);
    const record = named(this.schema.records, type.name);
    const hasAny = hasEntries(type.name, this.schema);
    if (isName(input) && hasAny && !hasName(record)) return this.entry(String(input), {}, record, target);
    if (!isObject(input) || !("is" in input) || !(hasAny || hasName(record)))
      return super.value(input, type, target);
    const { is, ...changes } = input;
    if (!isName(is))
      return this.report(`${target.path}.is`, said`expected the name of an entry, but got ${showInput(is)}`);
    const reference = { name: String(is).normalize("NFC"), type: record, target };
    const isArgument = target.depth === 1 && !target.inGame && !target.path.endsWith("]");
    if (!isArgument || !hasName(record) || keyFor("name", changes) !== undefined)
      return this.entry(reference.name, changes, record, target);
    // It may be a unit of a game that has yet to be read.
    this.references.push(reference);
    this.changes.set(reference, changes);
  }

  protected override fields(
    input: Input,
    fields: readonly Field[],
    into: RecordValue,
    target: Target,
    own?: Target["holder"],
  ): void {
    this.made.add(into);
    const defaults = fields.flatMap(({ name, type, default: preset }) => {
      const key = isObject(preset) && this.entryLike(preset, type) && keyFor(name, input);
      return key ? [[key, this.laidOver(preset, input[key], type)] as const] : [];
    });
    super.fields({ ...input, ...Object.fromEntries(defaults) }, fields, into, target, own);
  }

  protected override adopt(value: Value, { type, derived }: Field, target: Target): void {
    const held = innermost(type);
    if (held.kind !== "record" || !(derived || hasEntries(held.name, this.schema)))
      return target.store(value);
    this.value(new Known(value), type, target);
    if (derived) this.nameUnits(() => true);
  }

  protected override name(input: Input, type: RecordType, record: RecordValue, target: Target): void {
    const stem = this.stems.get(input);
    const waits = stem !== undefined || (target.holder && this.unnamed.has(target.holder.record));
    if (!waits || keyFor("name", input) !== undefined) return super.name(input, type, record, target);
    record["name"] = stem ?? type.name;
    this.unnamed.set(record, { type, target, stem });
  }

  /** The game's own units are made and named first, so that such a name comes before an entry's. */
  protected override resolve(): void {
    this.settle(({ target }) => target.inGame === true && target.owned === true);
    this.nameUnits(({ target }) => target.inGame === true);
    // The game's own pointers are set before an argument can change one.
    this.settle(({ target }) => target.inGame === true, false);
    this.settle(({ target }) => !target.inGame);
    this.nameUnits(() => true);
    super.resolve();
  }

  protected override unknown(reference: Reference): void {
    const { name, type, target } = reference;
    const argument = this.arguments.get(`${type.name} ${name}`);
    if (argument) target.store(argument);
    else if (hasEntries(type.name, this.schema)) this.reportUnknown(reference);
    else super.unknown(reference);
  }

  /** In a list that may point at units, a name is left alone unless what it counts is an entry. */
  private withCounts(items: readonly unknown[], type: RecordType, { owned, inGame }: Target): unknown[] {
    return items.map((item) => {
      const counted = countedEntry(item, type, this.schema);
      if (!counted || owned || !hasName(type) || isObject(item)) return counted ?? item;
      return !inGame && entriesNamed(counted.is, type.name, this.schema).length > 0 ? counted : item;
    });
  }

  private reportUnknown({ name, type, target }: Reference): void {
    const units = [...this.byName.keys()].flatMap((key) =>
      key.startsWith(`${type.name} `) ? key.slice(type.name.length + 1) : [],
    );
    // A field that only points at a unit cannot bring one into the game.
    const entries = target.inGame && !target.owned ? { ...this.schema, catalogues: [] } : this.schema;
    this.report(target.path, noEntryFor(name, type.name, entries, units));
  }

  /** Settles the references that pass, and those that they bring with them. Any that is neither a unit nor an entry is left. */
  private settle(passes: (reference: Reference) => boolean, mayMake = true): void {
    const left: Reference[] = [];
    for (const reference of this.references)
      if (!passes(reference) || !this.settled(reference, mayMake)) left.push(reference);
    this.references = left;
  }

  private settled(reference: Reference, mayMake: boolean): boolean {
    const { name, type, target } = reference;
    const [found, changes] = [this.known(reference), this.changes.get(reference)];
    if (found) {
      target.store(found);
      if (changes) this.change(found, changes, type, target);
    } else if (changes && type.role === "side" && !this.listsSides)
      this.record({ name, ...changes }, type, target);
    else if (changes || (mayMake && entriesNamed(name, type.name, this.schema).length > 0))
      this.entry(name, changes ?? {}, type, target);
    else return false;
    return true;
  }

  /** Sets some fields of a side or unit that is there already. */
  private change(record: RecordValue, changes: Input, type: RecordType, target: Target): void {
    const input: Input = { ...changes };
    for (const { name, type: held } of type.fields) {
      const [key, now] = [keyFor(name, changes), record[name] ?? null];
      if (key !== undefined) input[key] = this.laidOver(now, changes[key], held);
      // Otherwise it would take its default.
      else if (now === null) input[name] = null;
    }
    const side = type.role === "side" ? record : (record["side"] as RecordValue);
    const own = type.role === "unit" ? { record, type: type.name } : undefined;
    this.fields(input, type.fields, record, { ...target, side }, own);
  }

  private entry(name: string, changes: Input, type: RecordType, target: Target): void {
    const [listed, other] = entriesNamed(name, type.name, this.schema);
    if (listed && !other) this.make(listed.entry, changes, type, target);
    else this.reportUnknown({ name, type, target: { ...target, owned: true } });
  }

  private make(entry: CatalogueEntry, changes: Input, type: RecordType, target: Target): void {
    const isChanged = (field: string): boolean => keyFor(field, changes) !== undefined;
    const isAffected = ({ name, derived }: Field): boolean =>
      isChanged(name) ||
      (entry.derived?.includes(name) === true &&
        (derived?.reads.some((read) => isAffected(named(type.fields, read))) ?? false));
    const input: Input = { ...changes };
    for (const field of type.fields) {
      const { name, type: held } = field;
      const [key, value] = [keyFor(name, changes), entry.value[name] ?? null];
      const isHolder =
        held.kind === "record" && held.name === target.holder?.type && field.default === undefined;
      const isSupplied = hasName(type) && (name === "name" || (name === "side" && type.role === "unit"));
      // One that points at a unit has to point at this record's own.
      const isDerivedAnew = entry.derived?.includes(name) && (isAffected(field) || this.holdsUnits(held));
      if (key !== undefined) input[key] = this.laidOver(value, changes[key], held);
      else if (!isHolder && !isSupplied && !isDerivedAnew) input[name] = new Known(value);
    }
    const pointers = pointersIn(entry.value, type).filter(
      ({ field, list }) => input[field] instanceof Known && !isChanged(field) && !isChanged(list),
    );
    for (const { field } of pointers) input[field] = new Known(null);
    this.stems.set(input, entry.name);
    let record: RecordValue = {};
    this.record(input, type, { ...target, store: (value) => target.store((record = value as RecordValue)) });
    for (const { field, list, index } of pointers)
      record[field] = (record[list] as readonly Value[] | null)?.[index] ?? null;
  }

  /** Some fields of a plain record change those of the one that is there. With a name, they are another record. */
  private laidOver(under: Value, given: unknown, type: Type): unknown {
    const isPartial =
      isObject(given) && !(given instanceof Known) && !("is" in given) && !keyFor("name", given);
    return isPartial && isObject(under) && innermost(type).kind === "record" && !this.holdsUnits(type, true)
      ? new Known(under, given)
      : given;
  }

  private entryLike({ name }: RecordValue, type: Type): CatalogueEntry | undefined {
    const held = innermost(type);
    return held.kind === "record" && typeof name === "string"
      ? entriesNamed(name, held.name, this.schema)[0]?.entry
      : undefined;
  }

  private knownValue({ value, changes }: Known, type: Type, target: Target): void {
    const isChanged = Object.keys(changes).length > 0;
    if (value === null || (!isChanged && this.made.has(value))) return target.store(value);
    if (!isChanged && !this.holdsUnits(type)) return target.store(copy(value));
    if (isList(value))
      return super.value(
        value.map((item) => new Known(item)),
        type,
        target,
      );
    const record = named(this.schema.records, (innermost(type) as { name: string }).name);
    const fields = value as RecordValue;
    const derived = (isChanged && this.entryLike(fields, type)?.derived) || [];
    const name = typeof fields["name"] === "string" ? fields["name"] : record.name;
    this.make({ name, value: fields, derived }, changes, record, target);
  }

  private holdsUnits(type: Type, directly = false, seen = new Set<string>()): boolean {
    const held = innermost(type);
    if (held.kind !== "record" || seen.has(held.name)) return false;
    const record = named(this.schema.records, held.name);
    seen.add(held.name);
    return (
      hasName(record) ||
      (!directly && record.fields.some((field) => this.holdsUnits(field.type, false, seen)))
    );
  }

  /** One of a kind keeps its entry's name, and several are numbered. One inside another unit starts with that unit's name. */
  private nameUnits(passes: (unit: Unnamed) => boolean): void {
    const waiting = [...this.unnamed].filter(([, unit]) => passes(unit));
    const alike = new Map<unknown, Map<string, number>>();
    for (const [, { type, target, stem }] of waiting) {
      const counts = alike.get(target.holder?.record) ?? new Map<string, number>();
      const key = `${type.name} ${stem}`;
      alike.set(target.holder?.record, counts.set(key, (counts.get(key) ?? 0) + 1));
    }
    for (const [record, { type, target, stem }] of waiting) {
      const holder = target.holder?.record;
      const whole = stem !== undefined && holder ? `${holder["name"] as string} ${stem}` : stem;
      const isAlone = alike.get(holder)?.get(`${type.name} ${stem}`) === 1;
      const isFree = whole !== undefined && isAlone && !this.byName.has(`${type.name} ${whole}`);
      record["name"] = isFree ? whole : this.freeName(type, target, whole);
      this.register(undefined, type, record, target);
      if (target.depth === 1) this.arguments.set(`${type.name} ${target.path}`, record);
      this.unnamed.delete(record);
    }
  }
}
