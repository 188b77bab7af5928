import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import { describeType } from "../../../runtime/core/index.js";
import type { Block } from "../../tree/statements.js";
import { widened } from "../../tree/types.js";
import { runsOn } from "../../tree/walk.js";
import { casesOf } from "../expressions/match.js";
import { checkMessage } from "../expressions/messages.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkAs, checkCondition } from "../types/check-as.js";
import { presentWhen } from "../types/optionals.js";
import { aType } from "../types/types.js";
import { checkBlock } from "./blocks.js";

export function checkIf(node: ast.StatementOf<"if">, scope: Scope): Block {
  const condition = checkCondition(node.condition, scope);
  const then = checkBlock(node.then, scope.child(presentWhen(condition, true)));
  const otherwise = checkBlock(node.otherwise ?? [], scope.child(presentWhen(condition, false)));
  if (!runsOn(then)) scope.learn(presentWhen(condition, false));
  if (!runsOn(otherwise)) scope.learn(presentWhen(condition, true));
  return [{ kind: "if", condition, then, otherwise }];
}

export function checkRequire(node: ast.StatementOf<"require">, scope: Scope): Block {
  const condition = checkCondition(node.condition, scope);
  const plain = `This is only allowed if ${textOf(node.condition.span).replace(/\s+/g, " ")}.`;
  const message = node.message
    ? checkMessage(node.message, scope.child(presentWhen(condition, false)))
    : build.plainMessage(plain);
  const site = scope.site(node.span);

  const goesOn = scope.owner.role === "force";
  if (!goesOn) scope.learn(presentWhen(condition, true));
  return [{ kind: "require", condition, message, goesOn, site }];
}

export function checkMatchStatement(node: ast.StatementOf<"match">, scope: Scope): Block {
  const [subject, arms] = casesOf(node, scope);
  const cases = arms.map(({ keys, body, scope: inner }) => ({ keys, body: checkBlock(body, inner) }));
  return [{ kind: "match", subject, cases, site: scope.site(node.span) }];
}

export function checkReturn({ value: node, span }: ast.StatementOf<"return">, scope: Scope): Block {
  const { owner, ruleset } = scope;
  if (owner.role === "sequence" || owner.role === "example" || owner.role === "force") {
    ruleset.report("misplaced", span, {
      what: '"return"',
      where: "in a definition, a procedure or an action",
    });
    return [];
  }
  if (!node) {
    if (owner.returns && owner.returns.kind !== "nothing")
      ruleset.report("missing-return", span, { name: owner.name, type: aType(owner.returns) });
    return [{ kind: "return" }];
  }
  if (owner.returns && owner.returns.kind !== "nothing")
    return [{ kind: "return", value: checkAs(node, owner.returns, `The result of ${owner.name}`, scope) }];
  const value = check(node, scope);
  if (value.type.kind === "nothing") return [{ kind: "evaluate", value }, { kind: "return" }];
  if (!owner.returns) owner.returns = widened(value.type);
  else if (!build.isBroken(value))
    ruleset.report("unexpected-return", span, { name: owner.name, type: describeType(widened(value.type)) });
  return [{ kind: "return", value }];
}
