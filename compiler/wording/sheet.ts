// Decides what goes on a ruleset's reference sheet, and where.
import type * as ast from "../../grammar/ast/index.js";
import { isCitation } from "../../grammar/ast/index.js";
import { docComment } from "../../grammar/parse.js";
import { visit } from "../../grammar/walk.js";
import {
  named,
  type Constant,
  type Field,
  type RecordValue,
  type Type,
  type Value,
} from "../../runtime/core/index.js";
import type { Untranslated } from "../../runtime/explain/index.js";
import { lengthAsWritten } from "./fixed-values.js";
import type { Card, Row, Section, Sheet } from "./model.js";
import { modifierCard } from "./modifier-cards.js";
import { Prose } from "./prose.js";
import { ruleSteps, sequenceCard, termsOf, victoryCard } from "./step-cards.js";
import type { Subject } from "./subject.js";
import { tableGrid } from "./table-cards.js";
import { capitalised, Voice } from "./voice.js";

type Item = { readonly kind: "shown" | "remark"; readonly text: string };

class SheetMaker {
  private readonly prose: Prose;

  constructor(
    private readonly checked: Subject,
    private readonly voice: Voice,
  ) {
    this.prose = new Prose(checked, voice);
  }

  sheet(): Sheet {
    const { checked, voice, prose } = this;
    const { symbols } = checked;
    const victories = symbols.all("victory");
    const play = [
      ...symbols.all("sequence").map((sequence) => sequenceCard(sequence, checked, prose)),
      ...(victories.length > 0 ? [victoryCard(victories, checked, prose)] : []),
    ];
    const sections: Section[] = [
      { title: undefined, cards: play },
      ...[...this.contents()].map(([title, items]) => ({
        title: title || undefined,
        cards: this.cards(items),
      })),
    ];
    this.noteOtherAssumptions();
    return {
      title: checked.tree.title,
      language: voice.language,
      sections: sections.filter(({ cards }) => cards.length > 0),
      notes: { title: voice.say(voice.hasAmendments ? "notesAndAmendments" : "notes"), items: voice.notes },
    };
  }

  /** The author's sections, and then every table, list and constant that they leave out: by chapter, if there are none. */
  private contents(): Map<string, Item[]> {
    const { symbols } = this.checked;
    const contents = new Map<string, Item[]>();
    const add = (title: string, item: Item): unknown =>
      contents.set(title, [...(contents.get(title) ?? []), item]);
    const placed = new Set<string>();
    for (const { title, lines } of symbols.all("sheet")) {
      for (const { kind, item } of lines.filter((line) => line.kind !== "broken")) {
        add(this.voice.plain(title.text), { kind, text: item.text });
        for (const name of kind === "shown" ? [item.text] : (item.text.match(/(?<=\{)[^{}]+(?=\})/g) ?? []))
          placed.add(name);
      }
    }
    const isArranged = contents.size > 0;
    for (const declaration of symbols.declarations) {
      const { kind, span } = declaration;
      if (
        (kind !== "table" && kind !== "modifiers" && kind !== "constant" && kind !== "option") ||
        placed.has(declaration.name.text)
      )
        continue;
      const stem = /([^/]*?)(\.grog)?$/.exec(span.source.path)?.[1] ?? "";
      const chapter =
        span.source.path === this.checked.entry || stem === "main"
          ? ""
          : capitalised(stem.replace(/[-_]/g, " "));
      add(isArranged ? this.voice.say("others") : chapter, { kind: "shown", text: declaration.name.text });
    }
    return contents;
  }

  /** Sentences that follow one another share a card, as do a section's plain constants, and its profiles of one type. */
  private cards(items: readonly Item[]): Card[] {
    const { tree, symbols } = this.checked;
    const makers: (() => Card)[] = [];
    const shared = new Map<string, string[]>();
    const gather = (key: string, text: string, make: (texts: string[]) => Card): void => {
      const texts = shared.get(key) ?? [];
      if (texts.push(text) === 1) makers.push(() => make(texts));
      shared.set(key, texts);
    };
    for (const { kind, text } of items) {
      const type = tree.constants.find(({ name }) => name === text)?.type;
      if (kind === "remark") gather("remarks", text, (texts) => this.remarks(texts));
      else if (symbols.rules.has(text)) makers.push(() => this.rule(text));
      else if (type?.kind === "record")
        gather(`record ${type.name}`, text, (names) => this.profiles(names, type.name));
      else gather("figures", text, (names) => this.figures(names));
      if (kind !== "remark") shared.delete("remarks");
    }
    return makers.map((make) => make());
  }

