// What to add to rules that have no catalogue, in their own names.
import { encode, named, type Field, type Label, type RecordType, type Schema } from "../../api/values.js";
import { startingValue } from "./form-values.js";

const SAMPLE_COLUMNS = 3;
const ENTRIES = ["Militia", "Veterans"];

function catalogueOf(record: string, columns: readonly (readonly [heading: string, cell: string])[]): string {
  const all = [
    ["name", ...ENTRIES],
    ...columns.map(([heading, cell]) => [heading, ...ENTRIES.map(() => cell)]),
  ];
  const padded = all.map((cells) =>
    cells.map((cell) => cell.padEnd(Math.max(...cells.map(({ length }) => length)))),
  );
  const rows = (all[0] ?? []).map((_, row) => `  | ${padded.map((cells) => cells[row]).join(" | ")} |`);
  return `catalogue army_list of ${record} {\n${rows.join("\n")}\n}`;
}

/** Those that a row must give, and a few more. */
function columnsOf({ fields }: RecordType, schema: Schema): [string, string][] {
  const plain = fields.filter(
    ({ type, routine, bookkeeping, derived }) =>
      ["member", "integer", "length"].includes(type.kind) && !routine && !bookkeeping && !derived,
  );
  const cellOf = ({ type, default: usual }: Field): Label =>
    (usual === undefined ? startingValue(type, schema) : encode(usual, type, schema)) as Label;
  return plain
    .filter((field, at) => at < SAMPLE_COLUMNS || field.default === undefined || field.name === "points")
    .map((field) => [field.name, String(cellOf(field))]);
}

/** `listed` is the record that the sides keep a list of, if there is one. */
export function sampleCatalogue(schema: Schema, listed: string | undefined): string {
  if (listed !== undefined) return catalogueOf(listed, columnsOf(named(schema.records, listed), schema));
  const unit = schema.records.find(({ role }) => role === "unit");
  const side = `side {\n  units: list of ${unit?.name ?? "Troop"}\n}`;
  if (unit) return `${side}\n\n${catalogueOf(unit.name, columnsOf(unit, schema))}`;
  return `unit Troop {\n  points: 0..999 = 0\n}\n\n${side}\n\n${catalogueOf("Troop", [["points", "50"]])}`;
}
