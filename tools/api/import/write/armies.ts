// A roster becomes an army file. A unit is an entry with upgrades where those give just what the roster has, or else an entry of its own.
import { Document, isMap, isSeq } from "yaml";
import { countedName } from "../../../../runtime/core/index.js";
import type { Datasheet } from "../read/contents.js";
import { Kit, sameCounts } from "../read/kit.js";
import type { Allowance, Offer } from "../read/offers.js";
import type { Roster, RosterUnit } from "../read/rosters.js";
import { Distinct } from "./names.js";
import type { Target } from "./target.js";
import type { Units } from "./units.js";
import type { Upgrades } from "./upgrades.js";

/** An army file reads such a name as a number of something else. */
const looksCounted = (name: string): boolean => countedName(name)[0] !== name;

type Purchases = Map<Offer, number>;

/** What to buy for a datasheet to make `wanted` of it, if that can be done within its limits. */
function purchasesFor({ kit, offers, steps }: Datasheet, wanted: Kit): Purchases | undefined {
  const [built, bought, used] = [new Kit().add(kit), new Map<Offer, number>(), new Map<Allowance, number>()];
  const lacking = (part: string): number => (wanted.parts.get(part) ?? 0) - (built.parts.get(part) ?? 0);
  for (const offer of offers) {
    const { part, replaces, allowances, needs, rivals } = offer;
    const isOpen =
      (needs.length === 0 || needs.some((each) => bought.has(each))) &&
      !rivals.some((each) => bought.has(each));
    const room = allowances.map((each) => each.most - (used.get(each) ?? 0));
    const times = Math.min(
      offer.times,
      lacking(part),
      replaces === undefined ? Infinity : -lacking(replaces),
      ...room,
    );
    if (!isOpen || times <= 0) continue;
    bought.set(offer, times);
    built.add(offer.change, times);
    for (const each of allowances) used.set(each, (used.get(each) ?? 0) + times);
  }
  for (const { models, change } of steps) if (models <= built.models) built.add(change);
  const sameKeys = <Key>(a: Map<Key, number>, b: Map<Key, number>): boolean =>
    a.size === b.size && [...a.keys()].every((key) => b.has(key));
  const isSame =
    built.models === wanted.models &&
    sameCounts(built.parts, wanted.parts) &&
    sameCounts(built.costs, wanted.costs) &&
    sameKeys(built.facts, wanted.facts);
  const isWhole = offers.every(({ allowances }) =>
    allowances.every((each) => !each.isRequired || used.has(each)),
  );
  return isSame && isWhole ? bought : undefined;
}

export class Armies {
  constructor(
    private readonly target: Target,
    private readonly units: Units,
    private readonly upgrades: Upgrades,
  ) {}

  /** Whether upgrades would leave no replaced profile behind, and keep within the army's limits. */
  private isFaithful(
    { kit }: Datasheet,
    bought: Purchases,
    unit: RosterUnit,
    inArmy: ReadonlyMap<string, number>,
  ): boolean {
    const removed = [...bought.keys()].flatMap((offer) => this.upgrades.sold.get(offer)?.removed ?? []);
    return (
      [...kit.facts.keys()].every(
        (fact) => fact.kind !== "profile" || unit.kit.facts.has(fact) || removed.includes(fact),
      ) && [...bought.keys()].every(({ part, mostInArmy }) => (inArmy.get(part) ?? 0) <= mostInArmy)
    );
  }

  private item(unit: RosterUnit, roster: Roster, whole: Kit): { is: string; upgrades?: string[] } {
    for (const [sheet, is] of this.units.names) {
      const bought = sheet.name === unit.name && !sheet.isFromRoster && purchasesFor(sheet, unit.kit);
      if (!bought || !this.isFaithful(sheet, bought, unit, whole.parts)) continue;
      const upgrades = [...bought].map(([offer, times]) => {
        const name = this.upgrades.sold.get(offer)?.name ?? "";
        return `${looksCounted(offer.name) ? name : offer.name}${times > 1 ? ` x${times}` : ""}`;
      });
      return { is, ...(upgrades.length > 0 && { upgrades }) };
    }
    return {
      is: this.units.add({
        name: unit.name,
        book: roster.name,
        kit: unit.kit,
        offers: [],
        steps: [],
        isFromRoster: true,
      }),
    };
  }

  private skipTheRest({ element, totals, limits, facts }: Roster, whole: Kit): void {
    const { skipped, currency } = this.target;
    for (const [name, total] of totals)
      if (Math.abs(total - whole.cost(name)) > 1e-6)
        skipped.element(
          element,
          "Its selections add up to something else, which was used.",
          `the total of ${total} ${name}`,
        );
    for (const [name, limit] of limits)
      if (limit >= 0 && name !== currency)
        skipped.element(element, "An army file has a limit only on points.", `the limit of ${limit} ${name}`);
    for (const fact of facts)
      if (fact.kind === "profile")
        skipped.element(
          element,
          "It was imported, but given to no unit.",
          `the force's profile "${fact.name}"`,
        );
  }

  text(roster: Roster): string {
    const { specials, currency } = this.target;
    const whole = roster.units.reduce((sum, { kit, copies }) => sum.add(kit, copies), new Kit());
    this.skipTheRest(roster, whole);
    const items = roster.units.map((unit) => this.item(unit, roster, whole));
    const names = new Distinct(items.flatMap(({ is }, at) => (roster.units[at]?.ownName ? [] : is)));
    const limit = roster.limits.get(currency ?? "") ?? 0;
    const held = specials.heldAmong(roster.facts, roster.name).map((each) => specials.printed(each, "Side"));
    const notes = [
      ...roster.notes,
      ...roster.units.flatMap(({ name, ownName, notes }) =>
        notes.map((note) => `${ownName || name}: ${note}`),
      ),
    ];
    const army = new Document({
      ruleset: "../main.grog",
      army: roster.name,
      ...(limit > 0 && { limit: Math.floor(limit) }),
      ...(notes.length > 0 && { description: notes.join("\n") }),
      ...(held.length > 0 && { specials: held }),
      units: roster.units.map(({ ownName, copies }, at) => ({
        is: items[at]?.is,
        ...(ownName && { name: names.take([ownName], (count) => `${ownName} (${count})`) }),
        ...(copies > 1 && { copies }),
        ...items[at],
      })),
    });
    const list = army.get("units");
    for (const [at, node] of (isSeq(list) ? list.items : []).entries()) {
      const force = roster.units[at]?.force;
      if (isMap(node))
        Object.assign(node, {
          flow: true,
          commentBefore: force && force !== roster.units[at - 1]?.force ? ` ${force}` : null,
        });
    }
    return army.toString({ lineWidth: 0 });
  }
}
