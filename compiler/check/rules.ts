import type * as ast from "../../grammar/ast/index.js";
import type { Block, Heading, Rule, Type } from "../../runtime/core/index.js";
import { withAmendments } from "./amendments/tables.js";
import { checkCosts } from "./actions.js";
import { INTEGER, NOTHING, UNKNOWN } from "./build.js";
import { citationsOf, isCitation } from "./citations.js";
import { checkQuestion } from "./questions.js";
import { reportMisplaced } from "./secrets.js";
import { checkModifiers } from "./modifiers.js";
import { fieldFor, typedSlots, type TypedSlot } from "./records.js";
import { documented, type Ruleset } from "./ruleset.js";
import { Scope } from "./scope.js";
import { checkBlock, fallsThrough } from "./statements.js";
import type { RuleDeclaration } from "../resolve/symbols.js";
import { checkTable } from "./tables.js";
import { aType, isIncomplete, resolveType } from "./types.js";

/** A phase may share its name with a rule, so what is worked out for it goes under another. */
export function ownerName({ kind, name }: RuleDeclaration): string {
  return kind === "phase" ? `phase ${name.text}` : name.text;
}

export function parametersOf(declaration: RuleDeclaration, ruleset: Ruleset): readonly TypedSlot[] {
  const work = (): TypedSlot[] => {
    for (const { choices } of declaration.kind === "action" ? [] : declaration.parameters) {
      if (choices)
        ruleset.report("misplaced", choices.span, {
          what: "A list of choices",
          where: "on a parameter of an action",
        });
    }
    for (const { hidden } of declaration.parameters) if (hidden) reportMisplaced(hidden, ruleset);
    return typedSlots(declaration.parameters, "The parameter", ruleset);
  };
  return ruleset.once("parameters", { ...declaration.name, text: ownerName(declaration) }, work) ?? [];
}

/** Undefined for a definition that leaves its type to be worked out. */
function declaredResult({ kind, name, returns }: RuleDeclaration, ruleset: Ruleset): Type | undefined {
  return ruleset.once("result", name, () => {
    if (returns) return resolveType(returns, ruleset);
    if (kind === "table" || kind === "question") {
      return ruleset.report("needs-type", name.span, {
        name: `the result of ${name.text}`,
        example: `${kind} ${name.text}(...) -> integer`,
      }).type;
    }
    return kind === "define" ? undefined : kind === "modifiers" ? INTEGER : NOTHING;
  });
}

/** Only procedures and actions may lead back to themselves, so any other rule is checked as soon as it is called. */
export function resultOf(callee: ast.Word, declaration: RuleDeclaration, ruleset: Ruleset): Type {
  if (declaration.kind === "procedure" || declaration.kind === "action")
    return declaredResult(declaration, ruleset) ?? UNKNOWN;
  return checkedRule(callee, ruleset)?.heading.returns ?? UNKNOWN;
}

export function declareParameters(parameters: readonly TypedSlot[], scope: Scope): void {
  for (const { slot, type } of parameters) if (slot) scope.declare(slot.name, type, "parameter");
}

function hasSyntaxError({ source, start, end }: ast.Node["span"], { symbols }: Ruleset): boolean {
  const { problems = [] } = symbols.files.find((file) => file.source === source) ?? {};
  return problems.some(({ span }) => span.start >= start && span.start <= end);
}

/** Checks the lines of a rule, and then what can only be judged with all of them read. */
export function checkBody(nodes: readonly ast.Statement[], name: ast.Word, scope: Scope): Block {
  const { owner, ruleset } = scope;
  const errors = ruleset.reporter.errors;
  const body = checkBlock(nodes, scope);
  if (hasSyntaxError({ ...name.span, end: (nodes.at(-1) ?? name).span.end }, ruleset)) return body;
  const { returns } = owner;
  if (returns?.kind !== "nothing" && returns?.kind !== "unknown" && fallsThrough(body)) {
    ruleset.report("missing-return", name.span, {
      name: owner.name,
      type: returns ? aType(returns) : "a value",
    });
  }
  // A line with an error may have been the one to use the name.
  for (const { declared, origin, used } of ruleset.reporter.errors > errors ? [] : owner.locals) {
    if (origin === "let" && !used && !declared.text.startsWith("_"))
      ruleset.report("unused", declared.span, { what: "value", name: declared.text });
  }
  return body;
}

function checkRoutine(
  declaration: ast.DeclarationOf<"define" | "procedure" | "action" | "phase">,
  heading: Heading,
  scope: Scope,
): Rule {
  const { ruleset } = scope;
  const opening = declaration.body.findIndex((node) => !isCitation(node));
  const cited = declaration.body.slice(0, opening < 0 ? undefined : opening);
  if (declaration.kind === "action") ruleset.costs.set(heading.name, checkCosts(declaration, scope));
  const body = checkBody(declaration.body.slice(cited.length), declaration.name, scope);
  let returns = scope.owner.returns ?? UNKNOWN;
  if (!declaration.returns && isIncomplete(returns)) {
    returns = ruleset.report("needs-type", declaration.name.span, {
      name: `the result of ${heading.name}`,
      example: `define ${heading.name}(...) -> list of integer`,
    }).type;
  }
  return {
    kind: "routine",
    heading: { ...heading, returns, citations: [...heading.citations, ...citationsOf(cited, ruleset)] },
    body,
  };
}

function checkRule(declaration: RuleDeclaration, ruleset: Ruleset): Rule {
  const name = declaration.name.text;
  const role = declaration.kind as Exclude<RuleDeclaration["kind"], "phase">;
  const returns = declaredResult(declaration, ruleset);
  const scope = Scope.of(ruleset, name, role === "table" ? "fixed" : role, returns);
  const slots = parametersOf(declaration, ruleset);
  const parameters = slots.map((slot) => fieldFor(name, slot, ruleset));
  const heading = {
    name,
    role,
    parameters,
    returns: returns ?? UNKNOWN,
    site: scope.site(declaration.span),
    citations: citationsOf(declaration.citations, ruleset),
  };
  declareParameters(slots, scope);
  switch (declaration.kind) {
    case "table":
      return withAmendments(checkTable(declaration, heading, ruleset), declaration, ruleset);
    case "modifiers":
      return checkModifiers(declaration, heading, scope);
    case "question":
      return checkQuestion(declaration, heading, scope);
    default:
      return checkRoutine(declaration, heading, scope);
  }
}

export function checkedRule(name: ast.Word, ruleset: Ruleset): Rule | undefined {
  const declaration = ruleset.symbols.rules.get(name.text);
  if (!declaration) return undefined;
  return ruleset.once("rule", name, () => {
    const errors = ruleset.reporter.errors;
    const rule = { ...checkRule(declaration, ruleset), ...documented(declaration.span) };
    if (ruleset.reporter.errors === errors && !hasSyntaxError(declaration.span, ruleset))
      ruleset.faultless.set(name.text, rule);
    return rule;
  });
}
