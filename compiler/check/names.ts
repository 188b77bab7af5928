import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import type { Expression, Type } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { callRule } from "./calls.js";
import { mismatch } from "./coerce.js";
import { check } from "./expressions.js";
import { checkedConstant } from "./fixed.js";
import { narrowed, vouched } from "./optionals.js";
import { fieldsOf, recordNames } from "./records.js";
import type { Ruleset } from "./ruleset.js";
import { read, type Scope } from "./scope.js";
import { unify, withoutNone } from "./types.js";

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

function member(name: string, kind: string): Expression {
  return build.literal(name, { kind: "member", name: kind });
}

function builtInValue(name: string, ruleset: Ruleset): Expression | undefined {
  if (name === "none") return build.NONE;
  if (TRUTHS.has(name)) return build.truth(TRUTHS.get(name) === true);
  if (!recordNames(ruleset).includes("Side") || ruleset.symbols.records.get("Side")?.kind === "record")
    return undefined;
  if (name === "sides") return build.field(build.GAME, "sides", build.listOf(build.SIDE));
  return name === "game" ? build.GAME : undefined;
}

/** Whether a name's meaning depends on the type expected of it, so that the other side should be read first. */
export function needsContext(node: ast.Expression, scope: Scope): boolean {
  if (node.kind !== "name" || scope.find(node.text)) return false;
  return scope.ruleset.symbols.kindsOfMember.has(node.text);
}

/** The expected type settles a name with several meanings: `light` may be a Cover in one place and a Weight in another. */
export function checkName(node: ast.Word, scope: Scope, expected: Type | undefined): Expression {
  const { ruleset } = scope;
  const { symbols } = ruleset;
  const name = node.text;
  const wanted = expected && withoutNone(expected);
  const kinds = symbols.kindsOfMember.get(name) ?? [];
  const expectedKind = wanted?.kind === "member" && kinds.includes(wanted.name) ? wanted.name : undefined;
  const local = scope.find(name);
  if (local && (!wanted || !expectedKind || unify(local.type, wanted))) {
    local.used = true;
    return local.type.kind === "unknown" ? build.BROKEN : narrowed(read(local), node.span, scope);
  }
  if (name === "none" && expected?.kind === "optional") return build.NONE;
  if (expectedKind) return member(name, expectedKind);
  if (TRUTHS.has(name) && wanted?.kind === "boolean") return build.truth(TRUTHS.get(name) === true);
  const option = symbols.options.has(name)
    ? fieldsOf("Game", ruleset).find((field) => field.name === name)
    : undefined;
  if (option)
    return option.type.kind === "unknown" ? build.BROKEN : build.field(build.GAME, name, option.type);
  const declaration = symbols.constants.get(name);
  if (declaration) {
    ruleset.used.add(declaration);
    const constant = checkedConstant(node, ruleset);
    return constant ? { kind: "constant", name, type: constant.type } : build.BROKEN;
  }
  if (kinds.length > 1)
    return expected?.kind === "unknown"
      ? build.BROKEN
      : ruleset.report("ambiguous-member", node.span, { name, kinds });
  if (kinds[0] !== undefined) return member(name, kinds[0]);
  if (ruleset.kinds.has(name))
    return { kind: "members", of: name, type: build.listOf({ kind: "member", name }) };
  const rule = symbols.rules.get(name);
  if (rule?.parameters.length === 0 && (rule.kind === "define" || rule.kind === "modifiers"))
    return callRule(node, [], node.span, scope);
  const builtIn = builtInValue(name, ruleset);
  if (builtIn) return builtIn;
  if (name === "empty" && wanted?.kind === "list") {
    ruleset.supply(name, "vide");
    return build.list([], wanted.of);
  }
  if (rule || recordNames(ruleset).includes(name)) {
    return ruleset.report("not-a-value", node.span, {
      name,
      role: rule?.kind === "modifiers" ? "modifier list" : (rule?.kind ?? "record"),
    });
  }
  if (expected?.kind === "unknown") return build.BROKEN;
  const values = [
    ...scope.visible().map(({ declared }) => declared.text),
    ...symbols.constants.keys(),
    ...symbols.options.keys(),
  ];
  const members = wanted?.kind === "member" ? ruleset.kinds.get(wanted.name)?.members : undefined;
  if (wanted?.kind === "member" && members && !symbols.broken.has(name))
    return ruleset.unknownPart(wanted.name, "member", node, members, values);
  return ruleset.unknown("value", node, [
    ...values,
    ...symbols.kindsOfMember.keys(),
    "true",
    "false",
    "none",
  ]);
}

export function checkField(node: ast.ExpressionOf<"field">, scope: Scope): Expression {
  const { ruleset } = scope;
  const name = node.field.text;
  const kind =
    node.of.kind === "name" && !scope.find(node.of.text) ? ruleset.kinds.get(node.of.text) : undefined;
  if (kind)
    return kind.members.includes(name)
      ? member(name, kind.name)
      : ruleset.unknownPart(kind.name, "member", node.field, kind.members);
  const of = vouched(check(node.of, scope), node.of.span, scope);
  const { type } = of;
  if (type.kind === "optional")
    return ruleset.report("may-be-none", node.of.span, { text: textOf(node.of.span) });
  if (type.kind === "base" && (name === "width" || name === "depth"))
    return build.apply(`${name}Of`, [of], build.LENGTH, "");
  const fields = type.kind === "record" ? fieldsOf(type.name, ruleset) : [];
  const found = fields.find((field) => field.name === name);
  if (found)
    return found.type.kind === "unknown"
      ? build.BROKEN
      : narrowed(build.field(of, name, found.type), node.span, scope);
  // A definition or table of one value reads as a field of it: unit.suppressed is suppressed(unit).
  const rule = ruleset.symbols.rules.get(name);
  const derives =
    rule &&
    rule.kind !== "procedure" &&
    rule.kind !== "action" &&
    rule.parameters.filter((slot) => !slot.default).length === 1;
  if (derives) return callRule(node.field, [{ value: node.of, checked: of }], node.span, scope);
  if (type.kind !== "record")
    return mismatch(of, "a record", { what: `The owner of .${name}`, span: node.of.span, scope });
  if (ruleset.symbols.broken.has(name)) return build.BROKEN;
  return ruleset.unknownPart(
    type.name,
    "field",
    node.field,
    fields.map((field) => field.name),
    [...ruleset.symbols.rules.keys()],
  );
}
