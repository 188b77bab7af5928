import * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import type { Block, Expression, Message, Type } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { mismatch } from "./coerce.js";
import { orRealTable } from "./battlefield/operands.js";
import { check, checkAs, checkCondition } from "./expressions.js";
import { requireList } from "./lists.js";
import { checkMessage, labelOf, nameField } from "./messages.js";
import { presentWhen } from "./optionals.js";
import { hasRole } from "./records.js";
import { read, type Scope } from "./scope.js";
import { checkBlock } from "./statements.js";
import { aType, resolveType, withoutNone } from "./types.js";

/** The side that a side or a unit stands for. */
export function sideOf(value: Expression, { ruleset }: Scope): Expression | undefined {
  if (hasRole(value.type, "unit", ruleset)) return build.field(value, "side", build.SIDE);
  return hasRole(value.type, "side", ruleset) ? value : undefined;
}

export function checkPlayer(node: ast.Expression, scope: Scope): Expression {
  scope.requireEffects("ask a player", node.span);
  const value = check(node, scope);
  const side = sideOf(value, scope);
  if (side) return build.field(side, "name", build.TEXT);
  if (value.type.kind === "text" || value.type.kind === "member") return value;
  return mismatch(value, "a side, a unit or a player's name", {
    what: "Whoever is asked",
    span: node.span,
    scope,
  });
}

export function requireChoosable(type: Type, span: Span, scope: Scope): void {
  const { kind } = withoutNone(type);
  if (kind !== "list" && (kind !== "record" || nameField(type, scope))) return;
  scope.ruleset.report("not-choosable", span, {
    what: `${aType(type)}, which has no name to show`,
    hint: "Give the record a name field, or declare it as a unit.",
  });
}

export function ask(
  player: Expression,
  prompt: Message,
  options: Expression,
  span: Span,
  scope: Scope,
): Expression {
  const type = build.itemType(options);
  requireChoosable(type, span, scope);
  const label = build.lambda(scope, "option", type, (option) => labelOf(option, span, scope));
  return { kind: "ask", player, prompt, options, label, site: scope.site(span), type };
}

/** What follows `such as`: a player may give any value of the type, and bots pick from these. */
export function asSuggestions(values: Expression, type: Type, span: Span, { ruleset }: Scope): Expression {
  if (type.kind === "position") return orRealTable(values, ruleset);
  if (["integer", "length", "unknown"].includes(type.kind)) return values;
  return ruleset.report("misplaced", span, {
    what: '"such as"',
    where: "after a position, a length or a whole number",
  });
}

export function checkAsk(
  node: ast.ExpressionOf<"ask">,
  scope: Scope,
  expected: Type | undefined,
): Expression {
  const player = checkPlayer(node.player, scope);
  const open = node.open && resolveType(node.open, scope.ruleset);
  const what = "What a player chooses from";
  let options = build.list([build.truth(true), build.truth(false)], build.BOOLEAN);
  if (node.options && open)
    options = asSuggestions(checkAs(node.options, build.listOf(open), what, scope), open, node.span, scope);
  else if (node.options)
    options = requireList(node.options, what, scope, expected && build.listOf(withoutNone(expected)));
  // An empty list says nothing of its items, and a list of 1..3 does not bind what else may be given.
  if (open && !build.isBroken(options)) options = { ...options, type: build.listOf(open) };
  if (node.orNone) {
    const type = build.optional(build.itemType(options));
    options = build.apply(
      "joined",
      [options, build.list([build.literal(null, type)], type)],
      build.listOf(type),
      scope.site(node.span),
    );
  }
  const prompt = node.prompt ? checkMessage(node.prompt, scope) : build.plainMessage("");
  return { ...ask(player, prompt, options, node.span, scope), ...(open && { open }) };
}

function menuPrompt({ about, prompt }: ast.StatementOf<"menu">, scope: Scope): Message {
  const values = about ? [{ name: "about", value: labelOf(check(about, scope), about.span, scope) }] : [];
  if (!prompt) return { text: about ? "{about}:" : "", values };
  const message = checkMessage(prompt, scope);
  return {
    text: message.text,
    values: [...values.filter(() => !message.values.some(({ name }) => name === "about")), ...message.values],
  };
}

/** Lowers a menu to a choice among the names of the options that are open, and a branch on the answer. */
export function checkMenu(node: ast.StatementOf<"menu">, scope: Scope): Block {
  const { ruleset } = scope;
  const player = checkPlayer(node.player, scope);
  const prompt = menuPrompt(node, scope);
  const written = node.options.filter((option): option is ast.MenuOption => !ast.isBroken(option));
  const options = ruleset.symbols
    .distinct(written, ({ name }) => name, "The option")
    .map(({ name, condition, body }) => {
      ruleset.displayed.add(name.text);
      const open = condition && checkCondition(condition, scope);
      return {
        name: build.text(name.text),
        open,
        body: checkBlock(body, scope.child(open ? presentWhen(open, true) : [])),
      };
    });
  const [all, none] = [
    build.list(
      options.map(({ name }) => name),
      build.TEXT,
    ),
    build.list([], build.TEXT),
  ];
  const offered = options.map(({ name, open }) =>
    open ? build.choose(open, build.list([name], build.TEXT), none) : build.list([name], build.TEXT),
  );
  const names = options.some(({ open }) => open)
    ? build.apply("flattened", [build.list(offered, all.type)], all.type, scope.site(node.span))
    : all;
  const choice = { name: scope.fresh("choice"), type: build.TEXT };
  const chain = options.slice(0, -1).reduceRight<Block>(
    (otherwise, { name, body }) => [
      {
        kind: "if",
        condition: build.apply("same", [read(choice), name], build.BOOLEAN, ""),
        then: body,
        otherwise,
      },
    ],
    options.at(-1)?.body ?? [],
  );
  return [{ kind: "let", ...choice, value: ask(player, prompt, names, node.span, scope) }, ...chain];
}
