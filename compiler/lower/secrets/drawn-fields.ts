// The fields that the rules draw from, each known as "Record.field".
import { keepsPieces, walk, type Expression, type Field, type Program } from "../../../runtime/core/index.js";

export const keyOf = ({ type }: Expression, field: string): string =>
  `${"name" in type ? type.name : ""}.${field}`;

export function fieldIn(list: Expression): string | undefined {
  if (list.kind === "primitive" && list.name === "item") return fieldIn(list.operands[0] as Expression);
  return list.kind === "field" ? keyOf(list.of, list.name) : undefined;
}

/** One whose copy is drawn from, under a name, counts too. The lists that keep units do not. */
export function drawnFields({ schema, rules, sequence }: Program): Set<string> {
  const drawn = new Set<string | undefined>();
  for (const code of [...rules, sequence?.body]) {
    const copies = new Map<string, string | undefined>();
    const sourceOf = (list: Expression): string | undefined =>
      list.kind === "local" ? copies.get(list.name) : fieldIn(list);
    walk(code, (node) => {
      if (node.kind === "let") copies.set(node.name, sourceOf(node.value));
      if (node.kind === "draw") drawn.add(sourceOf(node.from));
    });
  }
  const lists = schema.records.flatMap(({ name, fields }) =>
    fields.flatMap((field) =>
      field.type.kind === "list" && !keepsPieces(field, schema) ? `${name}.${field.name}` : [],
    ),
  );
  return new Set(lists.filter((key) => drawn.has(key)));
}

/** A card can be taken from a hand only by someone who sees that there is one. */
export function withHandsCounted(program: Program): Program {
  const drawn = drawnFields(program);
  const records = program.schema.records.map((record) => ({
    ...record,
    fields: record.fields.map((field): Field =>
      field.hidden && !field.hidden.faceDown && drawn.has(`${record.name}.${field.name}`)
        ? { ...field, hidden: { ...field.hidden, counted: true } }
        : field,
    ),
  }));
  return { ...program, schema: { ...program.schema, records } };
}
