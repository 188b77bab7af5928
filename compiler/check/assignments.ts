import type * as ast from "../../grammar/ast/index.js";
import { textOf, type Span } from "../../grammar/text/source.js";
import type { Block, Expression, Statement, Type } from "../../runtime/core/index.js";
import { arithmetic, expectedAfter } from "./arithmetic.js";
import { afterChange } from "./battlefield/moves.js";
import * as build from "./build.js";
import { coerce, mismatch } from "./coerce.js";
import { check, checkAs } from "./expressions.js";
import { asOptional, narrowed, pathOf } from "./optionals.js";
import { fieldsOf, hasRole, roleOf } from "./records.js";
import { warnIfKeptInSequence } from "./secrets.js";
import { read, type Scope } from "./scope.js";
import { isIncomplete, resolveType, widened } from "./types.js";

/** Something that can be assigned to. */
export interface Target {
  /** Works out once whatever the target is a part of. */
  readonly setup: Block;
  readonly current: Expression;
  readonly name: string;
  readonly store: (value: Expression) => Statement;
}

/** A trace names a value only when it is worked out here: a roll, a call or a choice has its own line. */
function shownAs(name: string, value: Expression): { shown?: string } {
  const speaksForItself =
    build.isSimple(value) || ["roll", "call", "ask", "constant", "record", "list"].includes(value.kind);
  return speaksForItself || value.type.kind === "record" ? {} : { shown: name };
}

export function checkLet({ name, type: written, value: node }: ast.StatementOf<"let">, scope: Scope): Block {
  const declared = written && resolveType(written, scope.ruleset);
  let value = declared ? checkAs(node, declared, name.text, scope) : check(node, scope);
  if (value.type.kind === "nothing")
    value = mismatch(value, "a value", { what: name.text, span: node.span, scope });
  if (!declared && isIncomplete(value.type) && scope.ruleset.isSound(value)) {
    const example = `let ${name.text}: ${value.type.kind === "list" ? "list of" : "optional"} integer = ...`;
    value = scope.ruleset.report("needs-type", name.span, { name: name.text, example });
  }
  warnIfKeptInSequence(value, node.span, scope);
  const local = scope.declare(name, declared ?? widened(value.type), "let");
  if (local.type.kind === "optional" && value.type.kind !== "optional") scope.learn([local.name]);
  return [{ kind: "let", name: local.name, type: local.type, value, ...shownAs(name.text, value) }];
}

/** Keeps a value in a local of its own, unless reading it again is as good. */
export function pinned(value: Expression, wanted: string, scope: Scope): [Block, Expression] {
  if (build.isSimple(value)) return [[], value];
  const local = { name: scope.fresh(wanted), type: value.type };
  return [[{ kind: "let", ...local, value }], read(local)];
}

export function fieldTarget(
  owner: Expression,
  field: string,
  type: Type,
  ownerSpan: Span,
  scope: Scope,
): Target {
  const [setup, of] = pinned(owner, "record", scope);
  const { ruleset } = scope;
  if (of.type.kind === "record") ruleset.changedRecords.add(of.type.name);
  const isNamed = hasRole(of.type, "unit", ruleset) || hasRole(of.type, "side", ruleset);
  const subject = isNamed ? build.field(of, "name", build.TEXT) : build.text(textOf(ownerSpan));
  return {
    setup,
    name: field,
    current: build.field(of, field, type),
    store: (value) => ({ kind: "set", of, field, type, value, subject }),
  };
}

function rootOf(value: Expression): Expression {
  if (build.isPrimitive(value, "item") || build.isPrimitive(value, "present"))
    return rootOf(value.operands[0] as Expression);
  return value.kind === "field" ? rootOf(value.of) : value;
}

export function targetOf(node: ast.Expression, scope: Scope): Target | undefined {
  const { ruleset } = scope;
  const refuse = (why: string): undefined =>
    void ruleset.report("not-assignable", node.span, { text: textOf(node.span), why });
  if (node.kind === "index") return itemTarget(node, scope);
  const local = node.kind === "name" ? scope.find(node.text) : undefined;
  if (local) {
    if (local.origin === "loop") return refuse("the loop gives it each of its values");
    const { name, declared } = local;
    ruleset.observer?.value(node, read(local), scope, undefined);
    return {
      setup: [],
      name: declared.text,
      current: read(local),
      store: (value) => ({ kind: "assign", name, value, ...shownAs(declared.text, value) }),
    };
  }
  const current = asOptional(check(node, scope));
  if (build.isBroken(current)) return undefined;
  if (rootOf(current).kind === "constant") return refuse("it is a constant");
  if (current.kind !== "field") return refuse("only a field, or a name made with let, can be");
  const role = current.of.type.kind === "record" ? roleOf(current.of.type.name, ruleset) : "record";
  if (current.name === "name" && (role === "unit" || role === "side"))
    return refuse("saves and traces know it by its name");
  const field =
    role === "game" ? fieldsOf("Game", ruleset).find(({ name }) => name === current.name) : undefined;
  const setsUp = scope.owner.role === "example" || ruleset.symbols.isForExamples(scope.owner.name);
  if (field?.option && !setsUp) return refuse("an option is picked before the game");
  if (field && !field.slot && !(setsUp && field.name === "battlefield")) return refuse("the game keeps it");
  scope.requireEffects(`change ${textOf(node.span)}`, node.span);
  return fieldTarget(
    current.of,
    current.name,
    current.type,
    node.kind === "field" ? node.of.span : node.span,
    scope,
  );
}

/** Lists never change, so assigning to an item stores a new list. */
function itemTarget(node: ast.ExpressionOf<"index">, scope: Scope): Target | undefined {
  const whole = targetOf(node.of, scope);
  const [setup, position] = pinned(
    checkAs(node.index, build.INTEGER, "A position in a list", scope),
    "position",
    scope,
  );
  if (!whole) return undefined;
  const { current: items } = whole;
  if (items.type.kind !== "list")
    return void mismatch(items, "a list", {
      what: "Something with numbered items",
      span: node.of.span,
      scope,
    });
  const site = scope.site(node.span);
  return {
    setup: [...whole.setup, ...setup],
    name: `An item of ${whole.name}`,
    current: build.apply("item", [items, position], items.type.of, site),
    store: (value) => whole.store(build.apply("withItem", [items, position, value], items.type, site)),
  };
}

export function checkAssignment(
  { operator, target: node, value: written, span }: ast.StatementOf<"assign">,
  scope: Scope,
): Block {
  const target = targetOf(node, scope);
  if (!target) return [{ kind: "evaluate", value: check(written, scope, build.UNKNOWN) }];
  const { current, name } = target;
  let value = check(written, scope, operator === "=" ? current.type : expectedAfter(current, written));
  if (operator !== "=") {
    const left = { value: narrowed(current, node.span, scope), span: node.span };
    value = arithmetic(operator === "+=" ? "+" : "-", left, { value, span: written.span }, span, scope);
  }
  const path = pathOf(current);
  const stored = coerce(value, current.type, { what: name, span: written.span, scope });
  if (path) scope.forget(path);
  if (path && value.type.kind !== "optional") scope.learn([path]);
  const change = target.store(stored);
  warnIfKeptInSequence(change, span, scope);
  return [...target.setup, change, ...afterChange(change, scope)];
}
