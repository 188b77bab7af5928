import type * as ast from "../../grammar/ast/index.js";
import { textOf } from "../../grammar/text/source.js";
import { describeType, type Block, type Statement } from "../../runtime/core/index.js";
import { checkAssignment, checkLet } from "./assignments.js";
import * as build from "./build.js";
import { citationsOf } from "./citations.js";
import { checkMove, MOVE_STATEMENTS } from "./battlefield/moves.js";
import { checkMenu } from "./decisions.js";
import { checkExpect, checkScript } from "./examples.js";
import { check, checkAs, checkCondition } from "./expressions.js";
import { noteBreach } from "./forces.js";
import { checkLoop } from "./loops.js";
import { checkMatchStatement } from "./match.js";
import { checkMessage } from "./messages.js";
import { presentWhen } from "./optionals.js";
import type { Scope } from "./scope.js";
import { checkPhase, checkTakes, checkTurns } from "./sequence.js";
import { aType, widened } from "./types.js";

function stops(block: Block): boolean {
  return block.some(
    (step) =>
      step.kind === "stop" ||
      (step.kind === "if" && (stops(step.then) || stops(step.otherwise))) ||
      (step.kind === "phase" && stops(step.body)),
  );
}

/** Whether control can run on past the end of a block. */
export function fallsThrough(block: Block): boolean {
  return block.every((step) => {
    if (step.kind === "if") return fallsThrough(step.then) || fallsThrough(step.otherwise);
    if (step.kind === "while")
      return !build.isLiteral(step.condition) || step.condition.value !== true || stops(step.body);
    return step.kind !== "return" && step.kind !== "refuse" && step.kind !== "stop";
  });
}

/** Lines that cannot be reached are checked, reported once and left out. */
export function checkBlock(nodes: readonly ast.Statement[], scope: Scope): Block {
  const block: Statement[] = [];
  let state: "live" | "ended" | "reported" = "live";
  for (const node of nodes) {
    scope.ruleset.read(node.span);
    const lowered = checkStatement(node, scope);
    if (state === "live") {
      block.push(...lowered);
      if (!fallsThrough(lowered)) state = "ended";
    } else if (state === "ended" && node.kind !== "broken") {
      scope.ruleset.report("unreachable", node.span, {
        what: "line",
        why: "the lines above it never lead here",
      });
      state = "reported";
    }
  }
  return block;
}

function checkStatement(node: ast.Statement, scope: Scope): Block {
  const { ruleset } = scope;
  switch (node.kind) {
    case "broken":
      if (node.name && !scope.find(node.name.text)) scope.declare(node.name, build.UNKNOWN, "let");
      return [];
    case "source":
    case "assumed":
    case "amended":
      return citationsOf([node], ruleset).map((citation) => ({ kind: "cite", citation }));
    case "cited":
      return [...node.citations, node.statement].flatMap((part) => checkStatement(part, scope));
    case "let":
      return checkLet(node, scope);
    case "assign":
      return checkAssignment(node, scope);
    case "evaluate":
      return checkEvaluate(node.value, scope);
    case "if":
      return checkIf(node, scope);
    case "match":
      return checkMatchStatement(node, scope);
    case "while":
    case "repeat":
    case "for":
      return checkLoop(node, scope);
    case "stop":
      if (!scope.inLoop) ruleset.report("misplaced", node.span, { what: '"stop"', where: "inside a loop" });
      return scope.inLoop ? [{ kind: "stop" }] : [];
    case "return":
      return checkReturn(node, scope);
    case "require":
      return checkRequire(node, scope);
    case "note":
      return [{ kind: "note", message: checkMessage(node.message, scope) }];
    case "menu":
      return checkMenu(node, scope);
    case "turns":
      return checkTurns(node, scope);
    case "phase":
      return checkPhase(node, scope);
    case "takes":
      return checkTakes(node, scope);
    case "expect":
      return checkExpect(node, scope);
    case "dice":
    case "answers":
      return checkScript(node, scope);
  }
}

function checkEvaluate(node: ast.Expression, scope: Scope): Block {
  const { ruleset } = scope;
  if (
    node.kind === "call" &&
    MOVE_STATEMENTS.includes(node.callee.text) &&
    !ruleset.symbols.isOwn(node.callee.text)
  )
    return checkMove(node, scope);
  const value = check(node, scope);
  // An example may call any rule just to see it run.
  const callee = value.kind === "call" ? ruleset.symbols.rules.get(value.callee)?.kind : undefined;
  const acts =
    value.kind === "roll" ||
    callee === "procedure" ||
    callee === "action" ||
    (callee !== undefined && scope.owner.role === "example");
  if (!acts && !build.isBroken(value))
    ruleset.report("no-effect", node.span, { comparison: value.type.kind === "boolean" });
  return [{ kind: "evaluate", value }];
}

function checkIf(node: ast.StatementOf<"if">, scope: Scope): Block {
  const condition = checkCondition(node.condition, scope);
  const then = checkBlock(node.then, scope.child(presentWhen(condition, true)));
  const otherwise = checkBlock(node.otherwise ?? [], scope.child(presentWhen(condition, false)));
  if (!fallsThrough(then)) scope.learn(presentWhen(condition, false));
  if (!fallsThrough(otherwise)) scope.learn(presentWhen(condition, true));
  return [{ kind: "if", condition, then, otherwise }];
}

function checkRequire(node: ast.StatementOf<"require">, scope: Scope): Block {
  const condition = checkCondition(node.condition, scope);
  const plain = `This is only allowed if ${textOf(node.condition.span).replace(/\s+/g, " ")}.`;
  const message = node.message
    ? checkMessage(node.message, scope.child(presentWhen(condition, false)))
    : build.plainMessage(plain);
  const site = scope.site(node.span);
  // A force check notes a breach and goes on.
  const goesOn = scope.owner.role === "force";
  if (!goesOn) scope.learn(presentWhen(condition, true));
  return [
    {
      kind: "if",
      condition: build.not(condition),
      then: [goesOn ? noteBreach(message, site) : { kind: "refuse", message, site }],
      otherwise: [],
    },
  ];
}

function checkReturn({ value: node, span }: ast.StatementOf<"return">, scope: Scope): Block {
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
