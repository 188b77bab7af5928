// Finding a table's column by odds, and moving along its columns.
import type { Fraction } from "../data/value.js";
import { spend } from "../errors/meter.js";

/** How many whole parts there are in some odds: 19/10 is 3 halves. A count that is too large to be exact is past every heading. */
export function wholeParts(odds: Fraction, parts: number): number {
  const [over = "", under = "1"] = odds.split("/");
  spend(odds.length + ((odds.length * odds.length) >> 6));
  // Every heading is above zero.
  return over.startsWith("-") ? -1 : Number((BigInt(over) * BigInt(parts)) / BigInt(under));
}

/** Where a shift ends, among `count` columns. */
export const landing = (from: number, by: number, count: number): number =>
  Math.max(0, Math.min(count - 1, from + by));

/** `keys` has one for each column. A key that is in none, at -1, is left for the look-up to refuse. */
export function shiftedKey<Key>(key: Key, from: number, by: number, keys: readonly Key[]): Key {
  const to = landing(from, by, keys.length);
  return from < 0 || to === from ? key : (keys[to] as Key);
}
