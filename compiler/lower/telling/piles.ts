import {
  describeType,
  innermost,
  keepsPieces,
  walk,
  type Field,
  type Program,
} from "../../../runtime/core/index.js";

/** Marks the lists that hold the members or the records that the rules draw. */
export function withPilesMarked(program: Program): Program {
  const { schema, rules, sequence } = program;
  const drawn = new Set<string>();
  walk([rules, sequence?.body], (node) => {
    const item = node.kind === "draw" ? innermost(node.type) : undefined;
    if (item && "name" in item) drawn.add(item.name);
  });
  if (drawn.size === 0) return program;
  const marked = (field: Field): Field =>
    field.type.kind === "list" && !keepsPieces(field, schema) && drawn.has(describeType(field.type.of))
      ? { ...field, pile: true }
      : field;
  const records = schema.records.map((record) => ({ ...record, fields: record.fields.map(marked) }));
  return { ...program, schema: { ...schema, records } };
}
