import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import type { Block, RuleOf, Type, Victory } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { citationsOf } from "./citations.js";
import { checkAs, checkCondition } from "./expressions.js";
import type { Ruleset } from "./ruleset.js";
import { Scope } from "./scope.js";

/** Each line becomes a helper, which the game loop consults. */
export function checkVictory(ruleset: Ruleset): { victory: Victory; helpers: RuleOf<"routine">[] } {
  const blocks = ruleset.symbols.all("victory");
  citationsOf(
    blocks.flatMap(({ lines, citations }) => [...lines, ...citations]),
    ruleset,
  );
  const helpers: RuleOf<"routine">[] = [];
  const helper = (
    node: ast.Node,
    side: ast.Word | undefined,
    returns: Type,
    body: (scope: Scope) => Block,
  ): string => {
    const scope = Scope.of(ruleset, "victory", "define");
    const parameters = side
      ? [{ name: scope.declare(side, build.SIDE, "parameter").name, type: build.SIDE }]
      : [];
    const name = `victory.${helpers.length + 1}`;
    helpers.push({
      kind: "routine",
      heading: { name, role: "helper", parameters, returns, site: scope.site(node.span), citations: [] },
      body: body(scope),
    });
    return name;
  };
  const lines = blocks.flatMap((block) => block.lines);
  const conditions = lines
    .filter((line) => line.kind === "condition")
    .map((line) => {
      const { outcome, atEnd, side, condition, reason } = line;
      const test = helper(line, side, build.BOOLEAN, (scope) => [
        { kind: "return", value: checkCondition(condition, scope) },
      ]);
      if (reason) ruleset.displayed.add(reason.text);
      return { outcome, atEnd, test, reason: reason?.text ?? textOf(condition.span).replace(/\s+/g, " ") };
    });
  const limits = lines.filter((line) => line.kind === "limit");
  const [limit] = ruleset.symbols.distinct(limits, ({ span }) => ({ text: "limit", span }), "The turn");
  const lastTurn =
    limit &&
    helper(limit, undefined, build.INTEGER, (scope) => [
      { kind: "return", value: checkAs(limit.turns, build.INTEGER, "A number of turns", scope) },
    ]);
  return { victory: { conditions, ...(lastTurn !== undefined && { lastTurn }) }, helpers };
}
