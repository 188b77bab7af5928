// The entries and groups of a catalogue, with their links followed, and what each comes with before anything is chosen.
import type { Facts } from "./facts.js";
import { Kit, type Choice } from "./kit.js";
import type { Links } from "./links.js";
import { Modifiers } from "./modifiers.js";
import type { SkipList } from "./skipped.js";
import { isSet, listed, nameOf, numberOf, type Element } from "./xml.js";

interface Constraint {
  readonly element: Element;
  readonly value: number;
}

export interface Entry extends Choice {
  /** What is really meant, and then the links that led to it. */
  readonly chain: readonly [Element, ...Element[]];
  readonly isGroup: boolean;
  readonly constraints: readonly Constraint[];
  /** Before any modifier. */
  readonly listedCosts: ReturnType<typeof costsOf>;
  readonly modifiers: Modifiers;
}

/** An entry or a group in its place. Its numbers are for one of the entry that holds it. */
export interface Slot {
  readonly entry: Entry;
  readonly least: number;
  readonly most: number;
  readonly mostInArmy: number;
  /** Its greatest numbers within something further out than that entry. */
  readonly caps: readonly Constraint[];
  /** How many are there to start with. */
  count: number;
  /** A group's members. */
  readonly members: readonly Slot[];
  /** The member that a group is filled up with, and how many of it that took. */
  filler?: { readonly slot: Slot; readonly count: number };
}

export const CHILDREN = ["selectionEntries", "selectionEntryGroups", "entryLinks"];
/** Groups that link to one another can multiply without end. */
const MOST_SLOTS = 2_000;

export const UNCHECKED = "Upgrades have no limit of this kind, so it is not checked.";

export const hasId = ({ chain }: Entry, id: string | undefined): boolean =>
  id !== undefined && chain.some(({ attributes }) => attributes["id"] === id);

export function costsOf(
  element: Element,
  links: Links,
  list = "costs",
): { id: string; name: string; value: number }[] {
  return listed(element, list).map((cost) => {
    const { costTypeId, typeId: id = costTypeId ?? nameOf(cost) } = cost.attributes;
    return { id, name: links.nameFor(id, cost, nameOf(cost)) || "Cost", value: numberOf(cost, "value", 0) };
  });
}

export class Entries {
  /** The entries and groups that were met, and not only linked to. */
  readonly reached = new Set<Element>();
  private readonly entries = new Map<Element, Entry | undefined>();
  private readonly slots = new Map<Entry, Slot[]>();
  private readonly kits = new Map<Entry, Kit>();

  constructor(
    private readonly facts: Facts,
    private readonly links: Links,
    private readonly skipped: SkipList,
  ) {}

  /** Undefined if it is hidden or leads nowhere. */
  entry(start: Element): Entry | undefined {
    if (!this.entries.has(start)) this.entries.set(start, this.read(start));
    return this.entries.get(start);
  }

  private read(start: Element): Entry | undefined {
    const [element, ...links] = this.links.chain(start);
    if (!element) return undefined;
    const chain = [element, ...links] as const;
    this.reached.add(element);
    const modifiers = new Modifiers(chain, this.links, this.skipped);
    if (modifiers.value("hidden", String(chain.some((each) => isSet(each, "hidden")))) === "true")
      return void this.skipped.element(start, "It is hidden, until something else is chosen or for good.");
    // A link's cost takes the place of its target's.
    const costs = new Map(chain.flatMap((each) => costsOf(each, this.links)).map((cost) => [cost.id, cost]));
    const categories = chain
      .flatMap((each) => listed(each, "categoryLinks"))
      .flatMap((link) => this.categoryOf(link));
    const constraints = chain.flatMap((each) => listed(each, "constraints"));
    return {
      chain,
      modifiers,
      listedCosts: [...costs.values()],
      name: modifiers.value("name", nameOf(element)) || "Unnamed",
      isGroup: element.tag === "selectionEntryGroup",
      isModel: element.attributes["type"] === "model",
      costs: new Map([...costs.values()].map(({ id, name, value }) => [name, modifiers.number(id, value)])),
      facts: chain.flatMap((each) => this.facts.of(each)),
      categories: modifiers.categories(categories),
      constraints: constraints.map((element) => ({
        element,
        value: modifiers.number(element.attributes["id"], numberOf(element, "value", -1)),
      })),
    };
  }

