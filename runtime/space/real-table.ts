// A table that only the players can see. They are asked each question, and their answers hold until something moves.
import type { Measurement } from "../core/data/inputs.js";
import { isObject, type Value, isList, type RecordValue, type Position } from "../core/data/value.js";

/** A position on a real table is not the player's to put into numbers, so there is nothing open about it. */
export function isOnRealTable(suggestions: readonly unknown[]): boolean {
  return isObject(suggestions[0]) && suggestions[0]["unmeasured"] === true;
}

interface Measured {
  readonly question: string;
  readonly about: readonly unknown[];
  readonly value: Value;
}

function isSame(one: unknown, other: unknown): boolean {
  if (!isList(one) || !isList(other)) return one === other;
  return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part) || !("side" in whole) || !("base" in part)) return false;
  return Object.values(whole).some((field) => isList(field) && field.includes(part as RecordValue));
}

/** A unit moves with its models, and a model's move is its unit's too. */
function concerns(subject: unknown, unit: object): boolean {
  if (isList(subject)) return subject.some((item) => concerns(item, unit));
  if (isList(unit)) return unit.some((each) => concerns(subject, each as object));
  return subject === unit || holds(subject, unit) || holds(unit, subject);
}

/** A spot on a real table. Each is a new one, so that what is measured of it is not taken for another's. */
export function unmeasuredSpot(): Position {
  return { x: 0, y: 0, facing: null, unmeasured: true };
}

export class RealTable {
  /** The oldest first. The referee journals this field, so that a move can be taken back. */
  measured: Measured[] = [];

  recall({ question, mutual }: Measurement, subjects: readonly unknown[]): Value | undefined {
    const answersIt = (earlier: Measured): boolean =>
      earlier.question === question &&
      (isSame(earlier.about, subjects) || (mutual === true && isSame(earlier.about, subjects.toReversed())));
    return this.measured.find(answersIt)?.value;
  }

  forget(moved: object): void {
    this.measured = this.measured.filter(({ about }) => !concerns(about, moved));
  }
}
