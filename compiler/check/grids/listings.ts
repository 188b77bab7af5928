// A catalogue's rows by name, with its amendments laid over them. No value is read yet, so that entries may name one another.
import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import { asTyped, LIMITS, type Citation, type Value } from "../../../runtime/core/index.js";
import { Claims } from "../../resolve/claims.js";
import type { TypedSlot } from "../../tree/records.js";
import { TEXT } from "../../tree/types.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";
import { fieldsOf, recordNames, roleOf } from "../types/records.js";
import { changesAsTable, type EntryChange } from "./amended-as-table.js";
import type { Caption } from "./captions.js";
import { printedValue, reportCell } from "./cells.js";
import { layoutOf, type Line, type Section } from "./layout.js";
import { namesIn, nearest, refer } from "./names.js";
import { citedIn } from "./rows.js";
import { saysNothing } from "./values.js";

interface ListedCell {
  readonly word: ast.Word;
  readonly column: Caption;
  /** The house rule that wrote it. */
  readonly credit?: Citation | undefined;
  /** Given where the cell was read as a table's. */
  readonly value?: Value;
}

export interface ListedRow {
  readonly name: string;
  readonly written: ast.Word[];
  /** By field. Empty ones are kept, for a message to point at. */
  readonly cells: Map<string, ListedCell>;
  readonly citations: Citation[];
  readonly section: Section;
}

export interface Listing {
  readonly name: string;
  readonly record: string;
  readonly key: TypedSlot;
  readonly keyCaption: string;
  readonly captions: ReadonlyMap<string, string>;
  readonly rows: ReadonlyMap<string, ListedRow>;
  readonly notes: readonly string[];
  /** False if an entry may be missing for an error, so that its uses raise no more. */
  readonly isWhole: boolean;
}

type Declaration = ast.DeclarationOf<"catalogue">;

const kindCalled = (caption: string, ruleset: Ruleset): string | undefined =>
  namesIn("kinds", () => ruleset.kinds.keys(), ruleset).find(caption)[0];

/** Entries go by text, unless their column is a field of a kind, or is headed with a kind's name. */
function keyOf(caption: Caption | undefined, record: string, ruleset: Ruleset): TypedSlot {
  const [field] = caption?.fields ?? [];
  if (field) return { name: field.name, type: field.type };
  const own = ruleset.records.fieldsOf(record).find(({ name }) => name === "name");
  if (own) return { name: "name", type: own.type.kind === "member" ? own.type : TEXT };
  const kind = caption && !caption.aside ? kindCalled(caption.caption, ruleset) : undefined;
  if (kind === undefined) return { name: "name", type: TEXT };
  return {
    name: asTyped(kind.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, "_")),
    type: { kind: "member", name: kind },
  };
}

class Lister {
  private readonly rows = new Map<string, ListedRow>();
  private readonly captions = new Map<string, string>();
  private readonly notes: string[] = [];
  private readonly claims: Claims;
  /** The rows that house rules have added. */
  private readonly added = new Set<ListedRow>();
  private first: Caption | undefined;
  private key: TypedSlot = { name: "name", type: TEXT };
  private isWhole = true;

  constructor(
    private readonly record: string,
    private readonly ruleset: Ruleset,
  ) {
    this.claims = new Claims(ruleset.symbols, ruleset.reporter);
  }

  list(base: Declaration): Listing {
    const { record, ruleset, captions, notes } = this;
    const name = base.name.text;
    for (const declaration of [base, ...(ruleset.symbols.catalogueAmendments.get(name) ?? [])]) {
      if (declaration.kind === "table") {
        for (const change of changesAsTable(declaration, this.key, record, ruleset))
          this.change(change, name);
        continue;
      }
      const { of } = declaration;
      if (of && of.text !== record) {
        const problem = `An amendment cannot change what ${name} is a catalogue of.`;
        ruleset.report("bad-amendment", of.span, { problem, hint: `Leave out "of ${of.text}".` });
      } else this.add(declaration);
    }
    const rows = new Map([...this.rows.values()].map((row) => [row.name, row]));
    const keyCaption = this.first?.caption ?? "";
    return { name, record, key: this.key, keyCaption, captions, rows, notes, isWhole: this.isWhole };
  }

  private add(declaration: Declaration): void {
    const { record, ruleset } = this;
    const { sections, notes, isWhole } = layoutOf(declaration, record, ruleset);
    const [seen, earlier] = [new Map<string, Span>(), [...this.rows.values()].map(({ name }) => name)];
    const count = ruleset.memo("entries", () => ({ entries: 0 }));
    this.isWhole &&= isWhole;
    this.notes.push(...notes);
    for (const note of notes) ruleset.displayed.add(note);
    for (const section of sections) {
      if (!this.first) this.key = keyOf((this.first = section.captions[section.key]), record, ruleset);
      this.referToKind(section.captions[section.key] as Caption);
      for (const [at, { fields, caption }] of section.captions.entries())
        if (fields[0] && at !== section.key && !this.captions.has(fields[0].name))
          this.captions.set(fields[0].name, caption);
      for (const line of section.lines) {
        const word = this.nameOf(line, section);
        if (!word) continue;
        const first = seen.get(asTyped(word.text));
        if (first) {
          ruleset.report("duplicate", word.span, {
            what: `The entry ${word.text}`,
            first: ruleset.symbols.place(first),
          });
          continue;
        }
        seen.set(asTyped(word.text), word.span);
        if (!this.rows.has(asTyped(word.text)) && ++count.entries > LIMITS.entries) {
          this.isWhole = false;
          if (count.entries > LIMITS.entries + 1) return;
          return void ruleset.report("too-large", word.span, {
            what: `its catalogues have more than ${LIMITS.entries} entries`,
          });
        }
        this.addRow(word, line, section, declaration, earlier);
      }
    }
  }

