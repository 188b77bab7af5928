// Reads the spreadsheets that catalogues are from.
import type { DeclarationOf, Word } from "../../grammar/ast/index.js";
import type { Source } from "../../grammar/text/source.js";
import { asRuling, LIMITS } from "../../runtime/core/index.js";
import { suggest, type Reporter } from "../diagnostics/reporter.js";
import { TOO_LONG, type LoadedFiles, type ParseFile } from "./load.js";
import { isWithinReach, pathOf, spreadsheetsNamedIn, type Naming } from "./named-spreadsheets.js";
import type { Grid } from "./spreadsheets/grid.js";
import { fileAndWorksheet, isSpreadsheet, isWorkbook, requireRoom } from "./spreadsheets/kinds.js";
import { separatedGrid } from "./spreadsheets/separated.js";
import { worksheetsIn, worksheetsMeant, worksheetSource, type Worksheet } from "./spreadsheets/worksheets.js";

export interface Grids {
  /** Undefined for a catalogue whose rows are in the rule file. */
  get(catalogue: Pick<DeclarationOf<"catalogue">, "from">): Grid | undefined;
}

export interface LoadedGrids {
  readonly grids: Grids;
  /** Each file that was read, once. */
  readonly spreadsheets: readonly Source[];
  /** False if one could not be, so that entries may be missing through no fault of their own. */
  readonly complete: boolean;
}

// Several catalogues may be from one file, and an editor keeps the source of a file that has not changed.
const workbooks = new WeakMap<Source, readonly Worksheet[]>();
const separated = new WeakMap<Source, ReturnType<typeof separatedGrid>>();

function readSeparated(source: Source, reporter: Reporter): Grid | undefined {
  const read = separated.get(source) ?? separatedGrid(source);
  separated.set(source, read);
  return "grid" in read ? read.grid : void reporter.report("unclosed-quote", read.unclosedQuote, undefined);
}

function readWorksheet(source: Source, { catalogue, from }: Naming, reporter: Reporter): Grid | undefined {
  const all = workbooks.get(source) ?? worksheetsIn(source.text);
  workbooks.set(source, all);
  const [file, named] = fileAndWorksheet(from.text);
  const [worksheet, ...others] = worksheetsMeant(all, named, catalogue);
  if (!worksheet || others.length > 0) {
    const names = all.filter(({ rows }) => rows.length > 0).map(({ name }) => name);
    if (names.length === 0) throw new Error("all its worksheets are empty");
    const nearest = named === undefined ? undefined : asRuling("", () => suggest(named, names));
    return void reporter.report("which-worksheet", from.span, { file, named, names, nearest });
  }
  const { grid } = worksheetSource(source.path, worksheet);
  const unsaved = grid.flatMap((row, at) => row.filter((_, column) => worksheet.rows[at]?.[column] === null));
  return unsaved[0]
    ? void reporter.report("unsaved-formula", unsaved[0].span, { others: unsaved.length - 1 })
    : grid;
}

export function loadGrids(
  { files, chains }: LoadedFiles,
  parseFile: ParseFile,
  reporter: Reporter,
): LoadedGrids {
  const [grids, sources] = [new Map<Word, Grid | undefined>(), new Map<string, Source>()];
  let letters = files.reduce((sum, { source }) => sum + source.text.length, 0);
  let cells = 0;
  const read = (path: string, naming: Naming): Grid | undefined => {
    if (!isSpreadsheet(path)) throw new Error("only a .csv, .tsv or .xlsx file can be a catalogue");
    if (!isWithinReach(path, chains.get(naming.from.span.source.path) ?? []))
      throw new Error("it is outside the ruleset's folder");
    const source = sources.get(path) ?? parseFile(path).source;
    if (!sources.has(path)) letters += source.text.length;
    if (letters > LIMITS.rulesetLetters) throw new RangeError(TOO_LONG);
    sources.set(path, source);
    const grid = isWorkbook(path) ? readWorksheet(source, naming, reporter) : readSeparated(source, reporter);
    requireRoom(1, (cells += (grid?.length ?? 0) * (grid?.[0]?.length ?? 0)));
    return grid;
  };
  for (const naming of files.flatMap(spreadsheetsNamedIn)) {
    const [path, from] = [pathOf(naming), naming.from];
    try {
      grids.set(from, read(path, naming));
    } catch (error) {
      grids.set(from, undefined);
      reporter.report("unreadable-spreadsheet", from.span, { path, reason: (error as Error).message });
      // Otherwise a ruleset could have a file that is too large read thousands of times.
      if (error instanceof RangeError) break;
    }
  }
  return {
    grids: { get: ({ from }) => from && grids.get(from) },
    spreadsheets: [...sources.values()],
    complete: ![...grids.values()].includes(undefined),
  };
}
