import { mainUnit, type Schema, type Type } from "../../../runtime/core/index.js";

/** Bare numbers that a player types are in the ruleset's main unit. */
export function withMainUnit<Typed>(typed: Typed, { kind }: Type, schema: Schema): Typed | string {
  if (typeof typed !== "string" || (kind !== "length" && kind !== "position")) return typed;
  return typed
    .trim()
    .replace(/^([-−+]?[\p{N}.,/\s]*\p{N})(?=\s+(facing|orienté)|$)/u, `$1 ${mainUnit(schema.units).name}`);
}
