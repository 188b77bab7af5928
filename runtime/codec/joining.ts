// A unit that is given to a rule from outside has to be in the game, or rules that look through a side would not find it.
import { asTyped } from "../core/data/phrase.js";
import {
  innermost,
  holdsRecords,
  named,
  type Field,
  type RecordType,
  type Schema,
  type Type,
} from "../core/data/types.js";
import { isList, type RecordValue, type Value } from "../core/data/value.js";
import { withDefaults } from "../core/state/copying.js";

/** A unit that was in no side's list, and the side that it has been put in. */
export interface Joined {
  readonly unit: string;
  readonly side: string;
}

interface Found {
  readonly record: RecordValue;
  readonly type: RecordType;
  /** 0 for the first side, and 1 for the second. */
  readonly seat: number;
}

const SEATS = [
  ["first", "1"],
  ["second", "2"],
];

class Joiner {
  readonly joined: Joined[] = [];
  private readonly seen = new Set<Value>();
  /** Those that some list of the game, or of another that is given, keeps. */
  private readonly kept = new Set<Value>();

  constructor(
    private readonly game: RecordValue,
    private readonly schema: Schema,
    private readonly isWritten: (side: RecordValue) => boolean,
  ) {
    // A unit that the game only points to has still to join it.
    for (const { record, type } of this.recordsIn(game, { kind: "record", name: "Game" }, 0))
      if (type.role === "unit" && !this.kept.has(record)) this.seen.delete(record);
  }

  /** The sides and units in a value that have not been met yet, each before those that it holds. */
  recordsIn(value: Value, of: Type, seat: number): Found[] {
    if (isList(value)) return value.flatMap((item) => this.recordsIn(item, of, seat));
    const inner = innermost(of);
    if (value === null || inner.kind !== "record" || this.seen.has(value)) return [];
    this.seen.add(value);
    const [record, type] = [value as RecordValue, named(this.schema.records, inner.name)];
    const parts = type.fields
      .filter((field) => holdsRecords(field.type))
      .flatMap(({ name, type: held, owns }) => {
        if (owns) for (const item of [record[name]].flat()) this.kept.add(item as Value);
        const isStandIn =
          type.role === "unit" && name === "side" && !this.isWritten(record[name] as RecordValue);
        return isStandIn ? [] : this.recordsIn(record[name] ?? null, held, seat);
      });
    return type.role === "unit" || type.role === "side" ? [{ record, type, seat }, ...parts] : parts;
  }

  /** A side takes the seat that its name asks for, or that of its argument, or else the next one. */
  seatSides(found: readonly Found[]): void {
    const given = this.game["sides"] as readonly RecordValue[];
    const seats: (RecordValue | undefined)[] = given.map((side) => (this.isWritten(side) ? side : undefined));
    const asked = ({ record }: Found): number =>
      SEATS.findIndex((names) => names.includes(asTyped(record["name"] as string)));
    const sides = found.filter(({ type }) => type.role === "side");
    for (const side of sides.toSorted((a, b) => asked(b) - asked(a))) {
      const free = [asked(side), side.seat, 0, 1].find((seat) => seat >= 0 && !seats[seat]);
      seats[free ?? seats.length] = side.record;
    }
    this.game["sides"] = Array.from(
      { length: Math.max(2, seats.length) },
      (_, seat) => seats[seat] ?? given[seat],
    ).filter((side) => side !== undefined);
  }

  join({ record, type, seat }: Found): void {
    if (type.role !== "unit" || this.kept.has(record)) return;
    const sides = this.game["sides"] as readonly RecordValue[];
    const own = record["side"] as RecordValue;
    const side = sides.includes(own) ? own : (sides[seat] ?? sides[0] ?? own);
    this.enlist(record, type, side);
    this.keep(record, type, side);
    this.joined.push({ unit: record["name"] as string, side: side["name"] as string });
  }

  /** Puts a model in the list of the unit that it names, so that only that one has to join a side. */
  attach({ record, type }: Found): void {
    const [holder, list] = this.homeOf(type) ?? [];
    const link = type.fields.find(
      (field) => holder?.role === "unit" && this.holds(field, holder) && field.type.kind !== "list",
    );
    const owner = link && (record[link.name] as RecordValue | null);
    if (!owner || !list || this.kept.has(record)) return;
    owner[list.name] = [...(owner[list.name] as Value[]), record];
    this.kept.add(record);
    if (!this.isWritten(owner["side"] as RecordValue)) owner["side"] = record["side"] ?? null;
  }

  private holds({ type }: Field, { name }: RecordType): boolean {
    const inner = innermost(type);
    return inner.kind === "record" && inner.name === name;
  }

  private homeOf(type: RecordType): [holder: RecordType, field: Field] | undefined {
    for (const holder of this.schema.records) {
      const field = holder.fields.find((each) => each.owns && this.holds(each, type));
      if (field) return [holder, field];
    }
    return undefined;
  }

  private enlist(record: RecordValue, type: RecordType, side: RecordValue): void {
    if (type.role === "unit") record["side"] = side;
    for (const field of type.fields.filter(({ owns }) => owns)) {
      const inner = this.schema.records.find((each) => this.holds(field, each)) as RecordType;
      for (const part of [record[field.name]].flat()) this.enlist(part as RecordValue, inner, side);
    }
  }

  /** Where the side keeps such units inside others, one is made to hold it. */
  private keep(record: RecordValue, type: RecordType, side: RecordValue): void {
    const [holder, field] = this.homeOf(type) ?? [];
    if (!holder || !field) return;
    const owner = this.ownerFor(holder, record, side);
    owner[field.name] = [...(owner[field.name] as Value[]), record];
  }

  private ownerFor(type: RecordType, part: RecordValue, side: RecordValue): RecordValue {
    if (type.role === "side" || type.role === "game") return type.role === "side" ? side : this.game;
    const [holder, field] = this.homeOf(type) as [RecordType, Field];
    if (field.type.kind !== "list") return this.ownerFor(holder, part, side)[field.name] as RecordValue;
    const owner = withDefaults(type);
    if (type.role === "unit")
      Object.assign(owner, { name: `${type.name} of ${part["name"] as string}`, side });
    this.keep(owner, type, side);
    return owner;
  }
}

/**
 * The units of the first argument that has any join the first side, and the rest the second, unless they name a side.
 * Sides that are arguments take their seats in the same way. `isWritten` tells a side that was given from a stand-in.
 */
export function joinGame(
  operands: readonly Value[],
  parameters: readonly Field[],
  game: RecordValue,
  schema: Schema,
  isWritten: (side: RecordValue) => boolean,
): Joined[] {
  const joiner = new Joiner(game, schema, isWritten);
  const met = new Set<string>();
  const found = parameters.flatMap(({ type }, index) => {
    const value = operands[index] ?? null;
    const inner = innermost(type);
    const role =
      inner.kind === "record" && named(schema.records, inner.name).role === "side" ? "side" : "unit";
    const own = joiner.recordsIn(value, type, Number(met.has(role)));
    // A unit that is named from the game counts as an argument too.
    const isNamed = [value]
      .flat()
      .some((item) => item !== null && typeof item === "object" && "side" in item);
    if (own.length > 0 || isNamed) met.add(role);
    return own;
  });
  joiner.seatSides(found);
  for (const each of found) joiner.attach(each);
  for (const each of found) joiner.join(each);
  return joiner.joined;
}
