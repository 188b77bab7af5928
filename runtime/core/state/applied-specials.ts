// Exact odds have no trace, so they hear from here which special rules came into a ruling.
import type { Special } from "../data/special.js";

let listener: ((special: Special) => void) | undefined;

/** Called as a clause takes effect, or a test finds a holding. */
export function applying(special: Special): void {
  listener?.(special);
}

/** Does `work`, and gives each different holding that applied in it, in the order of their names. */
export function withSpecialsApplied<Result>(work: () => Result): [Result, Special[]] {
  const outer = listener;
  let applied: Map<string, Special> | undefined;
  listener = ({ rule, values }): void => {
    applied ??= new Map();
    applied.set(values.length === 0 ? rule : `${rule} ${JSON.stringify(values)}`, { rule, values });
    outer?.({ rule, values });
  };
  try {
    return [work(), applied ? [...applied.keys()].sort().map((key) => applied?.get(key) as Special) : []];
  } finally {
    listener = outer;
  }
}
