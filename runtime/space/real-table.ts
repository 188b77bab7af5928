import type { Measurement } from "../core/data/inputs.js";
import { isObject, type Value, isList, type RecordValue } from "../core/data/value.js";

/** A position on a real table is not the player's to put into numbers, so there is nothing open about it. */
export function isOnRealTable(suggestions: readonly unknown[]): boolean {
  return isObject(suggestions[0]) && suggestions[0]["unmeasured"] === true;
}

export interface Remembered {
  readonly question: string;
  readonly about: readonly unknown[];
  readonly value: Value;
}

function isSame(one: unknown, other: unknown): boolean {
  if (!isList(one) || !isList(other)) return one === other;
  return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
}

export function answersIt(
  { question, about }: Remembered,
  asked: Measurement,
  subjects: readonly unknown[],
): boolean {
  if (question !== asked.question) return false;
  return isSame(about, subjects) || (asked.mutual === true && isSame(about, subjects.toReversed()));
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part) || !("side" in whole) || !("base" in part)) return false;
  return Object.values(whole).some((field) => isList(field) && field.includes(part as RecordValue));
}

/** A unit moves with its models, and a model's move is its unit's too. */
export function concerns(subject: unknown, unit: object): boolean {
  if (isList(subject)) return subject.some((item) => concerns(item, unit));
  if (isList(unit)) return unit.some((each) => concerns(subject, each as object));
  return subject === unit || holds(subject, unit) || holds(unit, subject);
}
