import type { RolledDie, Dice } from "../core/data/dice.js";
import type { Phrase } from "../core/data/phrase.js";
import { readSite, type Site } from "../core/data/places.js";
import type { NamedValue, RuleEntry, Ruling, TraceEntry } from "../core/data/trace.js";
import type { Schema, Secrecy, Type } from "../core/data/types.js";
import type { Json, Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { spend } from "../core/errors/meter.js";
import type { Constant, Heading, TableHeading } from "../core/program/program.js";
import { keeperOf } from "../core/state/hiding.js";
import { showDice } from "../chance/notation.js";
import { encodeBriefly } from "../codec/encode.js";
import type { Referee } from "./referee.js";
import { rollCount, rollPool, rollSum } from "./rolls.js";

/** High, so that a trace cannot fill the memory. */
const STEPS_FOR_ENTRY = 200;

/** Builds a trace. The interpreter and a module's explaining code make the same calls in the same order. */
export class Tracer {
  readonly entries: TraceEntry[] = [];
  /** The sides whose secret fields were used outside any rule that gives nothing back. */
  secretsOf: readonly string[] | undefined;
  private readonly open: { entry: RuleEntry; returns: Type }[] = [];

  constructor(
    readonly schema: Schema,
    private readonly referee: Referee,
  ) {}

  get depth(): number {
    return this.open.length;
  }

  unwind(depth: number): void {
    this.open.length = depth;
  }

  add(entry: TraceEntry): void {
    spend(STEPS_FOR_ENTRY);
    (this.open.at(-1)?.entry.steps ?? this.entries).push(entry);
  }

  show(value: unknown, type: Type): Json {
    return encodeBriefly(value as Value, type, this.schema);
  }

  enter(heading: Heading, operands: readonly unknown[]): void {
    const { name, role, citations, site, returns } = heading;
    const given = this.named(heading, operands);
    const entry: RuleEntry = {
      kind: "rule",
      role,
      name: heading.copyOf ?? name,
      arguments: given,
      place: readSite(site).place,
      citations,
      steps: [],
    };
    this.add(entry);
    this.open.push({ entry, returns });
  }

  leave(): void;
  leave<Result>(result: Result): Result;
  leave(result?: unknown): unknown {
    const left = this.open.pop();
    if (left && left.returns.kind !== "nothing") left.entry.result = this.show(result, left.returns);
    return result;
  }

  lookup<Result>(
    table: TableHeading,
    keys: readonly unknown[],
    row: number,
    column: number,
    result: Result,
  ): Result {
    const { name = "", site = "", citations = [] } = table.rows[row] ?? {};
    const amended = table.amended?.filter((cell) => cell.row === row && cell.column === column) ?? [];
    const across = table.columns[column];
    this.add({
      kind: "lookup",
      table: table.name,
      keys: this.named(table, keys),
      row: name,
      ...(across !== undefined && { column: across }),
      result: this.show(result, table.returns),
      place: readSite(site).place,
      citations: [...table.citations, ...citations, ...amended.map(({ citation }) => citation)],
    });
    return result;
  }

  constant<Result>({ name, type, site, citations }: Omit<Constant, "value">, value: Result): Result {
    this.add({
      kind: "constant",
      name,
      value: this.show(value, type),
      place: readSite(site).place,
      citations,
    });
    return value;
  }

  value(name: string, value: unknown, type: Type): void {
    this.add({ kind: "value", name, value: this.show(value, type) });
  }

  /** Makes the change too, since the old value has to be read after the new one is worked out. */
  change<Subject extends object, Field extends keyof Subject & string>(
    record: Subject,
    field: Field,
    value: Subject[Field],
    type: Type,
    subject: string,
    hidden?: Secrecy,
  ): void {
    const [from, to] = [this.show(record[field], type), this.show(value, type)];
    this.referee.remember(record, field, record[field]);
    record[field] = value;
    const secretOf = hidden && keeperOf(record, hidden);
    if (hidden) this.usingSecret(record, hidden);
    if (JSON.stringify(from) !== JSON.stringify(to))
      this.add({ kind: "change", subject, field, from, to, ...(secretOf !== undefined && { secretOf }) });
  }

  /** Marks the working of the rule in hand as its side's own, and that of each rule that its result goes to. */
  usingSecret<Keeper extends object>(record: Keeper, hidden: Secrecy): Keeper {
    const side = keeperOf(record, hidden);
    if (side === undefined) return record;
    const last = this.open.findLastIndex(({ returns }) => returns.kind === "nothing");
    const marked = this.open.slice(Math.max(0, last)).map(({ entry }) => entry);
    for (const entry of last < 0 ? [this, ...marked] : marked)
      if (!entry.secretsOf?.includes(side)) entry.secretsOf = [...(entry.secretsOf ?? []), side];
    return record;
  }

  measurement(question: string, prompt: Phrase, answer: Value, type: Type): void {
    this.add({ kind: "measurement", question, prompt, answer: this.show(answer, type) });
  }

  rollSum(dice: Dice, site: Site): number {
    return this.roll(dice, (thrown) => rollSum(dice, this.referee, site, thrown));
  }

  rollPool(dice: Dice, site: Site): readonly number[] {
    return this.roll(dice, (thrown) => rollPool(dice, this.referee, site, thrown));
  }

  rollCount(dice: Dice, low: number | null, high: number | null, site: Site): number {
    return this.roll(dice, (thrown) => rollCount(dice, low, high, this.referee, site, thrown), [low, high]);
  }

  private roll<Result extends Json>(
    dice: Dice,
    roll: (thrown: RolledDie[]) => Result,
    needing?: (number | null)[],
  ): Result {
    const thrown: RolledDie[] = [];
    const result = roll(thrown);
    this.add({ kind: "roll", dice: showDice(dice), thrown, ...(needing && { needing }), result });
    return result;
  }

  private named({ parameters }: Heading, operands: readonly unknown[]): NamedValue[] {
    return parameters.map(({ name, type }, index) => ({ name, value: this.show(operands[index], type) }));
  }
}

/** The tracer of a referee that is explaining. */
export function tracerOf(referee: Referee): Tracer {
  if (!referee.tracer) throw new Error("Explaining code was called with nothing to take its trace.");
  return referee.tracer;
}

/** Runs `step` with nothing traced. */
export function quietly<Result>(referee: Referee, step: () => Result): Result {
  const { tracer } = referee;
  referee.tracer = undefined;
  try {
    return step();
  } finally {
    referee.tracer = tracer;
  }
}

/** Runs `step` as one ruling and gives its trace. If it fails, the error carries the trace so far. */
export function explained<Result>(schema: Schema, referee: Referee, step: () => Result): Ruling<Result> {
  const outer = referee.tracer;
  const tracer = (referee.tracer = new Tracer(schema, referee));
  try {
    return { result: referee.atomically(step), trace: tracer.entries };
  } catch (error) {
    if (error instanceof RuleError) error.trace = tracer.entries;
    throw error;
  } finally {
    referee.tracer = outer;
  }
}

/** `rule` with nothing traced inside it. Its operands are worked out first, and so are still traced. */
export function untraced<Operands extends unknown[], Result>(
  referee: Referee,
  rule: (...operands: Operands) => Result,
): (...operands: Operands) => Result {
  return (...operands) => quietly(referee, () => rule(...operands));
}
