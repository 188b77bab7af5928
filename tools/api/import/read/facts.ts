// Profiles and rules. Two that say the same are one object, however often they are written or linked.
import type { Links } from "./links.js";
import { Modifiers } from "./modifiers.js";
import type { SkipList } from "./skipped.js";
import { everythingIn, isSet, listed, nameOf, textOf, tidy, type Element } from "./xml.js";

export interface Profile {
  readonly kind: "profile";
  readonly type: string;
  readonly name: string;
  /** By characteristic, without the empty ones. */
  readonly cells: ReadonlyMap<string, string>;
}

export interface Rule {
  readonly kind: "rule";
  /** Without a closing "(X)". */
  readonly name: string;
  /** That X. */
  readonly parameter: string | undefined;
  readonly text: string;
  readonly source: string;
}

/** A rule as something holds it, such as Tough with 3. */
export interface Holding {
  readonly kind: "holding";
  readonly rule: Rule;
  readonly value: string | undefined;
}

export type Fact = Profile | Holding;

const UNNAMED = "Unnamed";

/** What `printed` adds to a rule's name: "3" for "Tough(3)", "" for nothing, and undefined if it is another name. */
export function valueAfter(name: string, printed: string): string | undefined {
  if (printed.slice(0, name.length).toLowerCase() !== name.toLowerCase()) return undefined;
  const rest = printed.slice(name.length);
  const [, bracketed] = /^ ?\(([^()]*)\)$/.exec(rest) ?? [];
  if (bracketed !== undefined) return bracketed.trim();
  // Without brackets only a figure, or a name that ends in a dash, tells a value from a longer name.
  const isValue = name.endsWith("-") || /^ [-+]?\d*[dD]?\d\S*$/.test(rest);
  return rest === "" || (isValue && !/[()]/.test(rest)) ? rest.trim() : undefined;
}

export class Facts {
  /** The characteristics of each type of profile, in order. */
  readonly types = new Map<string, Set<string>>();
  readonly profiles = new Map<string, Profile>();
  readonly rules = new Map<string, Rule>();
  readonly holdings = new Map<string, Holding>();
  private readonly gathered = new Map<Element, readonly Fact[]>();

  /** Takes in all that the documents hold, whether or not anything uses it. */
  constructor(
    documents: readonly Element[],
    private readonly links: Links,
    private readonly skipped: SkipList,
  ) {
    const all = documents.flatMap((document) => [...everythingIn(document)]);
    for (const type of all.filter(({ tag }) => tag === "profileType"))
      for (const each of listed(type, "characteristicTypes"))
        this.columnsOf(nameOf(type)).add(nameOf(each) || UNNAMED);
    for (const element of all) if (element.tag === "profile" || element.tag === "rule") this.read(element);
  }

  private columnsOf(type: string): Set<string> {
    return interned(this.types, type || UNNAMED, new Set<string>());
  }

  private profile(element: Element, name: string, modifiers: Modifiers): Profile {
    // Before version 2.02 these attributes had longer names.
    const {
      profileTypeId,
      profileTypeName,
      typeId = profileTypeId,
      typeName = profileTypeName,
    } = element.attributes;
    const type = this.links.nameFor(typeId, element, tidy(typeName)) || UNNAMED;
    const columns = this.columnsOf(type);
    const cells = new Map<string, string>();
    for (const each of listed(element, "characteristics")) {
      const { characteristicTypeId, typeId: id = characteristicTypeId, value = each.text } = each.attributes;
      const stem = this.links.nameFor(id, each, nameOf(each)) || UNNAMED;
      let column = stem;
      for (let count = 2; cells.has(column); count++) column = `${stem} ${count}`;
      columns.add(column);
      cells.set(column, modifiers.value(id, tidy(value)));
    }
    const filled = [...cells].filter(([, text]) => text !== "");
    const key = JSON.stringify([type, name, filled.toSorted()]);
    return interned(this.profiles, key, { kind: "profile", type, name, cells: new Map(filled) });
  }

  private holding(element: Element, printed: string, modifiers: Modifiers): Holding {
    const split = (name: string): string[] => /^(.+?) ?\((\p{Lu}|x)[+"]?\)$/u.exec(name)?.slice(1) ?? [name];
    const [stem = ""] = split(nameOf(element));
    const added =
      printed === nameOf(element) ? undefined : valueAfter(stem, printed.replace(nameOf(element), stem));
    const [name = "", parameter] = split(added ? nameOf(element) : printed);
    const text = modifiers.value("description", textOf(element, "description"));
    const { publicationId, book, page } = element.attributes;
    const source = [this.links.nameFor(publicationId, element, tidy(book)), tidy(page) && `p. ${tidy(page)}`];
    const rule = interned(this.rules, JSON.stringify([name, text]), {
      kind: "rule" as const,
      name,
      parameter,
      text,
      source: source.filter(Boolean).join(", "),
    });
    const value = added || undefined;
    return interned(this.holdings, JSON.stringify([name, text, value]), { kind: "holding", rule, value });
  }

  private read(start: Element): readonly Fact[] {
    const known = this.gathered.get(start);
    if (known) return known;
    const chain = this.links.chain(start);
    const [element] = chain;
    if (!element) return [];
    const modifiers = new Modifiers(chain, this.links, this.skipped);
    const name = modifiers.value("name", nameOf(element)) || UNNAMED;
    const isHidden =
      modifiers.value("hidden", String(chain.some((each) => isSet(each, "hidden")))) === "true";
    const facts =
      element.tag === "infoGroup"
        ? (this.links.within(element, start, () => this.of(element)) ?? [])
        : [
            element.tag === "rule"
              ? this.holding(element, name, modifiers)
              : this.profile(element, name, modifiers),
          ];
    modifiers.finish();
    if (isHidden) this.skipped.element(start, "It is hidden, so it was imported but given to no unit.");
    return interned(this.gathered, start, isHidden ? [] : facts);
  }

  /** Those that an entry, a selection or a group of facts shows. */
  of(holder: Element): Fact[] {
    const elements = listed(holder, "profiles", "rules", "infoGroups", "infoLinks");
    return [...new Set(elements.flatMap((element) => this.read(element)))];
  }
}

/** What the map has for a key, which is `value` if it had nothing. */
export function interned<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Value {
  if (!map.has(key)) map.set(key, value);
  return map.get(key) as Value;
}
