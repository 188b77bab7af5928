import type * as ast from "../../../grammar/ast/index.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Expression, Lambda } from "../../tree/expressions.js";
import { INTEGER, itemType, listOf, UNKNOWN, withoutNone } from "../../tree/types.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import { replacedIn } from "../state/paths.js";
import type { Scope } from "../state/scope.js";
import { checkCondition } from "../types/check-as.js";
import { agree, coerce, mismatch } from "../types/coerce.js";
import { presentWhen, vouched } from "../types/optionals.js";
import { ladderOf } from "../types/types.js";
import { checkSides, rankOf } from "./comparisons.js";

function expectedItem(expected: Type | undefined): Type | undefined {
  const list = expected && withoutNone(expected);
  return list?.kind === "list" ? list.of : list?.kind === "unknown" ? list : undefined;
}

export function requireList(node: ast.Expression, what: string, scope: Scope, expected?: Type): Expression {
  const value = vouched(check(node, scope, expected), node.span, scope);
  if (value.type.kind === "list") return value;
  if (withoutNone(value.type).kind === "list")
    return scope.ruleset.report("may-be-none", node.span, { text: textOf(node.span) });
  return mismatch(value, "a list", { what, span: node.span, scope });
}

export function checkList(
  node: ast.ExpressionOf<"list">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const [only] = node.items;
  // Brackets around a query only set it apart.
  if (only?.kind === "query" && node.items.length === 1) return check(only, scope, expected);
  let guide = expectedItem(expected);
  const items = node.items.map((item) => {
    const value = check(item, scope, guide);
    guide ??= value.type;
    return { value, span: item.span };
  });
  if (items.some(({ value }) => build.isBroken(value))) return build.BROKEN;
  const [agreed, type] = agree(items, "Each item", scope);
  return agreed.includes(build.BROKEN) ? build.BROKEN : build.list(agreed, type);
}

/** `1..6`, or a stretch of a ladder. */
export function checkRange(
  node: ast.ExpressionOf<"binary">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const { ruleset } = scope;
  const guide = expectedItem(expected);
  const ends =
    guide?.kind === "member"
      ? [node.left, node.right].map((end) => ({ value: check(end, scope, guide), span: end.span }))
      : checkSides(node, scope);
  const type = ends[0]?.value.type ?? UNKNOWN;
  const ladder = ladderOf(type, ruleset);
  const values = ends.map(({ value, span }) =>
    coerce(value, ladder ? type : INTEGER, { what: "The end of a range", span, scope }),
  );
  if (values.some(build.isBroken)) return build.BROKEN;
  if (!ladder) return build.apply("numbers", values, listOf(INTEGER), scope.site(node.span));
  const members: Expression = { kind: "members", of: ladder, type: listOf(type) };
  return build.apply(
    "rungs",
    [members, ...values.map((value) => rankOf(value, ladder, ruleset))],
    members.type,
  );
}

/** Checks something about each item in turn, with the selection's variable in reach. */
function forEachItem(
  variable: ast.Word,
  items: Expression,
  scope: Scope,
  body: (inner: Scope, name: string) => Expression,
): Required<Lambda> {
  const inner = scope.child();
  const declared = inner.declare(variable, itemType(items), "loop", items).variable;
  return { variable: declared, body: body(inner, declared.name) };
}

export function sortKey(given: Expression, descending: boolean, span: Span, scope: Scope): Expression {
  const key = vouched(given, span, scope);
  const ladder = ladderOf(key.type, scope.ruleset);
  const sortable = ladder || key.type.kind === "integer" || key.type.kind === "length";
  if (!sortable)
    return mismatch(key, "a whole number, a length or a ladder", {
      what: "What a list is sorted by",
      span,
      scope,
    });
  const number = ladder ? rankOf(key, ladder, scope.ruleset) : key;
  return descending ? build.apply("negate", [number], INTEGER) : number;
}

export interface Selected {
  readonly items: Expression;
  /** What `where` has shown not to be none, for an item that goes by the given name. */
  readonly present: (name: string) => string[];
}

export function checkSelection(
  { variable, from, where, sortedBy, descending }: ast.Selection,
  scope: Scope,
): Selected {
  let items = requireList(from, 'What follows "in"', scope);
  if (items.kind === "list" && items.items.length === 0)
    items = scope.ruleset.report("needs-type", from.span, {
      name: "this empty list",
      example: "let items: list of integer = []",
    });
  let present: Selected["present"] = () => [];
  if (where) {
    const test = forEachItem(variable, items, scope, (inner) => checkCondition(where, inner));
    const own = presentWhen(test.body, true).filter(
      (path) => replacedIn(path, test.variable.name, "") !== path,
    );
    present = (name) => own.map((path) => replacedIn(path, test.variable.name, name));
    items = build.query("filter", items, test);
  }
  if (sortedBy) {
    const key = (inner: Scope, name: string): Expression => {
      const knowing = inner.child(present(name));
      return sortKey(check(sortedBy, knowing), descending, sortedBy.span, knowing);
    };
    items = build.query("sortBy", items, forEachItem(variable, items, scope, key));
  }
  return { items, present };
}

export function checkQuery(
  { selection, yields }: ast.ExpressionOf<"query">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const { items, present } = checkSelection(selection, scope);
  if (!yields) return items;
  const each = forEachItem(selection.variable, items, scope, (inner, name) =>
    check(yields, inner.child(present(name)), expectedItem(expected)),
  );
  if (each.body.type.kind === "nothing")
    return mismatch(each.body, "a value", { what: "Each item", span: yields.span, scope });
  return build.isBroken(each.body) ? build.BROKEN : build.query("map", items, each);
}