  /** Call last. It lists the modifiers that were not carried out. */
  finish(): void {
    for (const entry of this.entries.values()) entry?.modifiers.finish();
  }

  private categoryOf(link: Element): string[] {
    // The editor leaves this name on a link that it has not looked up.
    const written = nameOf(link).replace(/^New CategoryLink$/, "");
    const name = this.links.nameFor(link.attributes["targetId"], link, written);
    if (name === "") this.skipped.element(link, "What it links to is in none of the files that were given.");
    return name === "" ? [] : [name];
  }

  skipLimit({ chain: [owner] }: Entry, { element }: Constraint, why: string): void {
    const limit = `the ${element.attributes["type"] === "min" ? "least" : "greatest"} number`;
    this.skipped.element({ ...element, tag: owner.tag, attributes: owner.attributes }, why, limit);
  }

  private bounds(entry: Entry, holder: Entry): Pick<Slot, "least" | "most" | "mostInArmy" | "caps"> {
    const bounds = { least: 0, most: Infinity, mostInArmy: Infinity, caps: [] as Constraint[] };
    for (const constraint of entry.constraints) {
      const { element, value } = constraint;
      const { type, field = "selections", scope = "parent" } = element.attributes;
      // A negative value switches a constraint off.
      if (value < 0 || (type === "min" && value === 0)) continue;
      const isCount = field === "selections" && !isSet(element, "percentValue");
      const isLocal = isCount && (scope === "parent" || hasId(holder, scope));
      if (isLocal && type === "min") bounds.least = Math.max(bounds.least, Math.ceil(value));
      else if (isLocal && type === "max") bounds.most = Math.min(bounds.most, Math.floor(value));
      else if (isCount && type === "max" && !entry.isGroup && (scope === "roster" || scope === "force"))
        bounds.mostInArmy = Math.min(bounds.mostInArmy, Math.floor(value));
      else if (isCount && type === "max") bounds.caps.push(constraint);
      else this.skipLimit(entry, constraint, UNCHECKED);
    }
    return bounds;
  }

  /** A group is filled to its least number with its default, or with its only member. */
  private fill(group: Slot): void {
    const { entry, members, least } = group;
    const id = entry.chain.map(({ attributes }) => attributes["defaultSelectionEntryId"]).findLast(Boolean);
    const slot = members.length === 1 ? members[0] : members.find((member) => hasId(member.entry, id));
    group.count = members.reduce((sum, { count }) => sum + count, 0);
    const count = slot && !slot.entry.isGroup ? Math.min(least - group.count, slot.most - slot.count) : 0;
    if (!slot || count <= 0) return;
    group.filler = { slot, count };
    slot.count += count;
    group.count += count;
  }

  /** What can be chosen within one of `holder`. */
  slotsOf(holder: Entry): readonly Slot[] {
    let room = MOST_SLOTS;
    const inside = ({ chain }: Entry): Slot[] =>
      chain
        .flatMap((each) => listed(each, ...CHILDREN))
        .flatMap((child) => {
          if (--room === -1)
            this.skipped.element(holder.chain[0], `Only the first ${MOST_SLOTS} were read.`, "some options");
          const entry = room < 0 ? undefined : this.entry(child);
          const members = entry?.isGroup ? this.links.within(entry.chain[0], child, () => inside(entry)) : [];
          if (!entry || !members) return [];
          const bounds = this.bounds(entry, holder);
          const slot = { entry, members, ...bounds, count: bounds.least };
          if (entry.isGroup) this.fill(slot);
          return [slot];
        });
    if (!this.slots.has(holder)) this.slots.set(holder, inside(holder));
    return this.slots.get(holder) ?? [];
  }

  /** One of an entry, with all that it has to start with. */
  kitOf(entry: Entry): Kit {
    const gather = (kit: Kit, slots: readonly Slot[]): Kit => {
      for (const { entry, count, members } of slots) {
        if (!entry.isGroup && count > 0) kit.naming(entry.name, count).add(this.kitOf(entry), count);
        else if (count > 0) gather(kit.add(Kit.of(entry)), members);
      }
      return kit;
    };
    const kit =
      this.kits.get(entry) ??
      this.links.within(entry.chain[0], entry.chain.at(-1) ?? entry.chain[0], () =>
        gather(Kit.of(entry), this.slotsOf(entry)),
      );
    if (kit) this.kits.set(entry, kit);
    return kit ?? new Kit();
  }
}
