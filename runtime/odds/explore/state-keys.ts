// Writes keys that are the same for states that no rule could tell apart.
import type { RecordValue, Value } from "../../core/data/value.js";
import { spend } from "../../core/errors/meter.js";
import { Pool } from "../dice/pool.js";
import { Key, KeyTable } from "../exact/keys.js";
import type { FieldUse } from "../plan/fields.js";
import type { Change, World } from "./world.js";

/** A number stands for itself. Anything else is given a number, with one of these. */
const TAGS = { word: 2, text: 3, list: 4, given: 5, met: 6, settled: 7, pool: 8, flags: 9 };
const MOST_FLAGS = 24;
const WORDS = { none: 0, no: 1, yes: 2, open: 3, close: 4 };

/** What is kept is counted for the room that it takes. */
const [STEPS_FOR_LETTER_KEPT, STEPS_FOR_PART_KEPT, STEPS_FOR_CHANGE] = [12, 16, 25];
/** So many changes are quicker to search than to index. */
const MOST_SEARCHED = 32;

const NO_CHANGES: readonly Change[] = [];

interface Given {
  readonly id: number;
  /** Its fields that have ever changed. */
  readonly fields: string[];
}

function recordsIn(roots: unknown[]): Map<object, Given> {
  const given = new Map<object, Given>();
  while (roots.length > 0) {
    const value = roots.pop();
    if (typeof value !== "object" || value === null || value instanceof Map) continue;
    if (value instanceof Pool) roots.push(value.shape.bag?.items);
    else if (Array.isArray(value)) for (const item of value) roots.push(item);
    else if (!given.has(value)) {
      given.set(value, { id: given.size, fields: [] });
      for (const field in value) {
        const part = (value as RecordValue)[field];
        if (typeof part === "object" && part !== null) roots.push(part);
      }
    }
  }
  return given;
}

export class StateKeys {
  readonly key = new Key();
  private roots: unknown[] = [];
  private reached: Map<object, Given> | undefined;
  /** Each field of a given record that has ever changed, with the value that all states start from. */
  private readonly cells: Change[] = [];
  private base = 0;
  private texts: Map<string, number> | undefined;
  /** The records in the key in hand that were made along the way and may change. */
  private readonly met: object[] = [];
  private changeableMet = 0;
  /** Short keys for the records and dice that can never change. */
  private settled: WeakMap<object, number> | undefined;
  private readonly contents = new KeyTable<number>();

  constructor(
    private readonly world: World,
    readonly fields: FieldUse,
  ) {}

  /** Takes the world as it stands, before the first roll, as what every state starts from. */
  adopt(roots: unknown[]): void {
    this.base = this.world.mark;
    this.roots = roots;
    this.reached = undefined;
  }

  /** The records that every state has. Those made since are known only by what they hold. Many rulings never ask. */
  private get given(): ReadonlyMap<object, Given> {
    return (this.reached ??= this.world.asAt(this.base, () => recordsIn(this.roots)));
  }

  /** Whether the key in hand has a record that another state with that key would have a different copy of. */
  get hasOwnRecords(): boolean {
    return this.met.length > 0;
  }

  start(): void {
    this.key.length = 0;
    if (this.met.length > 0) this.met.length = 0;
  }

  /** The given records as they now stand, or only the fields that `matter`. */
  addChanges(matters?: (field: string) => boolean): void {
    const { cells, key } = this;
    const { touched } = this.world;
    for (let at = this.base; at < touched.length; at++) {
      const change = touched[at] as Change;
      const fields = this.given.get(change.record)?.fields;
      if (!fields || fields.includes(change.field)) continue;
      fields.push(change.field);
      if (!this.fields.idle.has(change.field)) cells.push(change);
    }
    for (let at = 0; at < cells.length; at++) {
      const { record, field, value } = cells[at] as Change;
      const now = record[field];
      if (now === value || (matters && !matters(field))) continue;
      key.add(at);
      this.add(now);
    }
    key.addTagged(WORDS.close, TAGS.word);
  }

  /** With `byContents`, it does not matter which records are shared. It does to a rule, but not in an outcome. */
  add(value: unknown, byContents = false): void {
    if (typeof value === "number") this.key.add(value);
    else if (typeof value === "boolean") this.key.addTagged(value ? WORDS.yes : WORDS.no, TAGS.word);
    else this.addOther(value, byContents);
  }

