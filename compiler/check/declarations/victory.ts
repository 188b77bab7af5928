import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import type { Victory, VictoryLine } from "../../tree/declarations.js";
import type { Expression } from "../../tree/expressions.js";
import { INTEGER, SIDE } from "../../tree/types.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkAs, checkCondition } from "../types/check-as.js";

export function checkVictory(ruleset: Ruleset): Victory {
  const blocks = ruleset.symbols.all("victory");
  citationsOf(
    blocks.flatMap(({ lines, citations }) => [...lines, ...citations]),
    ruleset,
  );
  const lineOf = (
    node: ast.Node,
    side: ast.Word | undefined,
    body: (scope: Scope) => Expression,
  ): VictoryLine => {
    const scope = Scope.of(ruleset, "victory", "define");
    const variables = side ? [scope.declare(side, SIDE, "parameter").variable] : [];
    return { variables, body: body(scope), site: scope.site(node.span) };
  };
  const lines = blocks.flatMap((block) => block.lines);
  const conditions = lines
    .filter((line) => line.kind === "condition")
    .map((line) => {
      const { outcome, atEnd, side, condition, reason } = line;
      const test = lineOf(line, side, (scope) => checkCondition(condition, scope));
      if (reason) ruleset.displayed.add(reason.text);
      return { outcome, atEnd, test, reason: reason?.text ?? textOf(condition.span).replace(/\s+/g, " ") };
    });
  const limits = lines.filter((line) => line.kind === "limit");
  const [limit] = ruleset.symbols.distinct(limits, ({ span }) => ({ text: "limit", span }), "The turn");
  const lastTurn =
    limit && lineOf(limit, undefined, (scope) => checkAs(limit.turns, INTEGER, "A number of turns", scope));
  return { conditions, lastTurn };
}
