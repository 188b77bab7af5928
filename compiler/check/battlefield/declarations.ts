// What the language supplies to a ruleset that has bases or terrain.
import type * as ast from "../../../grammar/ast/index.js";
import type { Type } from "../../../runtime/core/index.js";
import { LENGTH, listOf, optional, POSITION, TEXT } from "../build.js";
import type { TypedSlot } from "../records.js";
import type { Symbols } from "../../resolve/symbols.js";

export const EDGE: Type = { kind: "member", name: "Edge" };
export const SIGHT: Type = { kind: "member", name: "Sight" };
export const BATTLEFIELD: Type = { kind: "record", name: "Battlefield" };
const TERRAIN: Type = { kind: "record", name: "Terrain" };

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

export function groundType({ terrain }: Symbols): Type | undefined {
  return terrain && { kind: "member", name: terrain.name.text };
}

export function battlefieldRecords(symbols: Symbols): string[] {
  return !symbols.hasBattlefield ? [] : symbols.terrain ? ["Terrain", "Battlefield"] : ["Battlefield"];
}

export function battlefieldFields(record: string, symbols: Symbols): TypedSlot[] {
  const declaration = symbols.records.get(record);
  if (standsOnBase(declaration)) return [{ name: "position", type: optional(POSITION), preset: null }];
  if (!symbols.hasBattlefield) return [];
  if (record === "Game") return [{ name: "battlefield", type: optional(BATTLEFIELD), preset: null }];
  const ground = groundType(symbols);
  if (declaration || !battlefieldRecords(symbols).includes(record)) return [];
  if (record === "Battlefield") {
    const terrain = ground ? [{ name: "terrain", type: listOf(TERRAIN), preset: [] }] : [];
    return [{ name: "width", type: LENGTH }, { name: "depth", type: LENGTH }, ...terrain];
  }
  return [
    { name: "kind", type: ground as Type },
    { name: "area", type: listOf(POSITION), preset: [] },
    { name: "line", type: listOf(POSITION), preset: [] },
    { name: "width", type: LENGTH, preset: 0 },
    { name: "height", type: LENGTH, preset: 0 },
    { name: "crest", type: listOf(POSITION), preset: [] },
    { name: "name", type: TEXT, preset: "" },
  ];
}
