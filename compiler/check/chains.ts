// One limit on rules that call one another in a chain. Each back end has a stack of its own depth, so it is the checker's to keep.
import { LIMITS, walk, type Rule } from "../../runtime/core/index.js";
import type { Reporter } from "../diagnostics/reporter.js";
import type { Symbols } from "../resolve/symbols.js";

export const TOO_LONG = `more than ${LIMITS.recursion} rules call one another in a chain`;

/** Stops a check at the place that the reporter was reading. */
export class ChainTooLong extends Error {}

/** A rule that leads back to itself counts once. How deep it goes is known only as it runs. */
export function limitChains(
  rules: readonly Rule[],
  { symbols, reporter }: { readonly symbols: Symbols; readonly reporter: Reporter },
): void {
  if (rules.length <= LIMITS.recursion) return;
  const byName = new Map(rules.map((rule) => [rule.heading.name, rule]));
  const lengths = new Map<string, number>();
  const lengthFrom = (name: string, callers: number): number => {
    if (!lengths.has(name) && callers < LIMITS.recursion) {
      lengths.set(name, 0);
      const callees = new Set<string>();
      walk(byName.get(name), (node) => node.kind === "call" && callees.add(node.callee));
      lengths.set(name, 1 + Math.max(0, ...[...callees].map((callee) => lengthFrom(callee, callers + 1))));
    }
    const length = lengths.get(name) ?? 1;
    if (callers + length <= LIMITS.recursion) return length;
    reporter.reading = symbols.rules.get(name)?.name.span ?? reporter.reading;
    throw new ChainTooLong();
  };
  for (const name of byName.keys()) lengthFrom(name, 0);
}
