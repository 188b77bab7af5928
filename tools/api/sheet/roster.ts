// An army's roster, and a card for each of its entries.
import type { Card, Row, Sheet, Step } from "../../../compiler/wording/model.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import type { RecordValue } from "../../../runtime/core/index.js";
import { paidLists, recordsIn, type Member } from "../armies/fields.js";
import type { Line } from "../armies/lines.js";
import type { Army } from "../armies/muster.js";
import type { Purchase } from "../armies/outfitter.js";
import { hasPoints } from "../armies/review.js";
import type { Report } from "../input/failure.js";
import { UnitCards } from "./unit-cards.js";

/** The first of some copies. */
interface Entry extends Member {
  readonly line: Line | undefined;
  readonly copies: number;
}

class Roster {
  private readonly cards: UnitCards;
  private readonly lines: ReadonlyMap<RecordValue, Line>;
  private readonly isPriced: boolean;

  constructor(
    private readonly army: Army,
    checked: Subject,
    language: string,
  ) {
    this.lines = new Map(army.outfitter.buyers.map(({ value, line }) => [value, line]));
    this.isPriced = hasPoints(army.program);
    this.cards = new UnitCards(checked, language, army.game, (model) => {
      const { name, entry } = this.lines.get(model) ?? {};
      return name ?? (entry && this.cards.label(entry));
    });
  }

  sheet(breaches: readonly Report[]): Sheet {
    const { army, cards } = this;
    const { voice, rules } = cards;
    const { side, program, file, points } = army;
    const lists = paidLists(side.type, program.schema)
      .map(({ field, type }) => ({
        title: cards.label(field.name),
        entries: this.entriesIn(recordsIn(side.value, field).map((value) => ({ value, type }))),
      }))
      .filter(({ entries }) => entries.length > 0);
    const ofSide = army.outfitter.purchases.get(side.value) ?? [];
    const rows = [
      ...lists.flatMap(({ title, entries }): Row[] => [
        ...(lists.length > 1 ? [{ as: "caption", cells: [{ text: title }] } as const] : []),
        ...entries.map((entry) => this.rowOf(entry)),
      ]),
      ...ofSide.map((purchase) => this.row(this.taken(purchase), undefined, purchase.points)),
      ...(this.isPriced
        ? [{ ...this.row(voice.say("total"), undefined, points), as: "total" } as const]
        : []),
    ];
    const total =
      file.limit === undefined
        ? cards.points(points)
        : voice.say("ofLimit", cards.number(points), file.limit);
    const summary: Card = {
      title: { text: voice.plain(program.title) },
      source: this.isPriced ? total : undefined,
      intro: file.description?.split(/\n+/).filter(Boolean) ?? [],
      grid: { head: [], keys: 1, rows },
      steps: [
        ...this.upgradesOf([side]).filter(({ text }) => text !== ""),
        ...rules.explained(rules.heldBy(side)),
      ],
    };
    const faults = breaches
      .filter(({ severity }) => severity === "error")
      .map(({ message }) => ({ text: message }));
    const verdict = faults.length > 0 ? [{ title: { text: voice.say("notLegal") }, steps: faults }] : [];
    return {
      title: file.title,
      language: voice.language,
      isOfCards: true,
      sections: [
        { title: undefined, cards: [summary, ...verdict] },
        ...lists.map(({ title, entries }) => ({ title, cards: entries.map((entry) => this.cardOf(entry)) })),
      ],
      notes: { title: "", items: [] },
    };
  }

  private entriesIn(members: readonly Member[]): Entry[] {
    const copies = new Map<unknown, Entry>();
    for (const member of members) {
      const line = this.lines.get(member.value);
      const earlier = copies.get(line ?? member);
      copies.set(line ?? member, { ...(earlier ?? member), line, copies: (earlier?.copies ?? 0) + 1 });
    }
    return [...copies.values()];
  }

  /** Its name, and the entry that it is if that is another. */
  private titleOf({ value, type, line, copies }: Entry): [name: string, entry: string | undefined] {
    const entry = line?.entry && this.cards.label(line.entry);
    const name =
      line?.name ??
      entry ??
      (copies === 1 && typeof value["name"] === "string" ? value["name"] : this.cards.label(type.name));
    return [copies > 1 ? `${copies} × ${name}` : name, entry === name ? undefined : entry];
  }

  private costOf({ value }: Member): number {
    return this.army.outfitter.costs.get(value) ?? 0;
  }

  private row(text: string, detail: string | undefined, points: number): Row {
    return { cells: [{ text, detail }, ...(this.isPriced ? [{ text: this.cards.number(points) }] : [])] };
  }

  private rowOf(entry: Entry): Row {
    const [name, of] = this.titleOf(entry);
    const upgrades = this.purchasesOf(this.cards.partsOf(entry)).map((purchase) => this.taken(purchase));
    return this.row(name, [of, ...upgrades].filter(Boolean).join(", "), this.costOf(entry) * entry.copies);
  }

  private cardOf(entry: Entry): Card {
    const { cards } = this;
    const [text, detail] = this.titleOf(entry);
    const points = cards.points(this.costOf(entry));
    const source = entry.copies > 1 ? cards.voice.say("pointsEach", points) : points;
    const heading = { title: { text, detail }, source: this.isPriced ? source : undefined };
    return cards.cardOf(entry, heading, this.upgradesOf(cards.partsOf(entry)));
  }

  /** With those of its models and weapons added up, even of one that a later upgrade has swapped. */
  private purchasesOf(parts: readonly Member[]): Purchase[] {
    const { buyers, purchases } = this.army.outfitter;
    const payers = new Set(parts.map(({ value }) => value));
    const totals = new Map<string, Purchase>();
    for (const { name, times, points } of buyers.flatMap(
      ({ value, payer }) => (payers.has(payer) && purchases.get(value)) || [],
    )) {
      const earlier = totals.get(name) ?? { times: 0, points: 0 };
      totals.set(name, { name, times: earlier.times + times, points: earlier.points + points });
    }
    return [...totals.values()];
  }

  private taken({ name, times }: Purchase): string {
    return this.cards.label(name) + (times > 1 ? ` ×${times}` : "");
  }

  private upgradesOf(parts: readonly Member[]): Step[] {
    const { voice } = this.cards;
    const { upgrades } = this.army.program;
    return this.purchasesOf(parts).map((purchase) => {
      const sentence = upgrades?.find(({ name }) => name === purchase.name)?.sentence;
      const detail = upgrades
        ? voice.say("upgradeFor", this.cards.points(purchase.points))
        : voice.say("undeclaredUpgrade");
      return { term: this.taken(purchase), text: sentence ? voice.plain(sentence) : "", detail };
    });
  }
}

export function rosterOf(army: Army, breaches: readonly Report[], checked: Subject, language = "en"): Sheet {
  return new Roster(army, checked, language).sheet(breaches);
}
