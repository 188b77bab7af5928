// A unit's tree of options, laid flat as the things that can be bought for it.
import { hasId, UNCHECKED, type Entries, type Entry, type Slot } from "./entries.js";
import { interned } from "./facts.js";
import { Kit } from "./kit.js";
import type { SkipList } from "./skipped.js";
import { isSet, type Element } from "./xml.js";

/** Room that several offers share. */
export interface Allowance {
  readonly name: string;
  readonly most: number;
  /** One has to be taken. */
  readonly isRequired?: boolean;
}

export interface Offer {
  name: string;
  /** The name of what it adds one of. */
  readonly part: string;
  /** The entry that it is chosen in, unless that is the unit. */
  readonly holder: string | undefined;
  readonly replaces: string | undefined;
  /** What it brings, less what it replaces. */
  readonly change: Kit;
  readonly allowances: readonly Allowance[];
  readonly times: number;
  readonly mostInArmy: number;
  /** One of these has to be bought first, if there are any. */
  readonly needs: readonly Offer[];
  /** These take away the entry that it is chosen in. */
  readonly rivals: readonly Offer[];
}

interface Holder extends Pick<Offer, "needs" | "rivals"> {
  readonly path: readonly Entry[];
  /** The most that the unit can have of it. */
  readonly most: number;
}

/** An upgrade has to have some limit. */
const NO_LIMIT = 99;
const MOST_VISITS = 1_000;

class OfferFinder {
  readonly offers: Offer[] = [];
  private visits = 0;
  private readonly caps = new Map<Element, Allowance>();

  constructor(
    private readonly entries: Entries,
    private readonly skipped: SkipList,
  ) {}

  /** The limits for the whole unit, which the models that may take something share. */
  private capsOf({ entry, caps, count }: Slot, { path: [unit] }: Holder): Allowance[] {
    return caps.flatMap((cap) => {
      const { scope, shared } = cap.element.attributes;
      const isForUnit = unit && (scope === "root-entry" || scope === "unit" || hasId(unit, scope));
      if (!isForUnit || count > 0 || this.entries.kitOf(unit).parts.has(entry.name))
        return (this.entries.skipLimit(entry, cap, UNCHECKED), []);
      const allowance = { name: entry.name, most: Math.floor(cap.value) };
      return shared === "false" ? allowance : interned(this.caps, cap.element, allowance);
    });
  }

  private offer(slot: Slot, holder: Holder, allowances: Allowance[], replaced?: Entry): Offer[] {
    const { entry, mostInArmy } = slot;
    const times = Math.min(...allowances.map(({ most }) => most), mostInArmy, NO_LIMIT);
    if (times <= 0) return [];
    const change = new Kit().add(this.entries.kitOf(entry)).naming(entry.name, 1);
    if (replaced) change.add(this.entries.kitOf(replaced), -1).naming(replaced.name, -1);
    const { needs, rivals, path } = holder;
    const names = {
      name: entry.name,
      part: entry.name,
      holder: path.slice(1).at(-1)?.name,
      replaces: replaced?.name,
    };
    return [{ ...names, change, allowances, times, mostInArmy, needs, rivals }];
  }

  /** The offers for each entry in some slots. `pool` is the filling of a group above, which they may replace. */
  private gather(
    slots: readonly Slot[],
    holder: Holder,
    rooms: readonly Allowance[],
    pool?: { readonly slot: Slot; readonly rooms: readonly Allowance[] },
  ): [Slot, Offer[]][] {
    return slots.flatMap((slot): [Slot, Offer[]][] => {
      const { entry, count, least, most, filler, members } = slot;
      this.visits++;
      const isAlways = holder.most === 1 && holder.needs.length + holder.rivals.length === 0;
      const isRequired = entry.isGroup && count === 0 && least === 1 && most === 1 && isAlways;
      if (count < least && !isRequired)
        this.skipped.element(
          entry.chain[0],
          "It has no default, and the choice is not insisted on.",
          "the least number",
        );
      const room = [
        { name: entry.name, most: (most - count) * holder.most, isRequired },
        ...this.capsOf(slot, holder),
      ];
      const inPool = pool && { slot: pool.slot, rooms: [...pool.rooms, ...room] };
      if (entry.isGroup) {
        const own = filler && {
          slot: filler.slot,
          rooms: [{ name: entry.name, most: filler.count * holder.most }],
        };
        return this.gather(members, holder, [...rooms, ...room], own ?? inPool);
      }
      const swaps =
        inPool && inPool.slot !== slot ? this.offer(slot, holder, inPool.rooms, inPool.slot.entry) : [];
      const extras = this.offer(slot, holder, [...rooms, ...room]);
      for (const extra of count + swaps.length > 0 ? extras : []) extra.name = `Extra ${entry.name}`;
      return [[slot, [...swaps, ...extras]]];
    });
  }

  visit(holder: Holder, entry: Entry): void {
    const found = this.gather(this.entries.slotsOf(entry), holder, []);
    const all = found.flatMap(([, offers]) => offers);
    this.offers.push(...all);
    if (holder.most > 1 && all.length > 0) {
      const isAlike = found.some(
        ([slot, offers]) => offers.length > 0 && slot.entry.chain.some((each) => isSet(each, "collective")),
      );
      const why = `They are sold one at a time, up to what the largest unit could take.`;
      this.skipped.element(
        entry.chain[0],
        why,
        isAlike ? "the need for all to take the same options, in each" : "the limits on options, in each",
      );
    }
    for (const [{ entry: inner, count }, offers] of found) {
      const most = Math.min(count * holder.most + Math.max(0, ...offers.map(({ times }) => times)), NO_LIMIT);
      if (most === 0 || this.entries.slotsOf(inner).length === 0) continue;
      if (holder.path.some(({ chain }) => chain[0] === inner.chain[0]))
        this.skipped.element(
          inner.chain.at(-1) ?? inner.chain[0],
          "It links back to something that it is part of.",
        );
      else if (this.visits > MOST_VISITS || holder.path.length > NO_LIMIT)
        this.skipped.element(
          (holder.path[0] ?? entry).chain[0],
          `Only the first ${MOST_VISITS} were read.`,
          "some options",
        );
      else {
        const replacing = most === 1 ? all.filter(({ replaces }) => replaces === inner.name) : [];
        const needs = count > 0 ? holder.needs : offers;
        this.visit(
          { path: [...holder.path, inner], most, needs, rivals: [...holder.rivals, ...replacing] },
          inner,
        );
      }
    }
  }
}

/** Each comes after those that it needs or that rule it out, and has a name that no other has. */
export function offersFor(unit: Entry, entries: Entries, skipped: SkipList): Offer[] {
  const finder = new OfferFinder(entries, skipped);
  finder.visit({ path: [unit], most: 1, needs: [], rivals: [] }, unit);
  const taken = new Set<string>();
  for (const offer of finder.offers) {
    const { name, holder, replaces } = offer;
    const longer = [holder && `${name} for ${holder}`, replaces && `${name} instead of ${replaces}`];
    offer.name = [name, ...longer].find((each) => each && !taken.has(each)) ?? `${name} (${taken.size})`;
    taken.add(offer.name);
  }
  return finder.offers;
}