  private change({ name: word, cells, citations }: EntryChange, catalogue: string): void {
    const { record, ruleset, rows } = this;
    const claim = (field: string): boolean =>
      this.claims.claim(`The ${field} of the entry ${word.text} of ${catalogue}`, word.span);
    const fields = cells ? [...cells.keys()] : fieldsOf(record, ruleset).map(({ name }) => name);
    if (!fields.every(claim)) return;
    if (!cells) return void rows.delete(asTyped(word.text));
    const credit = { kind: "amended", text: ruleset.symbols.layers.credit(word.span).text } as const;
    const row: ListedRow = rows.get(asTyped(word.text)) ?? {
      name: word.text,
      written: [word],
      cells: new Map(),
      citations: [],
      section: { captions: [...cells.values()].map(({ column }) => column), key: 0, lines: [] },
    };
    rows.set(asTyped(word.text), row);
    row.citations.push(credit, ...citations);
    for (const [field, cell] of cells) {
      row.cells.set(field, { ...cell, credit });
      if (!this.captions.has(field) && field !== this.key.name) this.captions.set(field, field);
    }
  }

  private referToKind({ word, caption, fields }: Caption): void {
    const { type } = this.key;
    if (fields.length === 0 && type.kind === "member" && kindCalled(caption, this.ruleset) === type.name)
      refer(word, type.name, { role: "type" }, this.ruleset);
  }

  private nameOf({ cells }: Line, { captions, key }: Section): ast.Word | undefined {
    const [cell, column] = [cells[key] as ast.Word, captions[key] as Caption];
    const place = { row: "", column };
    if (cell.text === "" || saysNothing(cell, TEXT, this.ruleset)) {
      const hint = "Each entry takes one row. A note starts with * and has its row to itself.";
      return void reportCell(cell, { problem: "leaves this row without a name", hint }, place, this.ruleset);
    }
    const name = printedValue(
      { ...cell, text: cell.text.replace(/\s+/g, " ") },
      this.key.type,
      place,
      this.ruleset,
    );
    this.isWhole &&= typeof name === "string";
    return typeof name === "string" ? { text: name, span: cell.span } : undefined;
  }

  private addRow(
    word: ast.Word,
    line: Line,
    section: Section,
    declaration: Declaration,
    earlier: readonly string[],
  ): void {
    const { ruleset } = this;
    const { amends, from, name } = declaration;
    const known = this.rows.get(asTyped(word.text));
    const row: ListedRow = known ?? {
      name: word.text,
      written: [],
      cells: new Map(),
      citations: [],
      section,
    };
    // A spreadsheet belongs to the ruleset that names it.
    const owned = (span: Span): Span => (from ? from.span : span);
    const credited = amends ? ruleset.symbols.layers.credit(owned(word.span)) : undefined;
    const credit = credited && { kind: credited.kind, text: credited.text };
    const entry = `${row.name} of ${name.text}`;
    if (amends && (!known || this.added.has(row))) {
      if (!this.claims.claim(`The entry ${entry}`, owned(word.span))) return;
      this.added.add(row);
    }
    this.rows.set(asTyped(word.text), row);
    row.written.push(word);
    row.citations.push(...(credit ? [credit] : []), ...citationsOf(line.citations, ruleset));
    if (amends) row.citations.push(...citationsOf([...declaration.citations, ...declaration.rows], ruleset));
    section.captions.forEach((column, at) => {
      const [cell, field] = [line.cells[at] as ast.Word, column.fields[0]?.name];
      row.citations.push(...citedIn(cell, column, ruleset));
      if (field === undefined || at === section.key || (known && cell.text === "")) return;
      if (!known || this.claims.claim(`The ${field} of the entry ${entry}`, owned(cell.span)))
        row.cells.set(field, { word: cell, column, credit });
    });
    const isPartial = amends && !known && [...this.captions.keys()].some((field) => !row.cells.has(field));
    const near = isPartial ? nearest(row.name, earlier, ruleset) : undefined;
    if (near !== undefined)
      ruleset.report("doubtful-row", word.span, {
        problem: `${name.text} has no entry called ${row.name}, so this row adds one.`,
        hint: `Did you mean ${near}? If not, give it every column.`,
      });
  }
}

function recordOf({ of }: Declaration, ruleset: Ruleset): string | undefined {
  const records = recordNames(ruleset).filter((name) => !["side", "game"].includes(roleOf(name, ruleset)));
  if (!of) return undefined;
  if (!records.includes(of.text)) return void ruleset.unknown("record or unit", of, records);
  ruleset.readings.references.push({ word: of, to: { role: "type" } });
  return of.text;
}

/** Undefined if there is no such catalogue, or if it is of no record. */
export function listingOf(name: ast.Word, ruleset: Ruleset): Listing | undefined {
  const declaration = ruleset.symbols.catalogues.get(name.text);
  if (!declaration) return undefined;
  return ruleset.once("listing", name, () => {
    const record = recordOf(declaration, ruleset);
    return record === undefined ? undefined : new Lister(record, ruleset).list(declaration);
  });
}