  private remarks(texts: readonly string[]): Card {
    const { voice } = this;
    const steps = texts.map((written) => {
      const marks: number[] = [];
      const text = voice.sentence(written, (name) => {
        const { value, type, citations } = named(this.checked.tree.constants, name);
        marks.push(...voice.marks(citations));
        return this.constant(name, value, type);
      });
      return { text, marks };
    });
    return { steps };
  }

  private constant(name: string, value: Value, type: Type): string {
    return (
      lengthAsWritten(this.checked.symbols.constants.get(name)?.value, this.voice) ??
      this.voice.value(value, type)
    );
  }

  private figures(names: readonly string[]): Card {
    const { voice, checked } = this;
    const rows = names.map((name): Row => {
      const option = checked.symbols.options.get(name);
      const field = option && named(named(checked.tree.schema.records, "Game").fields, name);
      const { value, type, doc, citations }: Omit<Constant, "site"> = field
        ? { ...field, value: field.default ?? null, citations: option.citations }
        : named(checked.tree.constants, name);
      const detail = [option && voice.say("option"), doc && voice.plain(doc), voice.source(citations)]
        .filter(Boolean)
        .join(". ");
      return {
        cells: [
          { text: capitalised(voice.name(name)), detail, marks: voice.marks(citations) },
          { text: this.constant(name, value, type) },
        ],
      };
    });
    return { title: { text: voice.say("figures") }, grid: { head: [], keys: 1, rows } };
  }

  private profiles(names: readonly string[], record: string): Card {
    const { voice } = this;
    const { constants, schema } = this.checked.tree;
    const fields = named(schema.records, record).fields.filter(({ name }) => name !== "side");
    const rows = names.map((name): Row => {
      const { value, citations } = named(constants, name);
      const cell = (field: Field): string =>
        voice.value((value as RecordValue)[field.name] ?? null, field.type);
      return {
        cells: [
          { text: capitalised(voice.name(name)), marks: voice.marks(citations) },
          ...fields.map((field) => ({ text: cell(field) })),
        ],
      };
    });
    const head = ["", ...fields.map(({ name }) => capitalised(voice.name(name)))].map((text) => ({ text }));
    return { title: { text: capitalised(voice.name(record)) }, grid: { head, keys: 1, rows } };
  }

  private rule(name: string): Card {
    const { checked, voice, prose } = this;
    const declaration = checked.symbols.rules.get(name);
    const rule = [...checked.tree.rules, ...checked.tree.exampleRules].find(
      ({ heading }) => heading.name === name,
    );
    const doc = declaration && docComment(declaration.span);
    const citations = rule?.heading.citations ?? [];
    const card = {
      title: { text: capitalised(voice.name(name)), marks: voice.marks(citations) },
      source: voice.source(citations),
      intro: doc ? [voice.plain(doc)] : [],
    };
    if (rule?.kind === "table" && declaration?.kind === "table")
      return { ...card, grid: tableGrid(rule, declaration, checked, voice) };
    if (rule?.kind === "modifiers" && declaration?.kind === "modifiers") {
      const { intro = [], grid } = modifierCard(declaration, rule.heading, prose);
      return { ...card, intro: [...card.intro, ...intro], grid };
    }
    if (declaration?.kind === "question")
      return { ...card, steps: [{ text: voice.sentence(declaration.prompt.text) }] };
    return declaration && "body" in declaration
      ? {
          ...card,
          intro: [...card.intro, ...termsOf(declaration, prose)],
          steps: ruleSteps(declaration, checked, prose),
        }
      : card;
  }

  private noteOtherAssumptions(): void {
    for (const declaration of this.checked.symbols.declarations) {
      if (declaration.kind === "example" || "forExamples" in declaration) continue;
      const isAbout = "parameters" in declaration && declaration.kind !== "question";
      visit(declaration, (node) => {
        const line = node as ast.Statement;
        if (!isCitation(line) || line.kind === "source") return;
        this.voice.marks([line], () => (isAbout ? this.voice.name(declaration.name.text) : undefined));
      });
    }
  }
}

export function sheetOf(checked: Subject, language = "en"): { sheet: Sheet; untranslated: Untranslated } {
  const voice = new Voice(checked.tree.schema, language);
  return { sheet: new SheetMaker(checked, voice).sheet(), untranslated: voice.untranslated };
}
