import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import type { Block, Example, Expression, Statement } from "../../runtime/core/index.js";
import * as build from "./build.js";
import { checkSides, compare } from "./comparisons.js";
import { check, checkAs, checkCondition } from "./expressions.js";
import { labelOf } from "./messages.js";
import { presentWhen } from "./optionals.js";
import { checkBody } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { read, Scope } from "./scope.js";

const COMPARISONS = new Set(["is", "<", "<=", ">", ">=", "is worse than", "is better than"]);

export function checkExamples(ruleset: Ruleset): Example[] {
  // Those of a ruleset that this one builds on are run against that ruleset as it stands.
  const own = ruleset.symbols.all("example").filter(({ span }) => ruleset.symbols.layers.isOwn(span));
  return own.map(({ title, body, span }, index) => {
    const name = `example.${index + 1}`;
    const scope = Scope.of(ruleset, "example", "example", build.NOTHING);
    const heading = {
      name,
      role: "example",
      parameters: [],
      returns: build.NOTHING,
      site: scope.site(span),
      citations: [],
    } as const;
    return { title: title.text, routine: { kind: "routine", heading, body: checkBody(body, title, scope) } };
  });
}

/** Each side of a comparison is kept in a local, so that a failure can say what they were. */
export function checkExpect({ condition: node, span }: ast.StatementOf<"expect">, scope: Scope): Block {
  scope.requireRole("example", '"expect"', span);
  const negated = node.kind === "unary" && node.operator === "not";
  const test = negated ? node.operand : node;
  const setup: Statement[] = [];
  let shown = [build.NONE, build.NONE];
  let condition: Expression;
  if (test.kind === "binary" && COMPARISONS.has(test.operator)) {
    const sides = checkSides(test, scope).map((side) => {
      if (build.isSimple(side.value) || side.value.type.kind === "nothing") return side;
      const local = { name: scope.fresh("side"), type: side.value.type };
      setup.push({ kind: "let", ...local, value: side.value });
      return { ...side, value: read(local) };
    }) as ReturnType<typeof checkSides>;
    const compared = compare(test.operator as "is", ...sides, test.span, scope);
    condition = negated ? build.not(compared) : compared;
    shown = sides.map(({ value }) => build.apply("showLabel", [labelOf(value, span, scope)], build.TEXT, ""));
  } else condition = checkCondition(node, scope);
  scope.learn(presentWhen(condition, true));
  const expectation = build.text(textOf(node.span).replace(/\s+/g, " "));
  // Not through `apply`, which would run it now to see whether it fails.
  const operands = [expectation, ...shown];
  const fail = operands.includes(build.BROKEN)
    ? build.BROKEN
    : ({ kind: "primitive", name: "unmet", operands, type: build.BOOLEAN, site: scope.site(span) } as const);
  return [
    ...setup,
    { kind: "if", condition: build.not(condition), then: [{ kind: "evaluate", value: fail }], otherwise: [] },
  ];
}

/** An answer that is a bare word, such as an option of a menu, stands for itself. */
function answerOf(node: ast.Expression, scope: Scope): Expression {
  const isWord =
    node.kind === "name" && !scope.find(node.text) && !scope.ruleset.symbols.constants.has(node.text);
  return isWord ? build.text(node.text) : labelOf(check(node, scope), node.span, scope);
}

export function checkScript(
  { kind, values, span }: ast.StatementOf<"dice" | "answers">,
  scope: Scope,
): Block {
  scope.requireRole("example", `A "${kind}" line`, span);
  const items = values.map((node) =>
    kind === "dice"
      ? checkAs(node, { kind: "integer", min: 0 }, "A die's face", scope)
      : answerOf(node, scope),
  );
  return [{ kind: "script", of: kind, values: build.list(items, build.UNKNOWN) }];
}
