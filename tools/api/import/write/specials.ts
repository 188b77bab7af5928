// Rules become special rules, and are tied to the profiles that name them in a characteristic.
import {
  interned,
  valueAfter,
  type Fact,
  type Facts,
  type Holding,
  type Profile,
  type Rule,
} from "../read/facts.js";
import type { SkipList } from "../read/skipped.js";
import { isBlank, typeOfAll } from "./columns.js";
import { Distinct, quoted, sentence, spelling, type Vocabulary } from "./names.js";

type Use = Pick<Holding, "rule" | "value">;

/** A cell that lists rules, split into those that are known and the rest. */
interface Listing {
  readonly uses: readonly Use[];
  readonly rest: readonly string[];
}

const MOST_WORDS_IN_A_NAME = 6;
const LONGEST_NAME = 200;

const isSentence = (text: string): boolean => text.split(" ").length > MOST_WORDS_IN_A_NAME;

export class Specials {
  /** For each type of profile, the characteristics that list rules. */
  readonly columns = new Map<string, string[]>();
  private readonly names = new Map<Rule, string>();
  /** Of two rules with one name, a cell means the first. */
  private readonly byName = new Map<string, Rule>();
  private readonly listings = new Map<string, Listing>();
  private readonly values = new Map<Rule, Set<string>>();
  private readonly heldBare = new Set<Rule>();
  private readonly holders = new Map<Rule, Set<string>>();

  /** `kits` has the facts of each unit, option and army. */
  constructor(
    facts: Facts,
    kits: readonly (readonly Fact[])[],
    vocabulary: Vocabulary,
    private readonly skipped: SkipList,
  ) {
    const among = new Distinct();
    for (const rule of facts.rules.values()) {
      this.names.set(rule, vocabulary.name(among, rule.name, "rule"));
      interned(this.byName, rule.name.toLowerCase(), rule);
    }
    const profiles = [...facts.profiles.values()];
    for (const [type, columns] of facts.types) {
      const ofType = profiles.filter((profile) => profile.type === type);
      this.columns.set(
        type,
        [...columns].filter((column) => this.listsRules(column, ofType)),
      );
    }
    for (const profile of profiles) this.skipUnknown(profile);
    for (const { rule, value } of [
      ...facts.holdings.values(),
      ...profiles.flatMap((each) => this.usesIn(each)),
    ])
      if (value !== undefined) interned(this.values, rule, new Set<string>()).add(value);
    const outright = kits.flatMap((kit) => this.outright(kit)).filter((use) => !this.lacksValue(use));
    for (const { rule, value } of [...outright, ...profiles.flatMap((each) => this.usesIn(each))])
      if (value === undefined) this.heldBare.add(rule);
  }

  /** The longest name that the text starts with is the rule's. */
  private useOf(printed: string): Use | undefined {
    for (let end = Math.min(printed.length, LONGEST_NAME); end > 0; end--) {
      const rule = this.byName.get(printed.slice(0, end).toLowerCase());
      const value = rule && valueAfter(rule.name, printed);
      if (rule && value !== undefined) return { rule, value: value || undefined };
    }
    return undefined;
  }

  listing(cell = ""): Listing {
    const known = this.listings.get(cell);
    if (known) return known;
    const items = (cell.match(/(?:\([^()]*\)|[^,;])+/g) ?? [])
      .map((item) => item.trim())
      .filter((item) => !isBlank(item));
    const uses = items.map((item) => this.useOf(item) ?? this.useOf(item.replace(/\.$/, "")));
    const rest = items.filter((_, at) => !uses[at]);
    const isProse = rest.some(isSentence);
    const listing = isProse
      ? { uses: [], rest: [cell] }
      : { uses: uses.filter((use) => use !== undefined), rest };
    return interned(this.listings, cell, listing);
  }

  private listsRules(column: string, profiles: readonly Profile[]): boolean {
    const listings = profiles.map(({ cells }) => this.listing(cells.get(column)));
    const [known, unknown] = [listings.flatMap(({ uses }) => uses), listings.flatMap(({ rest }) => rest)];
    return (
      known.length > 0 &&
      (known.length >= unknown.length || /special|rule|abilit|keyword|trait|règle/i.test(column))
    );
  }

  private skipUnknown({ type, name, cells }: Profile): void {
    for (const column of this.columns.get(type) ?? []) {
      const { rest } = this.listing(cells.get(column));
      for (const item of rest.filter((each) => !isSentence(each)))
        this.skipped.add(
          `"${item}" in the ${column} of "${name}"`,
          "No rule has this name, so it was kept as text.",
        );
    }
  }

  usesIn({ type, cells }: Profile): Use[] {
    return (this.columns.get(type) ?? []).flatMap((column) => this.listing(cells.get(column)).uses);
  }

  /** Whether a use lacks the value that the rule's name asks for, and that its other uses give. */
  private lacksValue({ rule, value }: Use): boolean {
    return value === undefined && rule.parameter !== undefined && this.values.has(rule);
  }

  /** A rule that a profile among the facts names is left to that profile. */
  private outright(facts: Iterable<Fact>): Holding[] {
    const all = [...facts];
    const named = all.flatMap((fact) => (fact.kind === "profile" ? this.usesIn(fact) : []));
    return all
      .filter((fact) => fact.kind === "holding")
      .filter(
        ({ rule, value }) => !named.some((use) => use.rule === rule && (value ?? use.value) === use.value),
      );
  }

  heldAmong(facts: Iterable<Fact>, owner: string): Holding[] {
    return this.outright(facts).filter((holding) => {
      if (!this.lacksValue(holding)) return true;
      const { name, parameter } = holding.rule;
      this.skipped.add(`rule "${name}(${parameter})" of "${owner}"`, "Nothing says what its value is there.");
      return false;
    });
  }

  private hold({ rule }: Use, record: string): string {
    interned(this.holders, rule, new Set<string>()).add(record);
    return this.names.get(rule) ?? "";
  }

  /** Only text can stand for a value that is sometimes left out. */
  private typeOf(rule: Rule): string {
    return this.heldBare.has(rule) ? "text" : typeOfAll([...(this.values.get(rule) ?? [])]);
  }

  /** As a cell or an army file has it. */
  printed(use: Use, record: string): string {
    const name = spelling(this.hold(use, record), use.rule.name);
    if (use.value === undefined) return name;
    return `${name} (${/[[\]"]/.test(use.value) && this.typeOf(use.rule) === "text" ? quoted(use.value) : use.value})`;
  }

  /** As a rule file has it. */
  code(use: Use, record: string): string {
    const [name, { rule, value }] = [this.hold(use, record), use];
    if (value === undefined) return name;
    return `${name}(${this.typeOf(rule) === "text" ? quoted(value) : value.replace(/\+$/, "")})`;
  }

  /** Call last. A rule that nothing holds is for `usual`. */
  declarations(usual: string): string[] {
    return [...this.names].map(([rule, name]) => {
      const { parameter, text, source } = rule;
      const preset = this.heldBare.has(rule) ? ` = ${quoted(parameter ?? "")}` : "";
      const slot = `(${(parameter ?? "value").toLowerCase()}: ${this.typeOf(rule)}${preset})`;
      const holders = [...(this.holders.get(rule) ?? [usual])].join(", ");
      const hasValue = parameter !== undefined || this.values.has(rule);
      return `special ${name}${hasValue ? slot : ""} for ${holders} ${sentence(text || rule.name)} not enforced${source && ` source ${quoted(source)}`}`;
    });
  }
}
