import type * as ast from "../../../grammar/ast/index.js";
import { isNotAllowed } from "../../../grammar/rows.js";
import { textOf } from "../../../grammar/text/source.js";
import { describeType, type Heading, type KeySet, type TableRow } from "../../../runtime/core/index.js";
import { counted } from "../../diagnostics/entry.js";
import type { RuleOf } from "../../tree/declarations.js";
import { between, domainOf, NO_KEYS, shareKeys, subtract, union } from "../../tree/key-sets.js";
import { withoutNone } from "../../tree/types.js";
import { readColumn } from "./captions.js";
import { codeOrPrinted, looksLikeCode, wordOf } from "./cells.js";
import { withNoughtsAsTop } from "./dice-keys.js";
import { membersOf } from "./names.js";
import { printedKeys } from "./printed-keys.js";
import type { Column } from "./scalars.js";
import { cellValue, isReadable, recordReader } from "./table-cells.js";
import { tableLayout } from "./table-layout.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";
import { isWildcard, keysOf } from "../types/patterns.js";
import { checkCoverage, type Key, type Odds } from "./table-coverage.js";

/** An empty cell of an amendment. */
export const UNCHANGED: TableRow["cells"][number] = {};

const WILDCARDS = { any: /^(any|all|tous|toutes?)$/i, otherwise: /^(otherwise|others?|sinon|autres?)$/i };

/** `Otherwise` and `Any`, as a book prints them. */
function isPrintedWildcard(
  cell: ast.Cell,
  word: "any" | "otherwise",
  { type }: Key,
  ruleset: Ruleset,
): boolean {
  const [{ text }, inner] = [wordOf(cell), withoutNone(type)];
  const isMember = inner.kind === "member" && membersOf(inner.name, ruleset).find(text).length > 0;
  return WILDCARDS[word].test(text) && !isMember && !looksLikeCode(cell.patterns, ruleset);
}

/** What rulings call a key cell, where that is not its own text: printed members go by their names, which have display words. */
type KeyNames = Map<ast.Cell, string>;

function keysOfCell(
  cell: ast.Cell,
  key: Key,
  column: Column,
  names: KeyNames,
  ruleset: Ruleset,
): KeySet | undefined {
  if (key.odds) return key.odds.read(cell);
  const text = withNoughtsAsTop(wordOf(cell).text, key.domain);
  const percentile =
    text === undefined ? undefined : printedKeys({ text, span: cell.span }, key.type, column, ruleset);
  if (percentile && "value" in percentile) return percentile.value;
  const asCode = (): KeySet | undefined =>
    isReadable(cell, ruleset) ? keysOf(cell.patterns, key.type, key.name, ruleset) : undefined;
  return codeOrPrinted(cell, { row: "", column }, ruleset, asCode, (word) => {
    const reading = printedKeys(word, key.type, column, ruleset);
    const members =
      "value" in reading ? reading.value?.values.filter((each) => typeof each === "string") : [];
    if (members?.length) names.set(cell, members.join(", "));
    return reading;
  });
}

/** The keys of each line. `otherwise` takes what is left by the lines that share a value of every other key with it. */
function keysOfLines(
  lines: readonly (readonly ast.Cell[])[],
  keys: readonly Key[],
  captions: readonly ast.Cell[],
  names: KeyNames,
  ruleset: Ruleset,
): KeySet[][] | undefined {
  let sound = true;
  const written = lines.map((cells) =>
    keys.map((key, position) => {
      const [cell, caption] = [cells[position] as ast.Cell, captions[position]];
      const is = (word: "any" | "otherwise"): boolean => {
        const isPrinted = isPrintedWildcard(cell, word, key, ruleset);
        if (isPrinted) names.set(cell, word);
        return isPrinted || isWildcard(cell.patterns, word, key.domain);
      };
      if (is("otherwise")) return undefined;
      const column = caption ? readColumn(wordOf(caption)) : { caption: "" };
      const set = is("any") ? key.domain : keysOfCell(cell, key, column, names, ruleset);
      sound &&= Boolean(set);
      return set || NO_KEYS;
    }),
  );
  keys.forEach(({ odds }, position) => {
    const cells = lines.map((line) => line[position] as ast.Cell);
    if (odds && cells[0]) sound &&= odds.stretch(cells, written, position, cells[0].span);
  });
  const leftFor = (line: (KeySet | undefined)[], position: number): KeySet =>
    subtract(
      (keys[position] as Key).domain,
      union(written.filter((other) => shareKeys(other, line)).map((other) => other[position] ?? NO_KEYS)),
    );
  return sound
    ? written.map((line) => line.map((set, position) => set ?? leftFor(line, position)))
    : undefined;
}

