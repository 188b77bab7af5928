// What makes a ruleset one with a battlefield, and the kinds that it then has.
import type * as ast from "../../grammar/ast/index.js";

export function standsOnBase(declaration: ast.Declaration | undefined): boolean {
  const isBase = (field: ast.Slot | ast.Citation | ast.Broken): boolean =>
    field.kind === "slot" &&
    field.name.text === "base" &&
    field.type.kind === "named" &&
    field.type.text === "base";
  return declaration?.kind === "unit" && declaration.fields.some(isBase);
}

export function suppliedKinds({ span: { source } }: ast.Node): ast.Declaration[] {
  const span = { source, start: 0, end: 0 };
  const word = (text: string): ast.Word => ({ text, span });
  const declared = (kind: "kind" | "ladder", name: string, members: string[]): ast.Declaration => ({
    kind,
    name: word(name),
    members: members.map(word),
    citations: [],
    span,
  });
  return [
    declared("kind", "Edge", ["front", "left", "right", "rear"]),
    declared("ladder", "Sight", ["clear", "obscured", "blocked"]),
  ];
}
