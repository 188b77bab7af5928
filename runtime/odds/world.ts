import type { Measurement } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import type { Schema } from "../core/data/types.js";
import type { RecordValue, Value } from "../core/data/value.js";
import { spend } from "../core/errors/meter.js";
import { takeMeasurement } from "../codec/measurements.js";
import { checkFace } from "../referee/ready-inputs.js";
import { Referee } from "../referee/referee.js";
import type { FieldUse } from "./fields.js";
import type { Policy } from "./policy.js";

/** A field, and the value that it has in one state. */
export interface Change {
  readonly record: RecordValue;
  readonly field: string;
  readonly value: Value;
}

const NO_CHANGES: readonly Change[] = [];

/**
 * The records of every state at once. A state is a list of changes: they are made to the real records while it is
 * looked at, and taken back afterwards, so the interpreter runs on it as it would in play.
 */
export class World extends Referee {
  /** The records that were there at the start. Those made since are known only by what they hold. */
  private readonly given = new Map<object, number>();
  /** Each field of a given record that has ever changed, with its first value. */
  private readonly cells: Change[] = [];
  private readonly touched: Change[] = [];
  private readonly met = new Map<object, number>();

  /** Short keys for the records and dice that can never change. */
  private readonly settled = new WeakMap<object, string>();
  private readonly shortKeys = new Map<string, string>();
  private changeableMet = 0;

  constructor(
    readonly policy: Policy,
    game: object | undefined,
    operands: readonly Value[],
    readonly fields: FieldUse,
  ) {
    super(
      {
        die: (sides, _, site) => checkFace(undefined, sides, site),
        choose: (choice, site) => policy.requiredPicks(choice, site)[0] as number,
        measure: (measurement, schema, site) => policy.measure(measurement, schema, site),
      },
      game,
    );
    for (const queue: unknown[] = [game, ...operands]; queue.length > 0;) {
      const value = queue.pop();
      if (typeof value !== "object" || value === null || this.given.has(value)) continue;
      if (!Array.isArray(value)) this.given.set(value, this.given.size);
      for (const part of Object.values(value)) if (typeof part === "object") queue.push(part);
    }
  }

  override remember(record: object, field: string, value: unknown): void {
    const change = { record, field, value } as Change;
    this.touched.push(change);
    if (
      this.given.has(record) &&
      !this.fields.idle.has(field) &&
      !this.cells.some((cell) => cell.record === record && cell.field === field)
    )
      this.cells.push(change);
  }

  /** A question always gets the same answer here, so there is nothing to remember or forget. */
  protected override recall(
    measurement: Measurement,
    about: readonly unknown[],
    schema: Schema,
    site: Site,
  ): Value {
    return takeMeasurement(measurement, about, this.inputs, schema, site);
  }

  override moved(): void {}

  override begin(): number {
    super.begin();
    return this.touched.length;
  }

  override rollBack(mark: number): void {
    while (this.touched.length > mark) {
      const { record, field, value } = this.touched.pop() as Change;
      record[field] = value;
    }
  }

  load(changes: readonly Change[]): void {
    for (const { record, field, value } of changes) {
      this.touched.push({ record, field, value: record[field] as Value });
      record[field] = value;
    }
  }

  /** Starts a key with the given records as they now stand. Follow it with `keyOf` for each value in reach. */
  startKey(): string {
    if (this.met.size > 0) this.met.clear();
    let key = "";
    this.cells.forEach(({ record, field, value }, index) => {
      if (record[field] !== value) key += `${index}=${this.keyOf(record[field])};`;
    });
    return key;
  }

  /** Text that is the same for values that no rule could tell apart. */
  keyOf(value: unknown, byContents = false): string {
    if (typeof value === "string") return `${value.length}"${value}`;
    if (typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value)) {
      let key = "[";
      spend(2 * value.length);
      for (const item of value)
        key += typeof item === "number" ? `${item},` : `${this.keyOf(item, byContents)},`;
      return `${key}]`;
    }
    return byContents ? this.contentsKey(value) : this.recordKey(value as RecordValue);
  }

  /** Which records are shared matters to a rule, but an outcome is only what it holds. */
  private contentsKey(record: object): string {
    if (this.met.has(record)) return `^${this.met.get(record)}`;
    this.met.set(record, this.met.size);
    const key = `{${this.keyOf(Object.values(record), true)}`;
    this.met.delete(record);
    return key;
  }

  private recordKey(record: RecordValue): string {
    const known = this.settled.get(record);
    if (known !== undefined) return known;
    const given = this.given.get(record);
    if (given !== undefined) return `#${given}`;
    const names = Object.keys(record);
    const before = this.changeableMet;
    // A unit, which has a name, is told from its twin even if neither changes.
    if (names.some((name) => name === "name" || this.fields.written.has(name))) {
      this.changeableMet++;
      if (this.met.has(record)) return `^${this.met.get(record)}`;
      this.met.set(record, this.met.size);
    }
    const key = `{${this.keyOf(names.map((name) => (this.fields.idle.has(name) ? 0 : record[name])))}`;
    if (this.changeableMet > before) return key;
    if (!this.shortKeys.has(key)) this.shortKeys.set(key, `~${this.shortKeys.size}`);
    this.settled.set(record, this.shortKeys.get(key) as string);
    return this.shortKeys.get(key) as string;
  }

  outcomeKey(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    this.met.clear();
    return `\0${this.keyOf(value, true)}`;
  }

  /** The changes that lead to the present state, for the records that its key has just reached. */
  changes(): readonly Change[] {
    if (this.touched.length === 0) return NO_CHANGES;
    const changes: Change[] = [];
    for (const { record, field } of this.touched) {
      const matters = this.given.has(record) || this.met.has(record);
      if (matters && !changes.some((change) => change.record === record && change.field === field))
        changes.push({ record, field, value: record[field] as Value });
    }
    return changes;
  }
}
