// The keys of a table that are fractions, and so are headed by odds.
import type * as ast from "../../../grammar/ast/index.js";
import type { Heading, KeySet } from "../../../runtime/core/index.js";
import type { RuleOf } from "../../tree/declarations.js";
import type { Ruleset } from "../state/ruleset.js";
import { OddsScale } from "./odds-scale.js";
import { tableLayout } from "./table-layout.js";

type Table = RuleOf<"table">;

/** For each key, its scale if it has one. The table and its amendments share these. */
export function oddsScalesOf(
  declaration: ast.DeclarationOf<"table">,
  { name, parameters, returns }: Heading,
  ruleset: Ruleset,
): readonly (OddsScale | undefined)[] {
  if (!parameters.some(({ type }) => type.kind === "fraction")) return [];
  const tables = [declaration, ...(ruleset.symbols.tableAmendments.get(name) ?? [])];
  const layouts = tables.map((table) => tableLayout(table, parameters, returns, ruleset));
  return parameters.map(({ type }, key) => {
    if (type.kind !== "fraction") return undefined;
    const cells = layouts.flatMap(({ rows: [header, ...rows], across }) =>
      across && key === parameters.length - 1
        ? (header?.cells.slice(key) ?? [])
        : rows.flatMap((row) => row.cells[key] ?? []),
    );
    return new OddsScale(cells, declaration.name.span, ruleset);
  });
}

/** The finished table: its odds say what parts they are counted in, and any that an amendment has cut are named anew. */
export function withOddsCounted(table: Table, scales: readonly (OddsScale | undefined)[]): Table {
  const [first, second] = scales.filter((scale) => scale !== undefined);
  if (!first) return table;
  const { heading, rows, columns } = table;
  const counted = (keys: KeySet, scale: OddsScale | undefined): KeySet =>
    scale ? { ...keys, parts: scale.parts } : keys;
  const named = (name: string, keys: KeySet | undefined, scale: OddsScale | undefined): string =>
    scale && keys ? scale.nameOf(keys, name) : name;
  return {
    ...table,
    heading: {
      ...heading,
      rows: heading.rows.map((entry, row) => ({
        ...entry,
        name: entry.name
          .split(" | ")
          .map((name, key) => named(name, rows[row]?.keys[key], scales[key]))
          .join(" | "),
      })),
      columns: heading.columns.map((name, column) => named(name, columns[column], scales.at(-1))),
      ...(!second && first.lowest !== undefined && { lowestOdds: first.lowest }),
    },
    rows: rows.map((row) => ({ ...row, keys: row.keys.map((keys, key) => counted(keys, scales[key])) })),
    columns: columns.map((keys) => counted(keys, scales.at(-1))),
  };
}
