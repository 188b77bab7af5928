import { describeType, type Type } from "../../runtime/core/index.js";

export const INTEGER: Type = { kind: "integer" };
export const FRACTION: Type = { kind: "fraction" };
export const LENGTH: Type = { kind: "length" };
export const BOOLEAN: Type = { kind: "boolean" };
export const TEXT: Type = { kind: "text" };
export const DICE: Type = { kind: "dice" };
export const POSITION: Type = { kind: "position" };
export const BASE: Type = { kind: "base" };
export const NOTHING: Type = { kind: "nothing" };
export const UNKNOWN: Type = { kind: "unknown" };
export const SIDE: Type = { kind: "record", name: "Side" };
export const EDGE: Type = { kind: "member", name: "Edge" };
export const SIGHT: Type = { kind: "member", name: "Sight" };
export const BATTLEFIELD: Type = { kind: "record", name: "Battlefield" };

export const listOf = (of: Type): Type => ({ kind: "list", of });
export const optional = (of: Type): Type => (of.kind === "optional" ? of : { kind: "optional", of });

export function itemType({ type }: { readonly type: Type }): Type {
  return type.kind === "list" ? type.of : UNKNOWN;
}

export function innermost(type: Type): Type {
  return type.kind === "list" ? innermost(type.of) : type;
}

/** A local that starts at 3 is not bound to the range of the field that it came from. */
export function widened(type: Type): Type {
  if (type.kind === "list" || type.kind === "optional") return { kind: type.kind, of: widened(type.of) };
  return type.kind === "integer" ? INTEGER : type;
}

export function withoutNone(type: Type): Type {
  return type.kind === "optional" ? type.of : type;
}

export function isIncomplete(type: Type): boolean {
  return type.kind === "list" || type.kind === "optional"
    ? type.of.kind === "unknown" || isIncomplete(type.of)
    : false;
}

/** The type that holds values of both, if there is one. */
export function unify(left: Type, right: Type): Type | undefined {
  if (left.kind === "unknown") return widened(right);
  if (right.kind === "unknown") return widened(left);
  if (left.kind === "optional" || right.kind === "optional") {
    const inner = unify(withoutNone(left), withoutNone(right));
    return inner && optional(inner);
  }
  if (left.kind === "list" && right.kind === "list") {
    const inner = unify(left.of, right.of);
    return inner && listOf(inner);
  }
  if (isNumber(left) && isNumber(right)) return left.kind === right.kind ? widened(left) : FRACTION;
  return left.kind === right.kind && describeType(left) === describeType(right) ? left : undefined;
}

export function isNumber({ kind }: Type): boolean {
  return kind === "integer" || kind === "fraction";
}
