// Lays amendments over a checked table, splitting its rows and columns where an amendment takes only part of one.
import type { DeclarationOf } from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import {
  isObject,
  type Citation,
  type Entry,
  type KeySet,
  type TableRow,
  type Value,
} from "../../../runtime/core/index.js";
import { Claims } from "../../resolve/claims.js";
import type { RuleOf } from "../../tree/declarations.js";
import { intersect, isEmpty, lowestOf, subtract } from "../../tree/key-sets.js";
import { amendedRow } from "../grids/table-cells.js";
import type { Odds } from "../grids/table-coverage.js";
import type { Ruleset } from "../state/ruleset.js";
import { fieldsOf } from "../types/records.js";
import { checkTable, UNCHANGED } from "../grids/tables.js";

type Table = RuleOf<"table">;

interface Change {
  /** The fields of a record that it gave. Empty for a whole cell. */
  readonly fields: readonly string[];
  readonly span: Span;
  readonly citations: readonly Citation[];
}

interface Cell {
  readonly value: Value | undefined;
  readonly changes: readonly Change[];
}

interface Row {
  readonly keys: readonly KeySet[];
  readonly entry: Entry;
  readonly cells: readonly Cell[];
}

interface Grid {
  readonly columns: readonly { readonly keys: KeySet; readonly name: string }[];
  readonly rows: readonly Row[];
}

function splitColumns({ columns, rows }: Grid, by: KeySet): Grid {
  const parts = columns.flatMap(({ keys, name }, from) =>
    [intersect(keys, by), subtract(keys, by)]
      .filter((part) => !isEmpty(part))
      .map((part) => ({ keys: part, name, from })),
  );
  return {
    columns: parts,
    rows: rows.map((row) => ({ ...row, cells: parts.map(({ from }) => row.cells[from] as Cell) })),
  };
}

/** The part of a row inside `box` goes to `change`, and the rest stays as it is. */
function splitRow(row: Row, box: readonly KeySet[], change: (inside: Row) => Row): Row[] {
  const shared = row.keys.map((keys, index) => intersect(keys, box[index] as KeySet));
  if (shared.some(isEmpty)) return [row];
  const outside = row.keys
    .map((keys, index) => [
      ...shared.slice(0, index),
      subtract(keys, box[index] as KeySet),
      ...row.keys.slice(index + 1),
    ])
    .filter((keys) => !keys.some(isEmpty));
  return [change({ ...row, keys: shared }), ...outside.map((keys) => ({ ...row, keys }))];
}

/** An amendment may add odds between those of a table, and they are printed and shifted in order. */
function inOrderOfOdds({ columns, rows }: Grid, { parameters }: Table["heading"]): Grid {
  const [isOdds, places] = [parameters.map(({ type }) => type.kind === "fraction"), [...columns.keys()]];
  const byOdds = (one: KeySet | undefined, other: KeySet | undefined): number =>
    (one && other && lowestOf(one) - lowestOf(other)) || 0;
  if (!isOdds.includes(true)) return { columns, rows };
  if (isOdds.at(-1)) places.sort((a, b) => byOdds(columns[a]?.keys, columns[b]?.keys));
  const [key, written] = [isOdds.indexOf(true), new Map(rows.map(({ entry }, at) => [entry, at]))];
  const placeOf = ({ entry }: Row): number => written.get(entry) ?? 0;
  const moved = <Item>(items: readonly Item[]): readonly Item[] =>
    places.length > 0 ? places.map((place) => items[place] as Item) : items;
  return {
    columns: moved(columns),
    rows: rows
      .toSorted((a, b) => placeOf(a) - placeOf(b) || byOdds(a.keys[key], b.keys[key]))
      .map((row) => ({ ...row, cells: moved(row.cells) })),
  };
}

class Amender {
  private readonly claims: Claims;
  private readonly reported = new Set<Span>();

  constructor(
    private readonly table: Table,
    private readonly scales: readonly (Odds | undefined)[],
    private readonly ruleset: Ruleset,
  ) {
    this.claims = new Claims(ruleset.symbols, ruleset.reporter);
  }