function keysFor(
  declaration: ast.DeclarationOf<"table">,
  { parameters }: Heading,
  scales: readonly (Odds | undefined)[],
  ruleset: Ruleset,
): Key[] | undefined {
  const keys = parameters.flatMap(({ name, type }, index) => {
    const odds = scales[index];
    const domain = odds ? between(-Infinity, Infinity) : domainOf(type, ruleset.kinds);
    const span = declaration.parameters[index]?.type.span ?? declaration.span;
    if (!domain && type.kind !== "unknown") ruleset.report("bad-key", span, { type: describeType(type) });
    return domain ? [{ name, type, domain, odds }] : [];
  });
  return keys.length === parameters.length ? keys : undefined;
}

/** An amendment is read as a table too, in which keys, cells and fields may be left out. */
export function checkTable(
  declaration: ast.DeclarationOf<"table">,
  heading: Heading,
  ruleset: Ruleset,
  scales: readonly (Odds | undefined)[] = [],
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
  const keys = keysFor(declaration, heading, scales, ruleset);
  const { name, returns } = heading;
  const partly = declaration.amends === true;
  let intact = !declaration.rows.some((row) => row.kind === "broken");
  if (!keys || declaration.rows.find(({ kind }) => kind === "row" || kind === "broken")?.kind === "broken")
    return empty;
  const layout = tableLayout(declaration, keys, returns, ruleset);
  const [{ across, asRecord }, [header, ...written]] = [layout, layout.rows];
  ruleset.readings.tables.set(declaration.span, layout);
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

  const down = keys.slice(0, across ? -1 : undefined);
  const top = header.cells.slice(down.length);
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

  const names: KeyNames = new Map();
  const rowKeys = keysOfLines(
    rows.map(({ cells }) => cells),
    down,
    header.cells,
    names,
    ruleset,
  );
  const columnKeys = across
    ? keysOfLines(
        top.map((cell) => [cell]),
        keys.slice(-1),
        [],
        names,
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
  const nameOf = (cell: ast.Cell): string => names.get(cell) ?? textOf(cell.span);
  const cellsOf = (row: ast.Row): TableRow["cells"] => {
    const cells = row.cells.slice(down.length);
    const title = row.cells
      .slice(0, down.length)
      .map((cell) => wordOf(cell).text)
      .join(", ");
    if (readRecord)
      return cells.every(isNotAllowed) ? [{}] : [{ value: readRecord.value(cells, title) ?? null }];
    return cells.map((cell, at) => {
      if (isNotAllowed(cell)) return {};
      if (partly && wordOf(cell).text === "") return UNCHANGED;
      const column = readColumn(wordOf(top[at] as ast.Cell));
      return { value: cellValue(cell, returns, { row: title, column }, ruleset) ?? null };
    });
  };
  const entries = rows.map(({ cells, span, citations }) => ({
    name: cells.slice(0, down.length).map(nameOf).join(" | "),
    site: `${name} at ${ruleset.symbols.place(span)}`,
    citations: [
      ...citationsOf(citations, ruleset),
      ...(readRecord?.citations(cells.slice(down.length)) ?? []),
    ],
  }));
  return {
    kind: "table",
    heading: {
      ...heading,
      citations: [...heading.citations, ...citationsOf([...declaration.rows, ...header.citations], ruleset)],
      rows: entries,
      columns: across ? top.map(nameOf) : [],
    },
    rows: rows.map((row, index) => ({
      keys: rowKeys?.[index] ?? [],
      cells: cellsOf(row),
    })),
    columns: columnKeys?.flat() ?? [],
  };
}
