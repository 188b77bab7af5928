import type { TypeExpression } from "../../grammar/ast/index.js";
import { describeType, type Type } from "../../runtime/core/index.js";
import { withArticle } from "../diagnostics/entry.js";
import {
  BASE,
  POSITION,
  BOOLEAN,
  DICE,
  FRACTION,
  INTEGER,
  LENGTH,
  listOf,
  optional,
  TEXT,
  UNKNOWN,
} from "./build.js";
import { fixedValue } from "./fixed.js";
import { recordNames } from "./records.js";
import type { Ruleset } from "./ruleset.js";

const PLAIN = new Map(
  [INTEGER, FRACTION, LENGTH, BOOLEAN, TEXT, DICE, POSITION, BASE].map((type) => [type.kind as string, type]),
);

export function resolveType(node: TypeExpression, ruleset: Ruleset): Type {
  switch (node.kind) {
    case "list":
      return listOf(resolveType(node.of, ruleset));
    case "optional":
      return optional(resolveType(node.of, ruleset));
    case "range": {
      const bound = (end: typeof node.low): unknown =>
        fixedValue(end, INTEGER, "The end of a range", ruleset);
      const [min, max] = [bound(node.low), node.high ? bound(node.high) : null];
      if (typeof min !== "number" || max === undefined) return UNKNOWN;
      if (typeof max !== "number") return { kind: "integer", min };
      if (min <= max) return { kind: "integer", min, max };
      return ruleset.report("bad-value", node.span, {
        message: `A range runs from low to high, but ${min} is above ${max}.`,
      }).type;
    }
    case "named": {
      const name = node.text;
      if (ruleset.kinds.has(name)) return { kind: "member", name };
      if (recordNames(ruleset).includes(name)) return { kind: "record", name };
      return (
        PLAIN.get(name) ??
        ruleset.unknown("type", node, [...PLAIN.keys(), ...ruleset.kinds.keys(), ...recordNames(ruleset)])
          .type
      );
    }
  }
}

/** As it reads in a sentence: "a length", "an optional Leader". */
export function aType(type: Type): string {
  if (type.kind === "integer") return "a whole number";
  return type.kind === "boolean" ? "true or false" : withArticle(describeType(type));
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

export function ladderOf(type: Type, ruleset: Ruleset): string | undefined {
  return type.kind === "member" && ruleset.kinds.get(type.name)?.ladder ? type.name : undefined;
}
