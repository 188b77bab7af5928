import type * as ast from "../../../grammar/ast/index.js";
import { isNotAllowed, isRuleLine, rowsOf } from "../../../grammar/rows.js";
import { textOf } from "../../../grammar/text/source.js";
import {
  describeType,
  type Heading,
  type KeySet,
  type TableRow,
  type Type,
  type Value,
} from "../../../runtime/core/index.js";
import { counted, listed } from "../../diagnostics/entry.js";
import type { RuleOf } from "../../tree/declarations.js";
import { domainOf, intersect, isEmpty, NO_KEYS, subtract, union } from "../../tree/key-sets.js";
import type { TypedSlot } from "../../tree/records.js";
import { fixedValue } from "../state/checkers.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";
import { isWildcard, keysOf } from "../types/patterns.js";
import { defaultOf, fieldsOf } from "../types/records.js";
import { checkCoverage, type Key } from "./table-coverage.js";

/** An empty cell of an amendment. */
export const UNCHANGED: TableRow["cells"][number] = {};

function isReadable(cell: ast.Cell, ruleset: Ruleset): boolean {
  if (/^[-−–—]?$/.test(textOf(cell.span).trim())) {
    ruleset.report("table-shape", cell.span, {
      problem: "This cell has no value.",
      hint: "Write its value, or n/a if it is not allowed.",
    });
  } else if (cell.problem) ruleset.reporter.syntax(cell.problem);
  return cell.patterns.length > 0;
}

function cellValue(cell: ast.Cell, type: Type, what: string, ruleset: Ruleset): Value | undefined {
  if (!isReadable(cell, ruleset)) return undefined;
  // A score such as 4+ is written as the sheet prints it.
  const nodes = cell.patterns.map((pattern) =>
    pattern.kind === "value"
      ? pattern.value
      : /\+$/.test(textOf(pattern.span))
        ? pattern.low?.value
        : undefined,
  );
  const [first] = nodes;
  if (!first || !nodes.every((node) => node !== undefined) || (nodes.length > 1 && type.kind !== "list")) {
    return void ruleset.report("table-shape", cell.span, {
      problem: "This cell must hold one value.",
      hint: "Ranges and lists of members belong in the key cells.",
    });
  }
  const bare =
    type.kind === "list" &&
    (nodes.length > 1 || first.kind !== "list") &&
    !(first.kind === "name" && ruleset.symbols.constants.has(first.text));
  return fixedValue(bare ? { kind: "list", items: nodes, span: cell.span } : first, type, what, ruleset);
}

/** The keys of each line. `otherwise` takes what is left by the lines that share a value of every other key with it. */
function keysOfLines(
  lines: readonly (readonly ast.Cell[])[],
  keys: readonly Key[],
  ruleset: Ruleset,
): KeySet[][] | undefined {
  let sound = true;
  const written = lines.map((cells) =>
    keys.map(({ name, type, domain }, position) => {
      const cell = cells[position] as ast.Cell;
      if (isWildcard(cell.patterns, "otherwise", domain)) return undefined;
      const set = isWildcard(cell.patterns, "any", domain)
        ? domain
        : isReadable(cell, ruleset) && keysOf(cell.patterns, type, name, ruleset);
      sound &&= Boolean(set);
      return set || NO_KEYS;
    }),
  );
  const leftFor = (line: (KeySet | undefined)[], position: number): KeySet => {
    const shares = (other: typeof line): boolean =>
      other.every((set, index) => !set || !line[index] || !isEmpty(intersect(set, line[index])));
    return subtract(
      (keys[position] as Key).domain,
      union(written.filter(shares).map((other) => other[position] ?? NO_KEYS)),
    );
  };
  return sound
    ? written.map((line) => line.map((set, position) => set ?? leftFor(line, position)))
    : undefined;
}

/** Reads a row's cells as the fields that the header names. */
function recordReader(
  record: string,
  header: readonly ast.Cell[],
  row: ast.Row,
  partly: boolean,
  ruleset: Ruleset,
): (cells: readonly ast.Cell[]) => Value | undefined {
  const fields = fieldsOf(record, ruleset);
  const words = ruleset.symbols.distinct(
    header.map(({ span }) => ({ text: textOf(span).trim(), span })),
    (word) => word,
    "The column",
  );
  const names = fields.map(({ name }) => name);
  const strays = words.filter(({ text }) => !names.includes(text));
  for (const stray of strays) ruleset.unknownPart(record, "field", stray, names);
  const columnOf = (field: TypedSlot): number => header.findIndex(({ span }) => textOf(span) === field.name);
  const missing = fields
    .filter((field) => columnOf(field) < 0 && defaultOf(record, field, ruleset) === undefined)
    .map(({ name }) => name);
  if (missing.length > 0 && strays.length === 0 && !partly) {
    ruleset.report("table-shape", row.span, {
      problem: `The header has no column for ${listed(missing)}.`,
      hint: `Each field of ${record} needs a column or a default.`,
    });
  }
  return (cells) => {
    const isGiven = (cell: ast.Cell | undefined): boolean =>
      cell !== undefined && textOf(cell.span).trim() !== "";
    const entries = fields
      .filter((field) => !partly || isGiven(cells[columnOf(field)]))
      .map((field) => {
        const cell = cells[columnOf(field)];
        const preset = !isGiven(cell) ? defaultOf(record, field, ruleset) : undefined;
        return [
          field.name,
          cell && preset === undefined ? cellValue(cell, field.type, field.name, ruleset) : preset,
        ] as const;
      });
    return entries.every(([, value]) => value !== undefined)
      ? (Object.fromEntries(entries) as Value)
      : undefined;
  };
}

