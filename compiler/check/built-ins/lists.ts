import type * as ast from "../../../grammar/ast/index.js";
import type { PrimitiveName, Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import {
  BOOLEAN,
  DICE,
  INTEGER,
  itemType,
  listOf,
  optional,
  widened,
  withoutNone,
} from "../../tree/types.js";
import { requireList, sortKey } from "../expressions/lists.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import { checkAs } from "../types/check-as.js";
import { applyNow, coerce, mismatch } from "../types/coerce.js";
import { roleOf } from "../types/records.js";
import { refuse, type BuiltIn, type BuiltInCall, type BuiltIns } from "./built-in.js";

const SUMS: Partial<Record<Type["kind"], PrimitiveName>> = {
  integer: "sum",
  length: "sum",
  fraction: "sumFractions",
  dice: "sumDice",
  list: "flattened",
};

function onList(typed: (items: Expression, call: BuiltInCall) => Expression, most = 1): BuiltIn {
  return {
    takes: [1, most],
    typed: (call) => {
      const items = requireList(call.given[0], `What ${call.name} is given`, call.scope);
      return build.isBroken(items) ? items : typed(items, call);
    },
  };
}

function sum(items: Expression, call: BuiltInCall): Expression {
  const type = widened(itemType(items));
  if (type.kind === "unknown") return items.kind === "list" ? build.integer(0) : build.BROKEN;
  const by = SUMS[type.kind];
  return by
    ? build.apply(by, [items], type, call.site)
    : refuse(items, "a list of numbers, lengths, dice or lists", call);
}

/** In `all(unit in units where ...)` the `where` is the test, and not a filter that would make it always true. */
function quantifier(operation: "some" | "every"): BuiltIn {
  return onList((items, call) => {
    const [given] = call.given;
    const testsWhere = given.kind === "query" && !given.yields && !given.selection.sortedBy;
    if (
      items.kind === "query" &&
      (testsWhere || (items.operation === "map" && items.each.body.type.kind === "boolean"))
    ) {
      return build.query(operation, items.from, items.each);
    }
    if (itemType(items).kind === "boolean") return build.overItems(operation, items, (item) => item);
    if (operation === "every") return refuse(items, 'a list of true or false, or a "where"', call);
    return build.apply("above", [build.apply("size", [items], INTEGER, ""), build.integer(0)], BOOLEAN);
  });
}

function reversed(items: Expression): Expression {
  return build.apply("reversed", [items], items.type);
}

function first(items: Expression, { given: [, count], scope }: BuiltInCall): Expression {
  if (!count) return build.apply("firstItem", [items], optional(itemType(items)));
  return build.apply("firstItems", [items, checkAs(count, INTEGER, "A number of items", scope)], items.type);
}

function sort(items: Expression, { given, scope }: BuiltInCall): Expression {
  return build.overItems("sortBy", items, (item) => sortKey(item, false, given[0].span, scope));
}

/** So many sets of dice, or a list of so many of anything else. */
function copies({ given: [original, times], scope, node, expected }: BuiltInCall): Expression {
  const wanted = expected && withoutNone(expected);
  const item = check(original, scope, wanted?.kind === "list" ? wanted.of : wanted);
  const count = checkAs(times as ast.Expression, INTEGER, "A number of copies", scope);
  const purpose = { what: "What is copied", span: original.span, scope };
  if (build.isBroken(item)) return item;
  if (item.type.kind === "nothing") return mismatch(item, "a value", purpose);
  if (item.type.kind === "dice" || wanted?.kind === "dice") {
    const type = item.type.kind === "dice" ? item.type : DICE;
    return applyNow("copies", [coerce(item, type, purpose), count], type, node.span, scope);
  }
  const items = applyNow("repeated", [item, count], listOf(widened(item.type)), node.span, scope);
  if (
    build.isBroken(items) ||
    item.type.kind !== "record" ||
    roleOf(item.type.name, scope.ruleset) !== "record"
  )
    return items;
  // Each is a record of its own, so that marking one card does not mark them all.
  return build.overItems("map", items, (of) => ({ kind: "changed", of, fields: [], type: item.type }));
}

export const LIST_BUILT_INS: BuiltIns = {
  copies: { takes: [2, 2], typed: copies },
  count: onList((items) => build.apply("size", [items], INTEGER)),
  sum: onList(sum),
  any: quantifier("some"),
  all: quantifier("every"),
  first: onList(first, 2),
  last: onList(
    (items, call) => (call.given[1] ? reversed(first(reversed(items), call)) : first(reversed(items), call)),
    2,
  ),
  reverse: onList(reversed),
  sort: onList(sort),
};
