// `amend table` reaches a catalogue that is keyed by a kind, so a table can become one and its house rules still work.
import type * as ast from "../../../grammar/ast/index.js";
import { isRuleLine, rowsOf } from "../../../grammar/rows.js";
import { describeType, isObject, type Citation, type Value } from "../../../runtime/core/index.js";
import { mayKeepHeading } from "../../resolve/amendments.js";
import type { TypedSlot } from "../../tree/records.js";
import { checkTable, UNCHANGED } from "./tables.js";
import type { Ruleset } from "../state/ruleset.js";
import { fieldsOf } from "../types/records.js";
import { readCaption, type Caption } from "./captions.js";
import { wordOf } from "./cells.js";

interface TableCell {
  readonly word: ast.Word;
  readonly column: Caption;
  readonly value: Value;
}

/** What one row of the amendment does to one entry. */
export interface EntryChange {
  /** The entry's name, at the row's first cell. */
  readonly name: ast.Word;
  /** By field. Undefined for n/a, which withdraws the entry. */
  readonly cells: ReadonlyMap<string, TableCell> | undefined;
  readonly citations: readonly Citation[];
}

export function changesAsTable(
  amendment: ast.DeclarationOf<"table">,
  key: TypedSlot,
  record: string,
  ruleset: Ruleset,
): EntryChange[] {
  const { text: name, span } = amendment.name;
  if (key.type.kind !== "member") {
    const problem = `${name} is a catalogue, and its entries are not the members of a kind.`;
    ruleset.report("bad-amendment", span, { problem, hint: `Write: amend catalogue ${name}` });
    return [];
  }
  const takes = `${key.name}: ${describeType(key.type)}`;
  if (!mayKeepHeading(amendment, takes, record, ruleset.reporter)) return [];
  const { heading, rows } = checkTable(
    amendment,
    {
      name,
      role: "table",
      parameters: [key],
      returns: { kind: "record", name: record },
      site: "",
      citations: amendment.citations,
    },
    ruleset,
  );
  const [header, ...lines] = rowsOf(amendment).filter((row) => !isRuleLine(row));
  const captions = header?.cells.map((cell) => readCaption(wordOf(cell), record, ruleset)) ?? [];
  const written = lines.filter(({ cells }) => cells.length === captions.length);

  /** One cell may give the whole record. */
  const cellFor = (field: TypedSlot, value: Value, { cells }: ast.Row): TableCell => {
    const at = captions.findLastIndex(({ fields }) => fields[0]?.name === field.name);
    const word = wordOf(cells.at(at) as ast.Cell);
    return { word, value, column: { word, caption: field.name, fields: [field], unit: undefined } };
  };

  return rows.flatMap(({ keys: [members], cells: [cell] }, index) => {
    const [line, given] = [written[index] as ast.Row, cell?.value];
    if (cell === UNCHANGED || given === null) return [];
    const cells = isObject(given)
      ? new Map(
          fieldsOf(record, ruleset)
            .filter((field) => Object.hasOwn(given, field.name))
            .map((field) => [field.name, cellFor(field, given[field.name] ?? null, line)]),
        )
      : undefined;
    const citations = [...heading.citations, ...(heading.rows[index]?.citations ?? [])].map(
      ({ kind, text }) => ({ kind, text }),
    );
    return (cells?.size === 0 ? [] : (members?.values ?? [])).map((member) => ({
      name: { text: member as string, span: (line.cells[0] as ast.Cell).span },
      cells,
      citations,
    }));
  });
}
