// The catalogues, as cards to search among.
import type { Card } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import { asTyped, named, withoutAccents } from "../../../runtime/core/index.js";
import type { ArmyOffer } from "../armies/model.js";
import { offersFor } from "../armies/offers.js";
import type { Loaded } from "../input/rules.js";
import type { Project } from "../rulesets/project.js";
import { analysedForSheet } from "../sheet/load.js";
import { UnitCards } from "../sheet/unit-cards.js";

export interface Ware extends ArmyOffer {
  /** Its profile and its special rules. A record that has no catalogue has none. */
  readonly card: Card | undefined;
}

export interface Found {
  readonly total: number;
  /** The first of them. */
  readonly wares: readonly Ware[];
}

/** A card is made when it is first wanted, since a catalogue may have thousands. */
class Shelved {
  readonly name: string;
  private made: Ware | undefined;
  private words: string | undefined;

  constructor(
    private readonly offer: ArmyOffer,
    private readonly cardOf: () => Card | undefined,
  ) {
    this.name = searchable(`${offer.label} ${(offer.item["is"] as string | undefined) ?? ""}`);
  }

  get ware(): Ware {
    return (this.made ??= { ...this.offer, card: this.cardOf() });
  }

  /** What sets it apart from the others, which the headings do not. */
  get text(): string {
    if (this.words !== undefined) return this.words;
    const { catalogue = "", card: { grids = [], steps = [] } = {} } = this.ware;
    const cells = grids.flatMap(({ rows }) => rows.flatMap((row) => row.cells.map(({ text }) => text)));
    const all = [this.name, catalogue, ...cells, ...steps.map(({ term }) => term)];
    return (this.words = searchable(all.join(" ")));
  }
}

const searchable = (text: string): string => withoutAccents(asTyped(text)).replace(/[’‘]/g, "'");

/** Keep one for as long as the rules stay the same, because making it reads them again. */
export class Shelves {
  readonly checked: Subject;
  private readonly stocked = new Map<string, readonly Shelved[]>();

  constructor(
    project: Project,
    private readonly rules: Loaded,
  ) {
    this.checked = analysedForSheet(rules.entry, project.read);
  }

  /** The entries that have every word of `query`: first those that have them in their name, and then on their card. */
  find(record: string, query: string, most: number, language: string): Found {
    const all = this.stockOf(record, language);
    const words = searchable(query).split("_").filter(Boolean);
    const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
    const found = [
      ...all.filter(({ name }) => hasAll(name)),
      ...all.filter((each) => !hasAll(each.name) && hasAll(each.text)),
    ];
    return { total: found.length, wares: found.slice(0, most).map(({ ware }) => ware) };
  }

  private stockOf(record: string, language: string): readonly Shelved[] {
    const key = `${language} ${record}`;
    if (!this.stocked.has(key)) {
      const { records, catalogues = [] } = this.rules.program.schema;
      const [cards, type] = [new UnitCards(this.checked, language), named(records, record)];
      const values = new Map(
        catalogues
          .filter((catalogue) => catalogue.record === record)
          .flatMap(({ entries }) => entries.map(({ name, value }) => [name, value] as const)),
      );
      const shelved = offersFor(this.rules, record, language).map((offer) => {
        const value = values.get(offer.item["is"] as string);
        return new Shelved(offer, () => value && cards.cardOf({ value, type }, {}, []));
      });
      this.stocked.set(key, shelved);
    }
    return this.stocked.get(key) ?? [];
  }
}
