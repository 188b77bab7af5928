import type { Site } from "../data/places.js";
import { sum } from "./lists.js";

export type End = "highest" | "lowest";

/** The positions of the `count` values nearest `end`. Ties go to the earlier, and a zero never takes a place. */
export function keptPositions(values: readonly number[], end: End, count: number): number[] {
  const direction = end === "highest" ? -1 : 1;
  const positions: number[] = [];
  for (let position = 0; position < values.length; position++)
    if (values[position] !== 0) positions.push(position);
  return positions
    .sort((left, right) => direction * ((values[left] ?? 0) - (values[right] ?? 0)))
    .slice(0, count);
}

export function sumKept(values: readonly number[], end: End, count: number, site: Site): number {
  const direction = end === "highest" ? -1 : 1;
  // Few lines apply at once, so putting each in its place is quicker than a sort.
  const kept: number[] = [];
  for (let line = 0; line < values.length; line++) {
    const value = values[line] as number;
    if (value === 0) continue;
    let at = kept.length;
    for (; at > 0 && direction * ((kept[at - 1] as number) - value) > 0; at--)
      kept[at] = kept[at - 1] as number;
    kept[at] = value;
    if (kept.length > count) kept.pop();
  }
  return sum(kept, site);
}

/** The winner of an exclusive group, where null is a line that does not apply. */
export function bestOf(values: readonly (number | null)[], end: End): number {
  const applying = values.filter((value) => value !== null);
  return applying.length === 0 ? 0 : Math[end === "highest" ? "max" : "min"](...applying);
}
