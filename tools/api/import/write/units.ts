// The unit, and its catalogue: each datasheet as it is before anything is bought for it.
import type { Datasheet } from "../read/contents.js";
import { partsOf } from "../read/kit.js";
import { spelling } from "./names.js";
import { canName, entryNames, listCell, table, UNIT, type Column, type Table } from "./tables.js";
import { amountText, type Target } from "./target.js";

const FRENCH: Readonly<Record<string, string>> = {
  rounding: "arrondi",
  models: "figurines",
  categories: "catégories",
  comes_with: "comprend",
  army_list: "liste d'armée",
};

export class Units {
  readonly names = new Map<Datasheet, string>();
  private readonly alike = new Map<string, string>();
  private readonly entries = entryNames();
  private readonly books = new Map<string, string>();

  private readonly columns: readonly Column<Datasheet>[];

  constructor(private readonly target: Target) {
    this.columns = this.allColumns();
  }

  private allColumns(): Column<Datasheet>[] {
    const { tables, otherCosts, specials, kits } = this.target;
    const own = (field: string, type: string, cell: (row: Datasheet) => string): Column<Datasheet> => ({
      field,
      type,
      cell,
      header: field.replace("_", " ").replace(/^./, (letter) => letter.toUpperCase()),
    });
    const profiles = new Set(kits.flatMap(({ facts }) => [...facts.keys()]));
    const lists = tables.filter(({ names }) => [...names.keys()].some((profile) => profiles.has(profile)));
    return [
      own("points", "integer = 0", ({ kit }) => String(this.target.points(kit))),
      ...(kits.some((kit) => this.target.rounding(kit) > 0)
        ? [own("rounding", "fraction = 0", ({ kit }) => amountText(this.target.rounding(kit)))]
        : []),
      ...otherCosts.map(({ field, printed, type }): Column<Datasheet> => ({
        field,
        header: spelling(field, printed),
        type: `${type} = 0`,
        cell: ({ kit }) => amountText(kit.cost(printed)),
      })),
      // Many catalogues never say which entries are models, and the number is then unknown.
      ...(kits.some(({ models }) => models !== 0)
        ? [own("models", "optional 0+", ({ kit }) => (kit.models > 0 ? String(kit.models) : ""))]
        : []),
      own("categories", "list of text", ({ kit }) => listCell([...kit.categories.keys()])),
      own("comes_with", "list of text", ({ kit }) => listCell(partsOf(kit))),
      ...lists.map(({ catalogue, printed, record, names }): Column<Datasheet> => ({
        field: catalogue,
        header: spelling(catalogue, printed),
        type: `list of ${record}`,
        cell: ({ kit }) =>
          listCell(
            [...kit.facts.keys()].flatMap((fact) => (fact.kind === "profile" && names.get(fact)) || []),
          ),
      })),
      {
        field: "specials",
        header: "Specials",
        cell: ({ kit, name }) =>
          specials
            .heldAmong(kit.facts.keys(), name)
            .map((each) => specials.printed(each, UNIT))
            .join(", "),
      },
    ];
  }

  /** Gives its entry's name. One that is just like an earlier one shares that entry. */
  add(sheet: Datasheet): string {
    const { name, book, offers, steps } = sheet;
    this.target.noteRounding(sheet.kit, name);
    const cells = this.columns.map((column) => column.cell(sheet));
    const key = JSON.stringify([
      name,
      cells,
      offers.map((offer) => [offer.name, offer.times, [...offer.change.costs]]),
      steps.map(({ models, change }) => [models, [...change.costs]]),
    ]);
    const known = this.alike.get(key);
    if (known !== undefined) return known;
    if (!this.books.has(name)) this.books.set(name, book);
    const wanted = this.books.get(name) === book ? [name] : [name, `${name} (${book})`];
    const entry = this.entries.take(wanted, (count) => `${name} (${count})`, canName);
    this.alike.set(key, entry);
    this.names.set(sheet, entry);
    return entry;
  }

  table(moreFields: readonly string[]): Table {
    const rows = [...this.names.keys()];
    const columns: Column<Datasheet>[] = [
      { field: "name", header: "Name", cell: (row) => this.names.get(row) ?? "" },
      ...this.columns.filter((column) => column.type !== undefined || rows.some((row) => column.cell(row))),
    ];
    if (new Set(rows.flatMap(({ book, isFromRoster }) => (isFromRoster ? [] : book))).size > 1)
      columns.splice(1, 0, {
        field: "army_list",
        header: "Army list",
        type: "optional text",
        cell: ({ book }) => book,
      });
    for (const { field } of columns)
      if (Object.hasOwn(FRENCH, field)) this.target.vocabulary.translated(field, `"${FRENCH[field]}"`);
    return table("unit", [UNIT, "units"], columns, rows, moreFields);
  }
}