function keysFor(
  declaration: ast.DeclarationOf<"table">,
  { parameters }: Heading,
  ruleset: Ruleset,
): Key[] | undefined {
  const keys = parameters.flatMap(({ name, type }, index) => {
    const domain = domainOf(type, ruleset.kinds);
    const span = declaration.parameters[index]?.type.span ?? declaration.span;
    if (!domain && type.kind !== "unknown") ruleset.report("bad-key", span, { type: describeType(type) });
    return domain ? [{ name, type, domain }] : [];
  });
  return keys.length === parameters.length ? keys : undefined;
}

/** An amendment is read as a table too, in which keys, cells and fields may be left out. */
export function checkTable(
  declaration: ast.DeclarationOf<"table">,
  heading: Heading,
  ruleset: Ruleset,
): RuleOf<"table"> {
  const empty: RuleOf<"table"> = {
    kind: "table",
    heading: { ...heading, rows: [], columns: [] },
    rows: [],
    columns: [],
  };
  const misshapen = (span: ast.Node["span"], problem: string, hint: string): typeof empty => (
    ruleset.report("table-shape", span, { problem, hint }),
    empty
  );
  const [header, ...written] = rowsOf(declaration).filter((row) => !isRuleLine(row));
  const keys = keysFor(declaration, heading, ruleset);
  const { name, returns } = heading;
  const partly = declaration.amends === true;
  let intact = !declaration.rows.some((row) => row.kind === "broken");
  if (
    !keys ||
    (!intact && declaration.rows.find((row) => row.kind === "row" || row.kind === "broken") !== header)
  )
    return empty;
  if (keys.length === 0)
    return misshapen(
      declaration.name.span,
      `${name} has no key.`,
      "Name its keys in brackets, or make it a constant.",
    );
  if (!header)
    return misshapen(
      declaration.name.span,
      `${name} has no rows.`,
      "Start with a header, as in  | key | value |",
    );

  // The last key runs along the top, unless the header gives it a column of its own by name.
  const lastCaption = header.cells[keys.length - 1];
  const across = keys.length > 1 && (!lastCaption || textOf(lastCaption.span) !== keys.at(-1)?.name);
  const down = keys.slice(0, across ? -1 : undefined);
  const top = header.cells.slice(down.length);
  const asRecord =
    !across &&
    returns.kind === "record" &&
    (top.length > 1 ||
      fieldsOf(returns.name, ruleset).some((field) => top[0] && field.name === textOf(top[0].span)));
  if (top.length === 0 || (!across && !asRecord && top.length > 1)) {
    const problem = `The header of ${name} has ${counted(header.cells.length, "cell")}, but its keys and value need ${across ? "at least " : ""}${down.length + 1}.`;
    return misshapen(
      header.span,
      problem,
      "Several value columns need a second key along the top, or a record as the result.",
    );
  }
  const rows = written.filter(({ cells, span }) => {
    if (cells.length === header.cells.length) return true;
    intact = false;
    misshapen(
      span,
      `This row has ${counted(cells.length, "cell")}, but the header has ${header.cells.length}.`,
      "Give every row a cell for each column.",
    );
    return false;
  });

  const rowKeys = keysOfLines(
    rows.map(({ cells }) => cells),
    down,
    ruleset,
  );
  const columnKeys = across
    ? keysOfLines(
        top.map((cell) => [cell]),
        keys.slice(-1),
        ruleset,
      )
    : [];
  const table = { name, span: declaration.span, corner: textOf((header.cells[0] ?? header).span), ruleset };
  if (rowKeys) checkCoverage(table, "row", down, rowKeys, rows, intact && !partly);
  if (columnKeys && across) checkCoverage(table, "column", keys.slice(-1), columnKeys, top, !partly);

  const readRecord =
    asRecord && returns.kind === "record"
      ? recordReader(returns.name, top, header, partly, ruleset)
      : undefined;
  const cellsOf = (cells: readonly ast.Cell[]): TableRow["cells"] => {
    if (readRecord) return cells.every(isNotAllowed) ? [{}] : [{ value: readRecord(cells) ?? null }];
    return cells.map((cell) =>
      isNotAllowed(cell)
        ? {}
        : partly && textOf(cell.span).trim() === ""
          ? UNCHANGED
          : { value: cellValue(cell, returns, "A cell", ruleset) ?? null },
    );
  };
  const entries = rows.map(({ cells, span, citations }) => ({
    name: cells
      .slice(0, down.length)
      .map((cell) => textOf(cell.span))
      .join(" | "),
    site: `${name} at ${ruleset.symbols.place(span)}`,
    citations: citationsOf(citations, ruleset),
  }));
  return {
    kind: "table",
    heading: {
      ...heading,
      citations: [...heading.citations, ...citationsOf([...declaration.rows, ...header.citations], ruleset)],
      rows: entries,
      columns: across ? top.map(({ span }) => textOf(span)) : [],
    },
    rows: rows.map(({ cells }, index) => ({
      keys: rowKeys?.[index] ?? [],
      cells: cellsOf(cells.slice(down.length)),
    })),
    columns: columnKeys?.flat() ?? [],
  };
}
