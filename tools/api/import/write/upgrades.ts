// Offers become upgrades. Units that have the very same one share its declaration.
import type { Datasheet } from "../read/contents.js";
import { interned, type Fact } from "../read/facts.js";
import type { Kit } from "../read/kit.js";
import type { Allowance, Offer } from "../read/offers.js";
import type { Step } from "../read/sizes.js";
import { Distinct, quoted, sentence } from "./names.js";
import { UNIT } from "./tables.js";
import { amountText, type Target } from "./target.js";

/** A profile, a rule, or the name of a category. */
type Item = Fact | string;

interface Upgrade {
  readonly name: string;
  readonly heading: string;
  readonly lines: readonly string[];
  readonly entries: string[];
}

const REFUND = "if unit.rounding >= 1 {\nunit.rounding -= 1\nunit.points -= 1\n}";

const itemsOf = ({ facts, categories }: Kit): Map<Item, number> =>
  new Map<Item, number>([...facts, ...categories]);

const signed = (amount: number, equals: string): string =>
  `${amount < 0 ? "-" : "+"}${equals} ${amountText(Math.abs(amount))}`;

function brought({ change }: Offer): Item[] {
  return [...itemsOf(change)].flatMap(([item, count]) => (count > 0 ? [item] : []));
}

export class Upgrades {
  /** The name of each offer's upgrade, and what it takes off the unit. */
  readonly sold = new Map<Offer, { name: string; removed: readonly Item[] }>();
  /** Whether a unit has to remember what was bought for it. */
  needsChoices = false;
  private readonly upgrades = new Map<string, Upgrade>();
  private readonly groups = new Map<string, string>();
  private readonly groupNames = new Distinct();

  constructor(private readonly target: Target) {}

  private said(english: string, french: string): string {
    return this.target.vocabulary.translated(sentence(english), sentence(french));
  }

  /** The unit's list that an item belongs in, and the item as a rule file has it. */
  private place(item: Exclude<Item, { kind: "holding" }>): [string, string] {
    if (typeof item === "string") return ["unit.categories", quoted(item)];
    const table = this.target.tables.find(({ names }) => names.has(item));
    return [`unit.${table?.catalogue}`, `${table?.catalogue}(${quoted(table?.names.get(item) ?? "")})`];
  }

  private changes(items: readonly Item[], sign: "+" | "-", isDoubtful: (item: Item) => boolean): string[] {
    return items.map((item) => {
      if (typeof item !== "string" && item.kind === "holding") {
        const special = this.target.specials.code(item, UNIT);
        return sign === "+" ? `give unit ${special}` : `take ${special.replace(/\(.*/s, "")} from unit`;
      }
      const [list, value] = this.place(item);
      const change = `${list} ${sign}= ${value}`;
      return isDoubtful(item) ? `if ${value} is not in ${list} {\n${change}\n}` : change;
    });
  }

  private conditions({ name, needs, rivals }: Offer): string[] {
    const names = (offers: readonly Offer[]): string[] => offers.map((each) => each.name);
    const test = (offers: readonly Offer[], is: string, joint: string): string =>
      names(offers)
        .map((each) => `${quoted(each)} ${is} unit.choices`)
        .join(joint);
    const needed = (or: string): string => names(needs).join(or);
    const first = (): string =>
      this.said(`${name} needs ${needed(" or ")}.`, `${name} exige ${needed(" ou ")}.`);
    const gone = (holder = ""): string =>
      this.said(
        `${name} is for ${holder}, which was replaced.`,
        `${name} est pour ${holder}, qui a été remplacé.`,
      );
    return [
      ...(needs.length > 0 ? [`require ${test(needs, "is in", " or ")} else ${first()}`] : []),
      ...(rivals.length > 0
        ? [`require ${test(rivals, "is not in", " and ")} else ${gone(rivals.at(-1)?.replaces)}`]
        : []),
    ];
  }

  private amounts(change: Kit): string[] {
    const costs = this.target.otherCosts.filter(({ printed }) => change.cost(printed) !== 0);
    const rounding = this.target.rounding(change);
    return [
      ...(rounding === 0 ? [] : [`unit.rounding ${signed(rounding, "=")}`, REFUND]),
      ...(change.models === 0
        ? []
        : [`unit.models = (unit.models otherwise 0) ${signed(change.models, "")}`]),
      ...costs.map(({ field, printed }) => `unit.${field} ${signed(change.cost(printed), "=")}`),
    ];
  }

