import type { Special } from "../data/special.js";
import { spend } from "../errors/meter.js";
import { applying } from "../state/applied-specials.js";

/** How two values of one parameter are ranked. */
export interface Scale {
  readonly sort: "number" | "fraction" | "dice";
  readonly best: "highest" | "lowest";
}

/** Which count, of several holdings of one rule: the best, one of each that differ, or all. */
export interface Repeats {
  readonly counts: "best" | "distinct" | "each";
  /** One for each parameter. Text, members, and yes or no have none. */
  readonly scales: readonly (Scale | null)[];
}

/** The clauses at one point of a rule, in their order. `holder` is a place in the list of those who may hold them. */
export type Clauses = readonly (readonly [rule: string, holder: number, repeats: Repeats])[];

/** A holding, with the clause of its rule that is to run. In a modifier list it is then given its `worth`. */
export interface Applying extends Special {
  readonly clause: number;
  readonly worth?: number;
  readonly ignoredBy?: string | null;
}

export function makeSpecial(rule: string, values: Special["values"], until: string | null): Special {
  return until === null ? { rule, values } : { rule, values, until };
}

export const ruleOf = ({ rule }: Special): string => rule;

export const specialValue = <Given>({ values }: Special, index: number): Given => values[index] as Given;

const sameValues = (one: Special["values"], other: Special["values"]): boolean =>
  one.length === 0 || JSON.stringify(one) === JSON.stringify(other);

/** With no `values`, any will do. */
export function hasSpecial(
  held: readonly Special[],
  rule: string,
  values: Special["values"] | null,
): boolean {
  spend(held.length);
  const found = held.find(
    (each) => each.rule === rule && (values === null || sameValues(values, each.values)),
  );
  if (found) applying(found);
  return found !== undefined;
}

/** Holdings are kept in the order of their names, so that two ways to the same state give equal lists. */
export function withSpecial(held: readonly Special[], given: Special, stacks: boolean): readonly Special[] {
  spend(10 * held.length);
  const isSame = ({ rule, values, until }: Special): boolean =>
    rule === given.rule && until === given.until && sameValues(values, given.values);
  if (!stacks && held.some(isSame)) return held;
  const later = held.findIndex(({ rule }) => rule > given.rule);
  return held.toSpliced(later < 0 ? held.length : later, 0, given);
}

function keptOf(held: readonly Special[], stays: (special: Special) => boolean): readonly Special[] {
  spend(held.length);
  return held.every(stays) ? held : held.filter(stays);
}

export const withoutSpecial = (held: readonly Special[], rule: string): readonly Special[] =>
  keptOf(held, (each) => each.rule !== rule);

/** What is left when a turn or a phase ends. */
export const unexpired = (held: readonly Special[], ends: readonly string[]): readonly Special[] =>
  keptOf(held, ({ until }) => until === undefined || !ends.includes(until));

/** As a turn starts, what was to last to the end of the next is in its last. */
export function inNewTurn(held: readonly Special[]): readonly Special[] {
  const wasNext = ({ until }: Special): boolean => until === "next turn";
  return held.some(wasNext) ? held.map((each) => (wasNext(each) ? { ...each, until: "turn" } : each)) : held;
}

/** `immunities` pairs a special rule with one that its holder is immune to. */
export function withoutImmune(
  held: readonly Special[],
  guards: readonly Special[],
  immunities: readonly (readonly [guard: string, rule: string])[],
): readonly Special[] {
  const byGuard = indexOf(immunities);
  const barred = guards.flatMap(({ rule }) => byGuard.get(rule) ?? []).map((at) => immunities[at]?.[1]);
  return keptOf(held, ({ rule }) => !barred.includes(rule));
}

const indexes = new WeakMap<object, Map<string, number[]>>();

/** Where each name heads a row. It is made once for a table, so that the rules that a unit lacks cost it nothing. */
function indexOf(rows: readonly (readonly [name: string, ...rest: unknown[]])[]): Map<string, number[]> {
  let index = indexes.get(rows);
  if (index) return index;
  indexes.set(rows, (index = new Map<string, number[]>()));
  for (const [at, [name]] of rows.entries()) index.set(name, [...(index.get(name) ?? []), at]);
  return index;
}

const inOrder = (one: Applying, other: Applying): number =>
  one.clause - other.clause || (JSON.stringify(one.values) < JSON.stringify(other.values) ? -1 : 1);

/** The clauses that some holders' special rules bring to one point, in their order. `strongest` then ranks their numbers. */
export function clausesOf(holdings: readonly (readonly Special[])[], clauses: Clauses): readonly Special[] {
  const byRule = indexOf(clauses);
  const found: Applying[] = [];
  for (let holder = 0; holder < holdings.length; holder++) {
    for (const { rule, values } of holdings[holder] as readonly Special[]) {
      spend(10);
      for (const clause of byRule.get(rule) ?? [])
        if (clauses[clause]?.[1] === holder) found.push({ rule, values, clause });
    }
  }
  if (found.length < 2) return found;
  spend(found.length ** 2);
  const counts = (each: Applying, at: number): boolean =>
    clauses[each.clause]?.[2].counts === "each" ||
    !found.some(
      (other, index) => index < at && other.clause === each.clause && sameValues(other.values, each.values),
    );
  return found.filter(counts).sort(inOrder);
}

export const clauseOf = (special: Special): number => (special as Applying).clause;

/** `lines`, and one more that a special rule adds to a modifier list. */
export function withLine(
  lines: readonly Special[],
  special: Special,
  worth: number,
  ignoredBy: string | null,
): readonly Special[] {
  const { rule, values, clause } = special as Applying;
  const line: Applying = { rule, values, clause, worth, ignoredBy };
  return [...lines, line];
}

export const worthsOf = (lines: readonly Special[]): readonly number[] =>
  (lines as readonly Applying[]).map(({ worth = 0, ignoredBy }) => (ignoredBy === null ? worth : 0));
