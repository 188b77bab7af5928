// BattleScribe's modifiers. One that always applies is carried out, and one that depends on the roster is listed.
import type { Links } from "./links.js";
import type { SkipList } from "./skipped.js";
import { listed, nameOf, tidy, type Element } from "./xml.js";

const DEPENDS = "It depends on what else is chosen. The value before the change was kept.";
const UNKNOWN = "It is a kind of change that cannot be carried out here. The value before it was kept.";
const FIELDS: Partial<Record<string, string>> = { hidden: "availability", category: "categories" };

const isConditional = (element: Element): boolean =>
  listed(element, "conditions", "conditionGroups", "localConditionGroups", "repeats").length > 0;

function isOf(field: string | undefined, { attributes }: Element): boolean {
  const { field: target, scope = "self", affects = "self" } = attributes;
  return target === field && scope === "self" && affects === "self";
}

function changed(value: string, { attributes }: Element, times = 1): string | undefined {
  const { type, value: operand = "", join = " " } = attributes;
  if (type === "set") return tidy(operand);
  if (type === "append") return tidy(value + join + operand);
  if (type === "prepend") return tidy(operand + join + value);
  const sign = type === "increment" ? 1 : type === "decrement" ? -1 : NaN;
  const sum = Number(value) + sign * times * Number(operand);
  return Number.isFinite(sum) ? String(Number(sum.toFixed(6))) : undefined;
}

/** The modifiers of something and of the links that led to it. Ask for every field, and then call `finish`. */
export class Modifiers {
  private readonly waiting = new Map<Element, { owner: Element; isFixed: boolean }>();
  /** Each modifier, with itself and the groups whose conditions it is under. */
  private readonly guards = new Map<Element, readonly Element[]>();

  constructor(
    chain: readonly Element[],
    private readonly links: Links,
    private readonly skipped: SkipList,
  ) {
    const gather = (holder: Element, owner: Element, groups: readonly Element[]): void => {
      for (const modifier of listed(holder, "modifiers")) {
        this.guards.set(modifier, [modifier, ...groups]);
        this.waiting.set(modifier, { owner, isFixed: ![modifier, ...groups].some(isConditional) });
      }
      for (const group of listed(holder, "modifierGroups")) gather(group, owner, [...groups, group]);
    };
    for (const owner of chain) gather(owner, owner, []);
  }

  private fixed(field: string | undefined): Element[] {
    return [...this.waiting].flatMap(([modifier, { isFixed }]) =>
      isFixed && isOf(field, modifier) ? modifier : [],
    );
  }

  value(field: string | undefined, before: string): string {
    let value = before;
    for (const modifier of this.fixed(field)) {
      const after = changed(value, modifier);
      if (after === undefined || (before !== "" && field === "name" && after === "")) continue;
      value = after;
      this.waiting.delete(modifier);
    }
    return value;
  }

  number(field: string | undefined, before: number): number {
    const after = Number(this.value(field, String(before)));
    return Number.isFinite(after) ? after : before;
  }

  /** With its conditional modifiers too, if `timesOf` can tell how often each applies. */
  numberWhen(
    field: string,
    before: number,
    timesOf: (guard: Element) => number | undefined,
  ): number | undefined {
    const own = [...this.guards].filter(([modifier]) => isOf(field, modifier));
    let value = before;
    for (const [modifier, guards] of own) {
      const times = guards.reduce((product, guard) => product * (timesOf(guard) ?? NaN), 1);
      const after = Number(changed(String(value), modifier, times));
      if (!Number.isFinite(times + after)) return undefined;
      if (times > 0) value = after;
    }
    for (const [modifier] of own) this.waiting.delete(modifier);
    return value;
  }

  categories(before: readonly string[]): string[] {
    const categories = new Set(before);
    for (const modifier of this.fixed("category")) {
      const { type, value } = modifier.attributes;
      const name = this.links.nameFor(value, modifier, "");
      if (name === "") continue;
      if (type === "remove") categories.delete(name);
      else if (type !== "unset-primary") categories.add(name);
      this.waiting.delete(modifier);
    }
    return [...categories];
  }

  finish(): void {
    for (const [modifier, { owner, isFixed }] of this.waiting) {
      const { field = "" } = modifier.attributes;
      const target = this.links.find(field, modifier);
      const named = target?.tag === "constraint" ? "limit" : target && nameOf(target);
      const what = named ?? (Object.hasOwn(FIELDS, field) ? FIELDS[field] : field);
      this.skipped.element(
        { ...modifier, tag: owner.tag, attributes: owner.attributes },
        isFixed ? UNKNOWN : DEPENDS,
        `a change to the ${what}`,
      );
    }
  }
}
