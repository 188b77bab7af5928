import type { Measurement } from "../../core/data/inputs.js";
import type { Site } from "../../core/data/places.js";
import type { Schema } from "../../core/data/types.js";
import type { RecordValue, Value } from "../../core/data/value.js";
import { takeMeasurement } from "../../codec/measurements.js";
import { checkFace } from "../../referee/ready-inputs.js";
import { Referee } from "../../referee/referee.js";
import type { Policy } from "./policy.js";

/** A field, and a value that it has had. */
export interface Change {
  readonly record: RecordValue;
  readonly field: string;
  readonly value: Value;
}

/**
 * The records of every state at once. A state is a list of changes: they are made to the real records while it is
 * looked at, and taken back afterwards, so the interpreter runs on it as it would in play.
 */
export class World extends Referee {
  /** Each field that has been assigned to, with the value that it had. */
  readonly touched: Change[] = [];

  constructor(
    readonly policy: Policy,
    game: object | undefined,
  ) {
    super(
      {
        die: (sides, _, site) => checkFace(undefined, sides, site),
        choose: (choice, site) => policy.requiredPicks(choice, site)[0] as number,
        measure: (measurement, schema, site) => policy.measure(measurement, schema, site),
      },
      game,
    );
  }

  override remember(record: object, field: string, value: unknown): void {
    this.touched.push({ record, field, value } as Change);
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

  override get mark(): number {
    return this.touched.length;
  }

  override begin(): number {
    super.begin();
    return this.touched.length;
  }

  override rollBack(mark: number): void {
    const { touched } = this;
    while (touched.length > mark) {
      const { record, field, value } = touched.pop() as Change;
      record[field] = value;
    }
  }

  /** Looks at the records as they were at a mark. */
  asAt<Seen>(mark: number, look: () => Seen): Seen {
    const since = this.touched.slice(mark);
    const values = since.map(({ record, field }) => record[field] as Value);
    this.rollBack(mark);
    const seen = look();
    since.forEach((change, at) => {
      change.record[change.field] = values[at] as Value;
      this.touched.push(change);
    });
    return seen;
  }

  set(record: RecordValue, field: string, value: Value): void {
    this.touched.push({ record, field, value: record[field] as Value });
    record[field] = value;
  }
}