  apply(grid: Grid, declaration: DeclarationOf<"table">): Grid {
    const { heading, columns } = this.table;
    const patch = checkTable(
      declaration,
      { ...heading, citations: declaration.citations },
      this.ruleset,
      this.scales,
    );
    if (patch.rows.length > 0 && patch.columns.length > 0 !== columns.length > 0) {
      const problem = `This amendment lays its keys out differently from ${heading.name}.`;
      this.ruleset.report("bad-amendment", declaration.name.span, {
        problem,
        hint: "Start from a copy of its header.",
      });
      return grid;
    }
    const split = patch.columns.reduce(splitColumns, grid);
    const rows = patch.rows.reduce((current: readonly Row[], { keys, cells }, index) => {
      const { site, citations } = patch.heading.rows[index] as Entry;
      const { span } =
        declaration.rows.find((row) => site.endsWith(` ${this.ruleset.symbols.place(row.span)}`)) ??
        declaration;
      const own = [this.ruleset.symbols.layers.credit(span), ...patch.heading.citations, ...citations];
      const credits = own.map(({ kind, text }) => ({ kind, text }));
      const cellFor = (column: number): TableRow["cells"][number] | undefined => {
        const across = split.columns[column]?.keys;
        return cells[across ? patch.columns.findIndex((other) => !isEmpty(intersect(other, across))) : 0];
      };
      const change = (row: Row): Row => ({
        ...row,
        cells: row.cells.map((cell, column) => this.changed(cell, cellFor(column), row, span, credits)),
      });
      return current.flatMap((row) =>
        keys.length === row.keys.length ? splitRow(row, keys, change) : [row],
      );
    }, split.rows);
    return { columns: split.columns, rows };
  }

  private changed(
    cell: Cell,
    by: TableRow["cells"][number] | undefined,
    row: Row,
    span: Span,
    citations: readonly Citation[],
  ): Cell {
    if (!by || by === UNCHANGED) return cell;
    const { name, returns } = this.table.heading;
    const given = returns.kind === "record" && isObject(by.value) ? by.value : undefined;
    const fields = Object.keys(given ?? {});
    if (given && fields.length === 0) return cell;
    const shares = (earlier: Change): boolean =>
      fields.length === 0 ||
      earlier.fields.length === 0 ||
      earlier.fields.some((field) => fields.includes(field));
    for (const earlier of cell.changes.filter(shares)) {
      if (earlier.span === span || this.reported.has(span)) continue;
      if (
        !this.claims.mayOverride(`A cell of ${name}, in the row for ${row.entry.name},`, span, earlier.span)
      )
        this.reported.add(span);
    }
    if (
      given &&
      returns.kind === "record" &&
      cell.value === undefined &&
      fields.length < fieldsOf(returns.name, this.ruleset).length
    ) {
      const problem = `This row of ${name} is not allowed, so there is nothing to amend a part of.`;
      this.ruleset.report("bad-amendment", span, { problem, hint: "Give every field." });
    }
    const isOverridden = (earlier: Change): boolean =>
      fields.length === 0 ||
      (earlier.fields.length > 0 && earlier.fields.every((field) => fields.includes(field)));
    const changes = [
      ...cell.changes.map((earlier) => (isOverridden(earlier) ? { ...earlier, citations: [] } : earlier)),
      { fields, span, citations },
    ];
    const isRecord = given && returns.kind === "record";
    const value = isRecord ? amendedRow(returns.name, cell.value, given, { span }, this.ruleset) : by.value;
    return { value, changes };
  }
}

export function withAmendments(
  table: Table,
  { name }: DeclarationOf<"table">,
  scales: readonly (Odds | undefined)[],
  ruleset: Ruleset,
): Table {
  const amendments = ruleset.symbols.tableAmendments.get(name.text);
  if (!amendments) return table;
  const { heading } = table;
  const start: Grid = {
    columns: table.columns.map((keys, index) => ({ keys, name: heading.columns[index] as string })),
    rows: table.rows.map(({ keys, cells }, index) => ({
      keys,
      entry: heading.rows[index] as Entry,
      cells: cells.map(({ value }) => ({ value, changes: [] })),
    })),
  };
  const amender = new Amender(table, scales, ruleset);
  const changed = amendments.reduce((grid, amendment) => amender.apply(grid, amendment), start);
  const { columns, rows } = inOrderOfOdds(changed, heading);
  const amended = rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ changes }, column) =>
      changes.flatMap(({ citations, span }) =>
        citations.map((citation) => ({
          row,
          column,
          citation,
          site: `${heading.name} at ${ruleset.symbols.place(span)}`,
        })),
      ),
    ),
  );
  return {
    ...table,
    heading: {
      ...heading,
      rows: rows.map(({ entry }) => entry),
      columns: columns.map((column) => column.name),
      amended,
    },
    rows: rows.map(({ keys, cells }) => ({
      keys,
      cells: cells.map(({ value }) => (value === undefined ? {} : { value })),
    })),
    columns: columns.map(({ keys }) => keys),
  };
}
