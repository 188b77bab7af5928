// A record and its catalogue, with the entries as a CSV file.
import { csvText } from "../../input/csv.js";
import type { Facts, Profile } from "../read/facts.js";
import { isBlank, typeOfColumn } from "./columns.js";
import { Distinct, quoted, spelling, type Vocabulary } from "./names.js";
import type { Specials } from "./specials.js";

export interface Column<Row> {
  readonly field: string;
  readonly header: string;
  /** With its default. Undefined for a field that the record has without declaring it. */
  readonly type?: string;
  cell(row: Row): string;
}

export interface Table {
  readonly declarations: string[];
  readonly files: [path: string, text: string][];
}

/** A type of profile, as the ruleset has it. */
export interface ProfileTable extends Table {
  readonly printed: string;
  readonly record: string;
  readonly catalogue: string;
  readonly names: ReadonlyMap<Profile, string>;
}

export const UNIT = "Unit";
/** A catalogue's name is also that of the unit's field for it. */
export const OWN_FIELDS = [
  "name",
  "side",
  "specials",
  "is",
  "copies",
  "upgrades",
  "position",
  "base",
  "unit",
  "units",
  "points",
  "rounding",
  "models",
  "categories",
  "comes_with",
  "choices",
  "army_list",
];
const TYPES_IN_USE = [UNIT, "Side", "Game", "Edge", "Sight", "Terrain", "Battlefield"];

export const entryNames = (): Distinct => new Distinct(["N/A", "none"]);
export const canName = (name: string): boolean => !isBlank(name);

export function listCell(items: readonly string[]): string {
  const isPlain = (item: string): boolean =>
    !isBlank(item) && !/^["“«#]|[,;•()[\]]/.test(item.replace(/(?<=.)\([^()[\]]*\)/g, ""));
  return items.map((item) => (isPlain(item) ? item : quoted(item))).join(", ");
}

/** A row with only a name could be taken for a note or a heading, so it gets a dash. */
function withoutLoneNames([header = [], ...rows]: readonly string[][]): string[][] {
  const dashed = rows.map(([name = "", ...rest]) => [
    name,
    ...(rest.some(Boolean) ? rest : ["-", ...rest.slice(1)]),
  ]);
  return [header.length > 1 ? header : [...header, "Notes"], ...dashed];
}

export function table<Row>(
  heading: string,
  [record, catalogue]: readonly [string, string],
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  moreFields: readonly string[] = [],
): Table {
  const fields = [...columns.flatMap(({ field, type }) => (type ? `${field}: ${type}` : [])), ...moreFields];
  const declarations = [`${heading} ${record} {\n${fields.join("\n")}\n}`];
  if (rows.length === 0) return { declarations, files: [] };
  const path = `catalogues/${catalogue.replaceAll("_", "-")}.csv`;
  // A numbered field is displayed as the one that it is numbered after, which then has to be spelt exactly.
  const numbered = new Set(columns.map(({ field }) => /^(.+)_\d+$/.exec(field)?.[1]));
  const grid = [
    columns.map(({ field, header }) => (numbered.has(field) ? field : header)),
    ...rows.map((row) => columns.map((column) => column.cell(row))),
  ];
  return {
    declarations: [...declarations, `catalogue ${catalogue} of ${record} from ${quoted(`./${path}`)}`],
    files: [[path, `\ufeff${csvText(withoutLoneNames(grid))}`]],
  };
}

function plural(printed: string): string {
  if (/s$|[^\p{Script=Latin}]$|(equipment|gear|armou?r|magic)$/iu.test(printed)) return printed;
  return /[^aeiou]y$/i.test(printed)
    ? `${printed.slice(0, -1)}ies`
    : /(x|ch|sh)$/i.test(printed)
      ? `${printed}es`
      : `${printed}s`;
}

export function profileTables(
  facts: Facts,
  specials: Specials,
  vocabulary: Vocabulary,
  catalogues: Distinct,
): ProfileTable[] {
  const records = new Distinct(TYPES_IN_USE);
  return [...facts.types].map(([type, characteristics]) => {
    const record = vocabulary.typeName(records, type);
    const printed = plural(OWN_FIELDS.includes(plural(type).toLowerCase()) ? `${type} profile` : type);
    const catalogue = vocabulary.name(catalogues, printed, "profiles");
    const profiles = [...facts.profiles.values()].filter((profile) => profile.type === type);
    const [entries, fields] = [entryNames(), new Distinct(["name", "specials", "is", "copies", "upgrades"])];
    const names = new Map(
      profiles.map((each) => [
        each,
        entries.take([each.name], (count) => `${each.name} (${count})`, canName),
      ]),
    );
    const listing = specials.columns.get(type) ?? [];
    const columns = [...characteristics].flatMap((characteristic): Column<Profile>[] => {
      const listsRules = listing.includes(characteristic);
      const cell = ({ cells }: Profile): string =>
        listsRules
          ? specials.listing(cells.get(characteristic)).rest.join(", ")
          : (cells.get(characteristic) ?? "");
      const cells = profiles.map(cell);
      if (listsRules && !cells.some(Boolean)) return [];
      const title =
        listsRules && /^specials?( rules?)?$/i.test(characteristic) ? "Other rules" : characteristic;
      const field = vocabulary.name(fields, title, "field");
      const type = typeOfColumn(cells);
      return [
        {
          field,
          header: spelling(field, title),
          type,
          cell,
        },
      ];
    });
    columns.unshift({
      field: "name",
      header: "Name",
      type: "text",
      cell: (each) => names.get(each) ?? "",
    });
    const held = (each: Profile): string =>
      specials
        .usesIn(each)
        .map((use) => specials.printed(use, record))
        .join(", ");
    if (listing.length > 0) columns.push({ field: "specials", header: "Specials", cell: held });
    return { printed, record, catalogue, names, ...table("record", [record, catalogue], columns, profiles) };
  });
}
