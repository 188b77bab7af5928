import type * as ast from "../../grammar/ast/index.js";
import type { Block, Expression, Site } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { shapeOf } from "./comparisons.js";
import { ask, checkPlayer } from "./decisions.js";
import { checkAs, checkCondition } from "./expressions.js";
import { checkSelection } from "./lists.js";
import { presentWhen } from "./optionals.js";
import { read, type Scope } from "./scope.js";
import { checkBlock } from "./statements.js";

/** A loop over a list as a `while`, where `pick` takes the next item from those that are left. */
export function whileAnyLeft(
  variable: string,
  items: Expression,
  pick: (left: Expression) => Expression,
  body: Block,
  site: Site,
  scope: Scope,
): Block {
  const left = { name: scope.fresh(`${variable}_left`), type: items.type };
  const item = { name: variable, type: build.itemType(items) };
  const rest = build.apply(
    "without",
    [read(left), build.list([read(item)], item.type), shapeOf(item.type, scope.ruleset)],
    items.type,
    "",
  );
  const condition = build.apply(
    "above",
    [build.apply("size", [read(left)], build.INTEGER, ""), build.integer(0)],
    build.BOOLEAN,
    "",
  );
  const next: Block = [
    { kind: "let", ...item, value: pick(read(left)) },
    { kind: "assign", name: left.name, value: rest },
  ];
  return [
    { kind: "let", ...left, value: items },
    { kind: "while", condition, body: [...next, ...body], site },
  ];
}

function checkFor({ selection, chosenBy, body: written, span }: ast.StatementOf<"for">, scope: Scope): Block {
  const { items, present } = checkSelection(selection, scope);
  const inner = scope.child([], true);
  const { name: variable } = inner.declare(selection.variable, build.itemType(items), "loop");
  inner.learn(present(variable));
  const body = checkBlock(written, inner);
  const site = scope.site(span);
  if (chosenBy) {
    const player = checkPlayer(chosenBy, scope);
    return whileAnyLeft(
      variable,
      items,
      (left) => ask(player, build.plainMessage("Which is next?"), left, span, scope),
      body,
      site,
      scope,
    );
  }
  if (!build.isPrimitive(items, "numbers")) return [{ kind: "for", variable, from: items, body, site }];
  const [from, to] = items.operands as [Expression, Expression];
  return [{ kind: "count", variable, from, to, body, site }];
}

export function checkLoop(node: ast.StatementOf<"for" | "while" | "repeat">, scope: Scope): Block {
  if (node.kind === "for") return checkFor(node, scope);
  const site = scope.site(node.span);
  if (node.kind === "while") {
    const condition = checkCondition(node.condition, scope);
    return [
      {
        kind: "while",
        condition,
        body: checkBlock(node.body, scope.child(presentWhen(condition, true), true)),
        site,
      },
    ];
  }
  const to = checkAs(node.count, build.INTEGER, "A number of repeats", scope);
  return [
    {
      kind: "count",
      variable: scope.fresh("round"),
      from: build.integer(1),
      to,
      body: checkBlock(node.body, scope.child([], true)),
      site,
    },
  ];
}
