import type * as ast from "../../grammar/ast/index.js";
import {
  rewrite,
  walk,
  type Block,
  type Expression,
  type Field,
  type Offer,
  type Sequence,
  type Statement,
} from "../../runtime/core/index.js";
import { choicesOf } from "./actions.js";
import * as build from "./build.js";
import { bindArguments, matchArguments, type Given } from "./calls.js";
import { citationsOf } from "./citations.js";
import { mismatch } from "./coerce.js";
import { requireChoosable, sideOf } from "./decisions.js";
import { check } from "./expressions.js";
import { whileAnyLeft } from "./loops.js";
import { hasRole } from "./records.js";
import { checkBody, declareParameters, ownerName, parametersOf } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { read, Scope } from "./scope.js";
import { checkBlock } from "./statements.js";
import type { RuleDeclaration } from "../resolve/symbols.js";
import { aType } from "./types.js";

export function checkTurns({ body, span }: ast.StatementOf<"turns">, scope: Scope): Block {
  scope.requireRole("sequence", '"each turn"', span);
  return [
    {
      kind: "while",
      condition: build.truth(true),
      body: [{ kind: "turn" }, ...checkBlock(body, scope.child([], true))],
      site: scope.site(span),
    },
  ];
}

/** A phase belongs to the innermost side that a loop or a parameter gives, if there is one. */
function phaseOf(name: string, body: readonly ast.Statement[], scope: Scope): Statement {
  scope.ruleset.displayed.add(name);
  const side = scope
    .visible()
    .find(({ type, origin }) => origin !== "let" && hasRole(type, "side", scope.ruleset));
  return { kind: "phase", name, ...(side && { side: read(side) }), body: checkBlock(body, scope.child()) };
}

function inlinePhase(
  declaration: RuleDeclaration,
  usedAt: ast.Word,
  values: readonly Expression[],
  outer: Scope,
): Block {
  const { ruleset } = outer;
  const scope = outer.apart();
  declareParameters(parametersOf(declaration, ruleset), scope);
  const bound = scope
    .visible()
    .reverse()
    .map(({ name, type }, index): Statement => ({
      kind: "let",
      name,
      type,
      value: values[index] ?? build.BROKEN,
    }));
  citationsOf(declaration.citations, ruleset);
  const body = declaration.kind === "phase" ? [...declaration.citations, ...declaration.body] : [];
  return ruleset.guarded("phase", usedAt, () => [...bound, phaseOf(usedAt.text, body, scope)]) ?? [];
}

/** A phase that is declared apart is written into the sequence wherever it is named. */
export function checkPhase(
  { name, body, arguments: given, span }: ast.StatementOf<"phase">,
  scope: Scope,
): Block {
  const { ruleset } = scope;
  if (!scope.requireRole("sequence", "A phase", span)) return [];
  if (body) return [phaseOf(name.text, body, scope)];
  const declaration = ruleset.symbols.phases.get(name.text);
  if (!declaration)
    return [{ kind: "evaluate", value: ruleset.unknown("phase", name, ruleset.symbols.phases.keys()) }];
  ruleset.used.add(declaration);
  const values = bindArguments(
    name,
    parametersOf(declaration, ruleset),
    given,
    "parameter",
    scope,
    ownerName(declaration),
  );
  return inlinePhase(declaration, name, values, scope);
}

