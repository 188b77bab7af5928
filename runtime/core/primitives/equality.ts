import { span, turnBetween } from "../../space/angles.js";
import { RuleError, type Site } from "../errors.js";
import { LIMITS } from "../limits.js";
import { spend } from "../meter.js";
import { fillIn, PLACEHOLDER, type Label } from "../phrase.js";
import type { Position } from "../values/value.js";
import { withoutPosition } from "./lists.js";

const STEPS_FOR_SENTENCE = 100;

export const same = (left: unknown, right: unknown): boolean => left === right;
export const not = (value: boolean): boolean => !value;

/**
 * How to compare two values of one type: "same" by identity, a list by its items and a record by its
 * fields. Dice are "data". The checker works this out, so that no types are needed to run.
 */
export type Shape = "same" | "data" | "position" | readonly [Shape] | { readonly [field: string]: Shape };

function isSamePosition(one: Position, other: Position): boolean {
  if (one.unmeasured || other.unmeasured) return false;
  return span(one, other) < 1 && Math.abs(turnBetween(one.facing ?? 0, other.facing ?? 0)) < 1e-4;
}

export function equal(left: unknown, right: unknown, shape: Shape): boolean {
  spend(shape === "same" ? 1 : 10);
  if (left === right) return true;
  if (shape === "same" || left === null || right === null) return false;
  if (shape === "data") return JSON.stringify(left) === JSON.stringify(right);
  if (shape === "position") return isSamePosition(left as Position, right as Position);
  if (Array.isArray(shape)) {
    const [ours, theirs] = [left as unknown[], right as unknown[]];
    return (
      ours.length === theirs.length &&
      ours.every((item, index) => equal(item, theirs[index], shape[0] as Shape))
    );
  }
  const [ours, theirs] = [left as Record<string, unknown>, right as Record<string, unknown>];
  return Object.entries(shape).every(([field, inner]) => equal(ours[field], theirs[field], inner));
}

export function isIn(value: unknown, list: readonly unknown[], shape: Shape): boolean {
  return list.some((item) => equal(item, value, shape));
}

/** Takes out the first match of each of `values`. */
export function without<Item>(list: readonly Item[], values: readonly Item[], shape: Shape): readonly Item[] {
  const remove = (rest: readonly Item[], value: Item): readonly Item[] =>
    withoutPosition(
      rest,
      rest.findIndex((item) => equal(item, value, shape)),
    );
  return values.reduce(remove, list);
}

/** Measured before they are joined, since text that doubles would soon fill the memory. */
function counted(parts: readonly Label[]): readonly Label[] {
  spend(parts.reduce((steps: number, part) => steps + 4 + (typeof part === "string" ? part.length : 0), 0));
  return parts;
}

export function showLabels(labels: readonly Label[]): string {
  return `[${counted(labels).map(showLabel).join(", ")}]`;
}

/** Ends an example. `found` and `wanted` are the two sides of its comparison, if it has one. */
export function unmet(expectation: string, found: Label, wanted: Label, site: Site): boolean {
  const sides = found === null ? "" : ` The left side is ${found} and the right side is ${wanted}.`;
  throw new RuleError("expectation", `Expected ${expectation}.${sides}`, site);
}

export function showLabel(label: Label): string {
  return String(label ?? "none");
}

/** A sentence with its `{placeholders}` filled in, in the order of their first use. */
export function filledIn(text: string, labels: readonly Label[], site: Site): string {
  const names = [...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name as string))];
  const values = Object.fromEntries(names.map((name, index) => [name, labels[index] ?? null]));
  let length = text.length;
  spend(STEPS_FOR_SENTENCE + length);
  return fillIn({ text, values }, (label) => {
    const shown = showLabel(label);
    spend(shown.length);
    if ((length += shown.length) <= LIMITS.textLength) return shown;
    throw new RuleError("limit", `Text may have up to ${LIMITS.textLength} letters.`, site);
  });
}
