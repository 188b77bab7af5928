import type { Type } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import { INTEGER, itemType, listOf, UNKNOWN, widened } from "../../tree/types.js";
import { rankOf } from "../expressions/comparisons.js";
import { checkRoll } from "../expressions/dice.js";
import { requireList } from "../expressions/lists.js";
import { needsContext } from "../expressions/names.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import { checkAs } from "../types/check-as.js";
import { agree } from "../types/coerce.js";
import { vouched } from "../types/optionals.js";
import { ladderOf } from "../types/types.js";
import { refuse, type BuiltIn, type BuiltInCall, type BuiltIns } from "./built-in.js";

const ROUNDINGS = { round_down: "roundDown", round_up: "roundUp", round: "round" } as const;

function rounding(way: keyof typeof ROUNDINGS): BuiltIn {
  const typed = (call: BuiltInCall): Expression => {
    const value = vouched(check(call.given[0], call.scope), call.given[0].span, call.scope);

    if (value.type.kind === "integer") return value;
    if (value.type.kind !== "fraction") {
      return refuse(
        value,
        "a number",
        call,
        value.type.kind === "length" ? `To round to whole inches, write ${way}(... / 1") * 1".` : undefined,
      );
    }
    return build.apply(ROUNDINGS[way], [value], INTEGER, call.site);
  };
  return { takes: [1, 1], typed };
}

/** Values that must all be of one type, read in an order that lets bare members take theirs from the others. */
function alike({ given, scope, expected, name }: BuiltInCall): [Expression[], Type] {
  const leader = given.find((node) => !needsContext(node, scope)) ?? given[0];
  const leading = check(leader, scope, expected);
  const values = given.map((node) => ({
    value: vouched(node === leader ? leading : check(node, scope, leading.type), node.span, scope),
    span: node.span,
  }));
  return values.some(({ value }) => build.isBroken(value))
    ? [[build.BROKEN], UNKNOWN]
    : agree(values, `Each value of ${name}`, scope);
}

function extreme(end: "min" | "max", values: Expression[], type: Type): Expression {
  return values.reduce((left, right) =>
    build.apply(type.kind === "fraction" ? `${end}Fraction` : end, [left, right], type),
  );
}

function isMeasurable({ kind }: Type): boolean {
  return kind === "integer" || kind === "length" || kind === "fraction";
}

function ofList(end: "min" | "max", items: Expression, type: Type, site: string): Expression {
  return build.apply(end === "min" ? "smallest" : "largest", [items], type, site);
}

function minOrMax(end: "min" | "max"): BuiltIn {
  const typed = (call: BuiltInCall): Expression => {
    if (call.given.length === 1) {
      const items = requireList(call.given[0], `The only value of ${end}`, call.scope);
      const type = widened(itemType(items));
      return type.kind === "integer" || type.kind === "length"
        ? ofList(end, items, type, call.site)
        : refuse(items, "a list of whole numbers or lengths", call);
    }
    const [values, type] = alike(call);
    if (isMeasurable(type)) return extreme(end, values, type);
    return refuse(
      values[0] as Expression,
      "numbers or lengths",
      call,
      type.kind === "member" ? "For a ladder, use best or worst." : undefined,
    );
  };
  return { takes: [1, Infinity], typed };
}

function atRank(ladder: string, rank: Expression): Expression {
  const type: Type = { kind: "member", name: ladder };
  return build.apply("rung", [{ kind: "members", of: ladder, type: listOf(type) }, rank], type);
}

function bestOrWorst(end: "min" | "max"): BuiltIn {
  const typed = (call: BuiltInCall): Expression => {
    const { ruleset } = call.scope;
    const [values, type] = alike(call);
    const [first = build.BROKEN] = values;
    const ladder = ladderOf(values.length === 1 ? itemType(first) : type, ruleset);
    if (!ladder) return refuse(first, "members of a ladder, or a list of them", call);
    const rank = (value: Expression): Expression => rankOf(value, ladder, ruleset);
    if (values.length > 1) return atRank(ladder, extreme(end, values.map(rank), INTEGER));
    return atRank(ladder, ofList(end, build.overItems("map", first, rank), INTEGER, call.site));
  };
  return { takes: [1, Infinity], typed };
}

function stepAlong(direction: "add" | "subtract"): BuiltIn {
  const typed = (call: BuiltInCall): Expression => {
    const {
      given: [from, steps],
      scope,
    } = call;
    const value = vouched(check(from, scope, call.expected), from.span, scope);
    const count = steps ? checkAs(steps, INTEGER, "A number of steps", scope) : build.integer(1);
    const ladder = ladderOf(value.type, scope.ruleset);
    if (!ladder)
      return refuse(
        value,
        "a member of a ladder",
        call,
        value.type.kind === "member" ? `Declare ${value.type.name} with "ladder".` : undefined,
      );
    return atRank(
      ladder,
      build.apply(direction, [rankOf(value, ladder, scope.ruleset), count], INTEGER, call.site),
    );
  };
  return { takes: [1, 2], typed };
}

function abs(call: BuiltInCall): Expression {
  const value = vouched(check(call.given[0], call.scope), call.given[0].span, call.scope);
  if (!isMeasurable(value.type)) return refuse(value, "a number or a length", call);
  return build.apply(value.type.kind === "fraction" ? "absFraction" : "abs", [value], widened(value.type));
}

function remainder({ given, scope, site }: BuiltInCall): Expression {
  return build.apply(
    "remainder",
    given.map((node) => checkAs(node, INTEGER, "Each value of remainder", scope)),
    INTEGER,
    site,
  );
}

/** `roll(x)` reads as a call, since an author may have a rule of that name. */
function rolling(as: "roll" | "pool"): BuiltIn {
  return {
    takes: [1, 1],
    typed: ({ given, node, scope }) =>
      checkRoll({ kind: "roll", as, dice: given[0], span: node.span }, scope),
  };
}

export const NUMBER_BUILT_INS: BuiltIns = {
  round_down: rounding("round_down"),
  round_up: rounding("round_up"),
  round: rounding("round"),
  min: minOrMax("min"),
  max: minOrMax("max"),
  abs: { takes: [1, 1], typed: abs },
  remainder: { takes: [2, 2], typed: remainder },
  worsen: stepAlong("add"),
  improve: stepAlong("subtract"),
  worst: bestOrWorst("max"),
  best: bestOrWorst("min"),
  roll: rolling("roll"),
  pool: rolling("pool"),
};