  /** What the model that brings a unit to a size costs on top of its own price. */
  private step({ models, change }: Step, entry: string): string {
    this.target.noteRounding(change, entry);
    const points = this.target.points(change);
    const lines = [...(points === 0 ? [] : [`unit.points ${signed(points, "=")}`]), ...this.amounts(change)];
    return [`if unit.models is ${models} {`, ...lines, "}"].join("\n");
  }

  add({ kit, offers, steps }: Datasheet, entry: string): void {
    const { specials, vocabulary, rules } = this.target;
    const had = itemsOf(kit);
    const shown = new Set<Item>(specials.heldAmong(kit.facts.keys(), entry));
    const [bringers, sharers] = [new Map<Item, number>(), new Map<Allowance, Offer[]>()];
    for (const offer of offers) {
      for (const item of brought(offer)) bringers.set(item, (bringers.get(item) ?? 0) + offer.times);
      for (const allowance of offer.allowances) interned(sharers, allowance, []).push(offer);
    }
    for (const [allowance, members] of sharers)
      if (!allowance.isRequired && members.reduce((sum, { times }) => sum + times, 0) <= allowance.most)
        sharers.delete(allowance);
    const terms = new Map(
      [...sharers].map(([each, members]) => [each, JSON.stringify([each, members.map(({ name }) => name)])]),
    );
    const watched = new Set(offers.flatMap(({ needs, rivals }) => [...needs, ...rivals]));
    const isRule = (item: Item): boolean => typeof item !== "string" && item.kind === "holding";
    this.needsChoices ||= watched.size > 0;

    for (const offer of offers) {
      const { name, change, times, mostInArmy, replaces } = offer;
      const facts = brought(offer).filter((item) => typeof item !== "string");
      const held = new Set<Item>(specials.heldAmong(facts, name));
      const added = brought(offer).filter((item) =>
        isRule(item) ? held.has(item) && !shown.has(item) : !had.has(item),
      );
      // Something goes only when this takes the last of it, and nothing else could bring it back.
      const removed = [...itemsOf(change)].flatMap(([item, count]) =>
        count === -(had.get(item) ?? 0) && !bringers.has(item) && (!isRule(item) || shown.has(item))
          ? [item]
          : [],
      );
      const lines = [
        ...(times > 1 ? [`up to ${times} times`] : []),
        ...(mostInArmy < Infinity ? [`at most ${mostInArmy} per army`] : []),
        ...this.conditions(offer),
        ...(watched.has(offer) ? [`unit.choices += ${quoted(name)}`] : []),
        ...this.amounts(change),
        ...(change.models > 0 ? steps.map((step) => this.step(step, entry)) : []),
        ...this.changes(removed, "-", () => false),
        ...this.changes(added, "+", (item) => (bringers.get(item) ?? 0) > 1),
      ];
      const told =
        replaces === undefined
          ? ""
          : ` ${this.said(`Instead of ${replaces}.`, `À la place de ${replaces}.`)}`;
      this.target.noteRounding(change, name);
      const heading = `(unit: ${UNIT}) costs ${this.target.points(change)}${told}`;
      // One that waits for another must be declared after it, so it is shared only along with that one.
      const awaited = [...offer.needs, ...offer.rivals].map((each) => this.sold.get(each)?.name);
      const key = JSON.stringify([
        name,
        heading,
        lines,
        awaited,
        offer.allowances.flatMap((each) => terms.get(each) ?? []),
      ]);
      const upgrade =
        this.upgrades.get(key) ??
        interned(this.upgrades, key, {
          name: vocabulary.name(rules, name, "option", entry),
          heading,
          lines,
          entries: [],
        });
      upgrade.entries.push(entry);
      this.sold.set(offer, { name: upgrade.name, removed });
    }
    for (const [{ name, most, isRequired }, members] of sharers) {
      const list = `${isRequired ? "one" : `at most ${most}`} of ${members.map((each) => this.sold.get(each)?.name).join(", ")}`;
      if (!this.groups.has(list))
        this.groups.set(list, vocabulary.name(this.groupNames, name.replace(/ ?:$/, ""), "group", entry));
    }
  }

  get size(): number {
    return this.upgrades.size;
  }

  get declarations(): string[] {
    return [
      ...[...this.upgrades.values()].map(({ name, heading, lines, entries }) =>
        [`upgrade ${name}${heading} {`, `only for ${entries.map(quoted).join(", ")}`, ...lines, "}"].join(
          "\n",
        ),
      ),
      ...[...this.groups].map(([list, name]) => `upgrades ${name} = ${list}`),
    ];
  }
}
