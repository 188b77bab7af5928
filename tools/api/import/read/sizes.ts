// Costs that depend on how many models a unit has, such as 100 points for five and 190 for six to ten.
import { hasId, type Entries, type Entry, type Slot } from "./entries.js";
import { Kit } from "./kit.js";
import type { Offer } from "./offers.js";
import { isSet, listed, numberOf, type Element } from "./xml.js";

/** What a unit's own costs change by as it reaches a size. */
export interface Step {
  readonly models: number;
  readonly change: Kit;
}

/** What a condition or a repeat counts, or undefined if the unit's size does not settle that. */
type Count = (query: Element) => number | undefined;

const LARGEST = 200;
const COMPARISONS = new Map<string | undefined, (count: number, value: number) => boolean>([
  ["lessThan", (count, value) => count < value],
  ["atMost", (count, value) => count <= value],
  ["equalTo", (count, value) => count === value],
  ["notEqualTo", (count, value) => count !== value],
  ["atLeast", (count, value) => count >= value],
  ["greaterThan", (count, value) => count > value],
]);

const withMembers = (slots: readonly Slot[]): Slot[] =>
  slots.flatMap((slot) => [slot, ...withMembers(slot.members)]);

const entriesIn = (slots: readonly Slot[]): Slot[] =>
  withMembers(slots).filter(({ entry }) => !entry.isGroup);

function holds(holder: Element, count: Count): boolean | undefined {
  const results = [
    ...listed(holder, "conditions").map((condition) => {
      const counted = count(condition);
      const compare = COMPARISONS.get(condition.attributes["type"]);
      return counted === undefined ? undefined : compare?.(counted, numberOf(condition, "value", 0));
    }),
    ...listed(holder, "conditionGroups").map((group) => holds(group, count)),
    ...listed(holder, "localConditionGroups").map(() => undefined),
  ];
  if (results.includes(undefined)) return undefined;
  return holder.attributes["type"] === "or" ? results.includes(true) : !results.includes(false);
}

/** How often a modifier, or a group of them, applies. */
function timesOf(guard: Element, count: Count): number | undefined {
  const [applies, [repeat, other]] = [holds(guard, count), listed(guard, "repeats")];
  if (applies === undefined || other) return undefined;
  if (!repeat) return Number(applies);
  const rounds = (count(repeat) ?? NaN) / numberOf(repeat, "value", 1);
  const times = (isSet(repeat, "roundUp") ? Math.ceil : Math.floor)(rounds) * numberOf(repeat, "repeats", 1);
  return Number.isFinite(times) ? Number(applies) * times : undefined;
}

/** The unit at its least size, and the steps above that. A cost that anything else bears on is left as it is. */
export function pricedBySize(
  unit: Entry,
  offers: readonly Offer[],
  entries: Entries,
): { kit: Kit; steps: Step[] } {
  const [kit, slots] = [entries.kitOf(unit), entries.slotsOf(unit)];
  const recruits = offers.filter(({ change }) => change.models !== 0);
  const own = entriesIn(slots).reduce((sum, { entry, count }) => sum + (entry.isModel ? count : 0), 0);
  const growsByOne = recruits.every(({ change, holder }) => change.models === 1 && holder === undefined);
  if (!growsByOne || own !== kit.models || own === 0) return { kit, steps: [] };

  /** Whether every model that is bought goes into it, and nothing else comes or goes. */
  const takesAllRecruits = (slot: Slot): boolean => {
    const inside = entriesIn([slot]).map(({ entry }) => entry);
    const has = (name: string | undefined): number => Number(inside.some((entry) => entry.name === name));
    return offers.every(({ part, replaces, change }) => has(part) - has(replaces) === change.models);
  };
  const countWith =
    (added: number): Count =>
    (query) => {
      const { field = "selections", scope, childId } = query.attributes;
      const isOwn = scope === "self" || scope === "root-entry" || scope === "unit" || hasId(unit, scope);
      if (field !== "selections" || isSet(query, "percentValue") || !isOwn) return undefined;
      if (childId === "model") return own + added;
      const slot = withMembers(slots).find(({ entry }) => hasId(entry, childId));
      return slot && takesAllRecruits(slot) ? slot.count + added : undefined;
    };
  const most = Math.min(
    recruits.reduce((sum, { times }) => sum + times, 0),
    LARGEST,
  );
  const prices = Array.from({ length: most + 1 }, (_, added) => {
    const worked = unit.listedCosts.map(({ id, name, value }) => {
      const cost = unit.modifiers.numberWhen(id, value, (guard) => timesOf(guard, countWith(added)));
      return [name, cost ?? unit.costs.get(name) ?? 0] as const;
    });
    return Kit.costing(new Map(worked));
  });
  const [least = new Kit(), ...steps] = prices.map((price, at) =>
    new Kit().add(price).add(prices[at - 1] ?? Kit.costing(unit.costs), -1),
  );
  return {
    kit: new Kit().add(kit).add(least),
    steps: steps.flatMap((change, at) => (change.costs.size > 0 ? { models: own + at + 1, change } : [])),
  };
}
