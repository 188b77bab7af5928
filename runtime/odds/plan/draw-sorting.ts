// Puts a bag in one form, so that bags which a rule cannot tell apart are one state.
import type { Value } from "../../core/data/value.js";
import { spend } from "../../core/errors/meter.js";
import { copiesIn } from "../../chance/bag.js";

/** Items are of one sort if they have the same marks. */
export type Marks = (item: Value) => readonly unknown[];

/** The same for items that are equal. Undefined for a record that is equal only to itself. */
export type Spelling = (item: Value) => string | undefined;

const inOrder = (one = "", other = ""): number => (one < other ? -1 : Number(one > other));

/** Each item is replaced by one that stands for all of its sort. Unless it `keepsOrder`, the sorts come in a fixed order. */
export function sortedOut(
  items: readonly Value[],
  marksOf: Marks,
  spell: Spelling,
  keepsOrder: boolean,
): Value[] {
  const different = [...copiesIn(items)].map(([item, copies]) => ({ item, copies, spelling: spell(item) }));
  spend(140 * different.length);
  different.sort((one, other) => inOrder(one.spelling, other.spelling));
  const [ids, sorts, firsts] = [
    new Map<unknown, number>(),
    new Map<string, { item: Value; copies: number }>(),
    new Map<Value, Value>(),
  ];
  const idOf = (mark: unknown): number => ids.get(mark) ?? ids.set(mark, ids.size).size - 1;
  for (const { item, copies } of different) {
    const key = marksOf(item).map(idOf).join();
    const sort = sorts.get(key) ?? { item, copies: 0 };
    sort.copies += copies;
    sorts.set(key, sort);
    firsts.set(item, sort.item);
  }
  if (keepsOrder) return items.map((item) => firsts.get(item) as Value);
  const sorted: Value[] = [];
  for (const { item, copies } of sorts.values()) for (let left = copies; left > 0; left--) sorted.push(item);
  return sorted;
}