function checkOffered(
  { name, arguments: written }: ast.OfferedAction,
  actor: Given[],
  scope: Scope,
): Offer["actions"] {
  const { ruleset } = scope;
  const declaration = ruleset.symbols.rules.get(name.text);
  if (declaration?.kind !== "action") {
    ruleset.unknown(
      "action",
      name,
      ruleset.symbols.all("action").map((action) => action.name.text),
    );
    return [];
  }
  ruleset.used.add(declaration);
  const parameters = parametersOf(declaration, ruleset);
  const values = matchArguments(name, parameters, [...actor, ...written], "parameter", scope);
  const given = values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
  const skipped = parameters
    .filter((_, index) => index < given.length && !given[index])
    .map((parameter) => parameter.name);
  if (skipped.length > 0) ruleset.report("missing-value", name.span, { name: name.text, missing: skipped });
  parameters.forEach(({ slot, type, name: parameter }, index) => {
    if (index < given.length || !slot || type.kind === "unknown") return;
    if (choicesOf(declaration, index, ruleset)) return requireChoosable(type, slot.span, scope);
    const hint = ["position", "length", "integer"].includes(type.kind)
      ? `List its values, as in ${parameter}: ... in [...], or suggest some with "such as [...]".`
      : `List its values, as in ${parameter}: ... in [...]. A unit must be kept in a list of its side.`;
    ruleset.report("not-choosable", slot.span, {
      what: `${parameter}, since not every ${aType(type).replace(/^an? /, "")} can be listed`,
      hint,
    });
  });
  return [{ name: name.text, given: given.map((value) => value ?? build.BROKEN) }];
}

export function checkTakes(
  { subject: node, actions, how, span }: ast.StatementOf<"takes">,
  scope: Scope,
): Block {
  scope.requireRole("sequence", "Offering actions", span);
  const subject = check(node, scope);
  const side =
    sideOf(subject, scope) ??
    mismatch(subject, "a side or a unit", { what: "Whoever takes an action", span: node.span, scope });
  const actor = side === subject ? [] : [{ value: node, checked: build.isBroken(side) ? side : subject }];
  return [
    {
      kind: "offer",
      side,
      actions: actions.flatMap((action) => checkOffered(action, actor, scope)),
      how,
      site: scope.site(span),
    },
  ];
}

/** Leaves `while` as the only loop, and moves every variable into the record `scope`, so that a game's place is data. */
function resumable(body: Block, scope: Scope): Sequence {
  const unrolled = (block: Block): Block =>
    block.flatMap((step): Block => {
      if (step.kind === "if")
        return [{ ...step, then: unrolled(step.then), otherwise: unrolled(step.otherwise) }];
      if (step.kind === "while" || step.kind === "phase") return [{ ...step, body: unrolled(step.body) }];
      if (step.kind !== "for" && step.kind !== "count") return [step];
      const items =
        step.kind === "for"
          ? step.from
          : build.apply("numbers", [step.from, step.to], build.listOf(build.INTEGER), step.site);
      const first = (left: Expression): Expression =>
        build.apply("item", [left, build.integer(1)], build.itemType(items), step.site);
      return whileAnyLeft(step.variable, items, first, unrolled(step.body), step.site, scope);
    });
  const plain = unrolled(body);
  const variables = new Map<string, Field>();
  walk(
    plain,
    (node) => node.kind === "let" && variables.set(node.name, { name: node.name, type: node.type }),
  );
  const record = read({ name: "scope", type: build.UNKNOWN });
  const stored = rewrite(plain, (node) => {
    const variable =
      node.kind === "local" || node.kind === "let" || node.kind === "assign"
        ? variables.get(node.name)
        : undefined;
    if (!variable) return node;
    if (node.kind !== "let" && node.kind !== "assign")
      return build.field(record, variable.name, variable.type);
    return { kind: "set", of: record, field: variable.name, type: variable.type, value: node.value };
  });
  return { variables: [...variables.values()], body: stored };
}

export function checkSequence(ruleset: Ruleset): Sequence | undefined {
  const { symbols } = ruleset;
  const named = symbols.all("sequence").map((declaration) => ({
    declaration,
    name: {
      text: "sequence",
      span: { ...declaration.span, end: declaration.span.start + "sequence".length },
    },
  }));
  const [only] = symbols.distinct(named, ({ name }) => name, "The");
  const newScope = (): Scope => Scope.of(ruleset, "sequence", "sequence", build.NOTHING);
  const scope = newScope();
  scope.fresh("scope");
  const body = only && checkBody([...only.declaration.citations, ...only.declaration.body], only.name, scope);
  for (const phase of symbols.phases.values())
    if (!ruleset.used.has(phase)) inlinePhase(phase, phase.name, [], newScope());
  return body && resumable(body, scope);
}
