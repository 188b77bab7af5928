// A roster. It repeats every profile, rule and cost that it uses, so it can be read with no catalogue.
import { costsOf } from "./entries.js";
import type { Fact, Facts } from "./facts.js";
import { Kit, partsOf } from "./kit.js";
import type { Links } from "./links.js";
import type { SkipList } from "./skipped.js";
import { listed, nameOf, numberOf, refusal, textOf, tidy, type Element } from "./xml.js";

export interface RosterUnit {
  readonly name: string;
  readonly ownName: string;
  /** Its force, with those that it is inside. */
  readonly force: string;
  readonly copies: number;
  /** One of the copies. */
  readonly kit: Kit;
  readonly notes: readonly string[];
}

export interface Roster {
  readonly element: Element;
  readonly name: string;
  readonly units: readonly RosterUnit[];
  /** The rules of its forces. */
  readonly facts: readonly Fact[];
  /** Its notes, and the choices that are not units. */
  readonly notes: readonly string[];
  readonly totals: ReadonlyMap<string, number>;
  readonly limits: ReadonlyMap<string, number>;
}

const MOST_COPIES = 200;

const ownNameOf = (element: Element): string => tidy(element.attributes["customName"]);
const notesOf = (element: Element): string =>
  textOf(element, "customNotes") || tidy(element.attributes["customNotes"]);

function countOf(selection: Element): number {
  const number = numberOf(selection, "number", 1);
  if (Number.isSafeInteger(number) && number >= 0) return number;
  throw refusal("bad-import", selection, `There cannot be ${number} of "${nameOf(selection)}".`);
}

function notesInside(selection: Element): string[] {
  return listed(selection, "selections").flatMap((inner) => {
    const said = [ownNameOf(inner), notesOf(inner)].filter(Boolean).join(": ");
    return [...(said ? [`${nameOf(inner)}: ${said}`] : []), ...notesInside(inner)];
  });
}

export function readRoster(element: Element, facts: Facts, links: Links, skipped: SkipList): Roster {
  const amounts = (holder: Element, list: string): Map<string, number> =>
    new Map(costsOf(holder, links, list).map(({ name, value }) => [name, value]));
  // A selection's number and costs are totals already, even inside a selection of several.
  const kitOf = (selection: Element): Kit => {
    const choice = {
      name: nameOf(selection),
      isModel: selection.attributes["type"] === "model",
      costs: amounts(selection, "costs"),
      facts: facts.of(selection),
      categories: listed(selection, "categories").map(nameOf).filter(Boolean),
    };
    const kit = Kit.of(choice, countOf(selection));
    for (const inner of listed(selection, "selections"))
      kit.naming(nameOf(inner), countOf(inner)).add(kitOf(inner));
    return kit;
  };
  const [units, shared, notes] = [[] as RosterUnit[], new Set<Fact>(), [notesOf(element)]];

  const readSelection = (selection: Element, force: string): void => {
    const [name, number, whole] = [nameOf(selection) || "Unnamed", countOf(selection), kitOf(selection)];
    if (number === 0) return skipped.element(selection, "The roster has none of it.");
    if (selection.attributes["type"] !== "unit" && whole.models + whole.costs.size + whole.facts.size === 0) {
      notes.push(`${[name, partsOf(whole).join(", "), notesOf(selection)].filter(Boolean).join(": ")}.`);
      return skipped.element(
        selection,
        "It has no model, cost, profile or rule, so it is only in the army's description.",
      );
    }
    const counts = [
      whole.models,
      ...whole.parts.values(),
      ...[...whole.costs.keys()].map((each) => whole.cost(each)),
    ];
    const copies = number <= MOST_COPIES && counts.every((count) => count % number === 0) ? number : 1;
    const kit = whole.sharedAmong(copies);
    if (copies < number) kit.naming(name, number);
    const said = [notesOf(selection), ...notesInside(selection)].filter(Boolean);
    units.push({ name, ownName: ownNameOf(selection), force, copies, kit, notes: said });
  };
  const readForce = (force: Element, above: readonly string[]): void => {
    const path = [...above, ownNameOf(force) || nameOf(force)];
    // Before version 2.01 a force kept its selections in its categories.
    for (const holder of [force, ...listed(force, "categories")]) {
      for (const fact of facts.of(holder)) shared.add(fact);
      for (const selection of listed(holder, "selections")) readSelection(selection, path.join(" › "));
    }
    notes.push(notesOf(force));
    for (const inner of listed(force, "forces")) readForce(inner, path);
  };
  for (const force of listed(element, "forces")) readForce(force, []);
  return {
    element,
    name: ownNameOf(element) || nameOf(element) || "Army",
    units,
    facts: [...shared],
    notes: notes.filter(Boolean),
    totals: amounts(element, "costs"),
    limits: amounts(element, "costLimits"),
  };
}
