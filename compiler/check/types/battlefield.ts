// What the language supplies to a ruleset that has bases or terrain.
import type { Type, Value } from "../../../runtime/core/index.js";
import { standsOnBase } from "../../resolve/battlefield.js";
import type { Symbols } from "../../resolve/symbols.js";
import type { Expression } from "../../tree/expressions.js";
import type { TypedSlot } from "../../tree/records.js";
import { BATTLEFIELD, LENGTH, listOf, optional, POSITION, TEXT } from "../../tree/types.js";
import * as build from "../state/build.js";
import { fixedValue } from "../state/checkers.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";

export const CHOSEN_SPOT_WORDS = ["the chosen spot", "l'endroit choisi"] as const;
const TERRAIN: Type = { kind: "record", name: "Terrain" };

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

/** For each kind of terrain that hinders sight, how deep one sees into it. */
export function sightDepths(ruleset: Ruleset): Value {
  return ruleset.memo("sight depths", () => {
    const lines = ruleset.symbols.terrain?.lines ?? [];
    citationsOf([...lines, ...lines.flatMap((line) => ("citations" in line ? line.citations : []))], ruleset);
    return lines.flatMap((line) => {
      if (line.kind !== "ground" || !line.sight) return [];
      const stated = line.seenThrough && fixedValue(line.seenThrough, LENGTH, "How far one sees", ruleset);
      return [[line.name.text, stated ?? (line.sight === "blocks" ? 0 : Number.MAX_SAFE_INTEGER)]];
    });
  });
}

/** Positions that a real table has no numbers for. */
export function orRealTable(positions: Expression, ruleset: Ruleset): Expression {
  if (!ruleset.symbols.hasBattlefield || build.isBroken(positions)) return positions;
  ruleset.supply(...CHOSEN_SPOT_WORDS);
  return { kind: "spots", of: positions, type: positions.type.kind === "list" ? listOf(POSITION) : POSITION };
}