  private addOther(value: unknown, byContents: boolean): void {
    const { key } = this;
    if (typeof value === "string") this.addText(value);
    else if (value === null || value === undefined) key.addTagged(WORDS.none, TAGS.word);
    else if (typeof value !== "object") this.addText((value as bigint).toString());
    else if (Array.isArray(value)) this.addList(value, byContents);
    else if (value instanceof Pool) {
      key.addTagged(value.id, TAGS.pool);
      const items = value.shape.bag?.items;
      if (items?.some((item) => typeof item === "object")) this.add(items);
    } else if (value instanceof Map) this.addReading(value as Map<number, Value>);
    else if (byContents) this.addContents(value as RecordValue);
    else this.addRecord(value as RecordValue);
  }

  /** A number for what an object holds, the same for all that hold the same. */
  idOf(value: object): number {
    this.start();
    this.add(value, true);
    return this.shortened(0);
  }

  /** The fields that have been assigned to since a mark, as they now stand, of the records that the key in hand reaches. */
  changesSince(mark: number): readonly Change[] {
    const { touched } = this.world;
    if (touched.length === mark) return NO_CHANGES;
    const changes: Change[] = [];
    const byRecord = touched.length - mark > MOST_SEARCHED ? new Map<object, Change[]>() : undefined;
    spend(STEPS_FOR_CHANGE * (touched.length - mark));
    for (let at = mark; at < touched.length; at++) {
      const { record, field } = touched[at] as Change;
      const matters = this.given.has(record) || this.met.includes(record);
      const earlier = byRecord ? (byRecord.get(record) ?? []) : changes;
      if (!matters || earlier.some((change) => change.record === record && change.field === field)) continue;
      const change = { record, field, value: record[field] as Value };
      changes.push(change);
      byRecord?.set(record, [...earlier, change]);
    }
    return changes;
  }

  private addList(list: readonly unknown[], byContents: boolean): void {
    const { key } = this;
    key.addTagged(list.length, TAGS.list);
    spend(list.length);
    let at = 0;
    // Which models are standing, and the like, fit in one part. Its highest bit says how many there are.
    let flags = 1;
    for (; at < list.length && at < MOST_FLAGS && typeof list[at] === "boolean"; at++)
      flags = 2 * flags + (list[at] ? 1 : 0);
    if (at > 0) key.addTagged(flags, TAGS.flags);
    for (; at < list.length; at++) this.add(list[at], byContents);
  }

  private addReading(reading: ReadonlyMap<number, Value>): void {
    this.key.addTagged(reading.size, TAGS.list);
    spend(reading.size);
    reading.forEach((item, score) => {
      this.key.add(score);
      this.add(item);
    });
  }

  private addText(text: string): void {
    const texts = (this.texts ??= new Map<string, number>());
    let id = texts.get(text);
    if (id === undefined) {
      spend(STEPS_FOR_LETTER_KEPT * text.length);
      texts.set(text, (id = texts.size));
    }
    this.key.addTagged(id, TAGS.text);
  }

  private addFields(record: RecordValue, byContents: boolean): void {
    this.key.addTagged(WORDS.open, TAGS.word);
    for (const field in record) {
      if (!byContents && this.fields.idle.has(field)) continue;
      this.addText(field);
      this.add(record[field], byContents);
    }
    this.key.addTagged(WORDS.close, TAGS.word);
  }

  private addContents(record: RecordValue): void {
    const place = this.met.indexOf(record);
    if (place >= 0) return this.key.addTagged(place, TAGS.met);
    this.met.push(record);
    this.addFields(record, true);
    this.met.pop();
  }

  private addRecord(record: RecordValue): void {
    const { key, met } = this;
    const given = this.given.get(record);
    if (given) return key.addTagged(given.id, TAGS.given);
    const known = (this.settled ??= new WeakMap()).get(record);
    if (known !== undefined) return key.addTagged(known, TAGS.settled);
    const [start, before] = [key.length, this.changeableMet];
    // A unit, which has a name, is told from its twin even if neither changes.
    if (Object.keys(record).some((name) => name === "name" || this.fields.written.has(name))) {
      this.changeableMet++;
      spend(met.length);
      const place = met.indexOf(record);
      if (place >= 0) return key.addTagged(place, TAGS.met);
      met.push(record);
    }
    this.addFields(record, false);
    if (this.changeableMet > before) return;
    const id = this.shortened(start);
    this.settled.set(record, id);
    key.addTagged(id, TAGS.settled);
  }

  /** Takes the end off the key, and gives a number for it. */
  private shortened(start: number): number {
    const { key, contents } = this;
    let id = contents.get(key, start);
    if (id === undefined) {
      spend(STEPS_FOR_PART_KEPT * (key.length - start));
      id = contents.add(key, contents.size, start);
    }
    key.length = start;
    return id;
  }
}
