import type { Expression } from "../../../runtime/core/index.js";
import * as build from "../build.js";
import type { BuiltIn, BuiltInCall, BuiltIns } from "../built-ins.js";
import { mismatch } from "../coerce.js";
import { checkAs } from "../expressions.js";
import { requireList, sortKey } from "../lists.js";
import { widened } from "../types.js";

function onList(lower: (items: Expression, call: BuiltInCall) => Expression, most = 1): BuiltIn {
  return {
    takes: [1, most],
    lower: (call) => {
      const items = requireList(call.given[0], `What ${call.name} is given`, call.scope);
      return build.isBroken(items) ? items : lower(items, call);
    },
  };
}

function refuse(items: Expression, wanted: string, { name, given, scope }: BuiltInCall): Expression {
  return mismatch(items, wanted, { what: `What ${name} is given`, span: given[0].span, scope });
}

function sum(items: Expression, call: BuiltInCall): Expression {
  const type = widened(build.itemType(items));
  switch (type.kind) {
    case "unknown":
      return items.kind === "list" ? build.integer(0) : build.BROKEN;
    case "integer":
    case "length":
      return build.apply("sum", [items], type, call.site);
    case "fraction":
      return build.apply("sumFractions", [items], type, call.site);
    case "dice":
      return build.apply("sumDice", [items], type, call.site);
    case "list":
      return build.apply("flattened", [items], type, call.site);
    default:
      return refuse(items, "a list of numbers, lengths, dice or lists", call);
  }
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
    if (build.itemType(items).kind === "boolean")
      return build.query(
        operation,
        items,
        build.lambda(call.scope, "item", build.BOOLEAN, (item) => item),
      );
    if (operation === "every") return refuse(items, 'a list of true or false, or a "where"', call);
    return build.apply(
      "above",
      [build.apply("size", [items], build.INTEGER, ""), build.integer(0)],
      build.BOOLEAN,
      "",
    );
  });
}

function reversed(items: Expression): Expression {
  return build.apply("reversed", [items], items.type, "");
}

function first(items: Expression, { given: [, count], scope }: BuiltInCall): Expression {
  if (!count) return build.apply("firstItem", [items], build.optional(build.itemType(items)), "");
  return build.apply(
    "firstItems",
    [items, checkAs(count, build.INTEGER, "A number of items", scope)],
    items.type,
    "",
  );
}

function sort(items: Expression, { given, scope }: BuiltInCall): Expression {
  return build.query(
    "sortBy",
    items,
    build.lambda(scope, "item", build.itemType(items), (item) => sortKey(item, false, given[0].span, scope)),
  );
}

export const LIST_BUILT_INS: BuiltIns = {
  count: onList((items) => build.apply("size", [items], build.INTEGER, "")),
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
