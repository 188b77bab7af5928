import type * as ast from "../../grammar/ast/index.js";
import type { Action, Block, Expression, RuleOf, Statement, Type } from "../../runtime/core/index.js";
import { arithmetic } from "./arithmetic.js";
import { fieldTarget, pinned, targetOf } from "./assignments.js";
import * as build from "./build.js";
import { coerce } from "./coerce.js";
import { compare } from "./comparisons.js";
import { asSuggestions } from "./decisions.js";
import { checkAs } from "./expressions.js";
import { allowedHelper, helper } from "./guards/helpers.js";
import { labelOf } from "./messages.js";
import { fieldsOf, hasRole, homes, lastUseField, type TypedSlot } from "./records.js";
import { declareParameters, parametersOf } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { read, Scope } from "./scope.js";
import type { RuleDeclaration } from "../resolve/symbols.js";
import { widened } from "./types.js";

const MOST_NUMBERS_OFFERED = 1_000;

/** What an action must be able to pay, and the paying. */
export interface Costs {
  readonly test: Block;
  readonly pay: Block;
}

/** A bare name is a field of whoever acts, or else of its side. */
function payer(from: ast.Expression, { parameters: [actor] }: RuleDeclaration, scope: Scope): ast.Expression {
  const type = actor && scope.find(actor.name.text)?.type;
  if (from.kind !== "name" || !actor || type?.kind !== "record") return from;
  const { span } = from;
  const has = (record: string): boolean =>
    fieldsOf(record, scope.ruleset).some(({ name }) => name === from.text);
  const self: ast.Expression = { kind: "name", text: actor.name.text, span };
  const viaSide = !has(type.name) && hasRole(type, "unit", scope.ruleset) && has("Side");
  return {
    kind: "field",
    of: viaSide ? { kind: "field", of: self, field: { text: "side", span }, span } : self,
    field: from,
    span,
  };
}

function checkCost(
  { amount: written, from, span }: ast.Cost,
  declaration: RuleDeclaration,
  scope: Scope,
): Costs {
  const target = targetOf(payer(from, declaration, scope), scope);
  if (!target) return { test: [], pay: [] };
  const { current, name } = target;
  const [setup, amount] = pinned(checkAs(written, widened(current.type), "A cost", scope), "cost", scope);
  const [held, due] = [
    { value: current, span: from.span },
    { value: amount, span: written.span },
  ];
  const values = [
    { name: "cost", value: labelOf(amount, span, scope) },
    { name: "left", value: labelOf(current, span, scope) },
    { name: "points", value: build.text(name) },
  ];
  const refuse: Statement = {
    kind: "refuse",
    message: { text: "This costs {cost} {points}, with {left} left.", values },
    site: scope.site(span),
  };
  const short = compare("<", held, due, span, scope);
  const rest = build.isBroken(short)
    ? short
    : coerce(arithmetic("-", held, due, span, scope), current.type, { what: name, span, scope });
  return {
    test: [...target.setup, ...setup, { kind: "if", condition: short, then: [refuse], otherwise: [] }],
    pay: [target.store(rest)],
  };
}

function oncePerTurn(
  {
    trigger,
    name,
    parameters: [first],
    span,
  }: ast.DeclarationOf<"define" | "procedure" | "action" | "phase">,
  scope: Scope,
): Costs[] {
  const unit = first && scope.find(first.name.text);
  if (!trigger?.oncePerTurn || !unit || !hasRole(unit.type, "unit", scope.ruleset)) return [];
  const { name: field, type } = lastUseField(name.text);
  const { current, store } = fieldTarget(read(unit), field, type, span, scope);
  const turn = build.field(build.GAME, "turn", build.INTEGER);
  const refuse: Statement = {
    kind: "refuse",
    message: build.plainMessage("This can be done only once a turn."),
    site: scope.site(span),
  };
  const test: Statement = {
    kind: "if",
    condition: build.apply("same", [current, turn], build.BOOLEAN, ""),
    then: [refuse],
    otherwise: [],
  };
  return [{ test: [test], pay: [{ ...store(turn), subject: undefined } as Statement] }];
}

export function checkCosts(
  declaration: ast.DeclarationOf<"define" | "procedure" | "action" | "phase">,
  scope: Scope,
): Costs {
  const costs = [
    ...declaration.costs.map((cost) => checkCost(cost, declaration, scope)),
    ...oncePerTurn(declaration, scope),
  ];
  return { test: costs.flatMap(({ test }) => test), pay: costs.flatMap(({ pay }) => pay) };
}

/** Every value of a type, if they can be listed: for a unit, all those in the game. */
export function everyValue(type: Type, scope: Scope): Expression | undefined {
  const { ruleset } = scope;
  switch (type.kind) {
    case "member":
      return { kind: "members", of: type.name, type: build.listOf(type) };
    case "boolean":
      return build.list([build.truth(true), build.truth(false)], type);
    case "integer": {
      const { min, max } = type;
      if (min === undefined || max === undefined || max - min >= MOST_NUMBERS_OFFERED) return undefined;
      return build.apply(
        "numbers",
        [build.integer(min), build.integer(max)],
        build.listOf(build.INTEGER),
        "",
      );
    }
    case "optional": {
      const values = everyValue(type.of, scope);
      return (
        values &&
        build.apply("joined", [values, build.list([build.literal(null, type)], type)], build.listOf(type), "")
      );
    }
    case "record":
      if (hasRole(type, "record", ruleset)) return undefined;
      return homes(ruleset)
        .get(type.name)
        ?.reduce((owners, { field }) => {
          if (owners.type.kind !== "list") return build.field(owners, field.name, field.type);
          const parts = build.mapItems(scope, owners, (owner) => build.field(owner, field.name, field.type));
          return field.type.kind === "list" ? build.apply("flattened", [parts], field.type, "") : parts;
        }, build.GAME);
    default:
      return undefined;
  }
}

/** The code that lists a parameter's values, given the parameters before it. */
export function choicesOf(
  declaration: RuleDeclaration,
  index: number,
  ruleset: Ruleset,
): Expression | undefined {
  return ruleset.memo(`choices ${declaration.name.text} ${index}`, () => {
    const parameters = parametersOf(declaration, ruleset);
    const { slot, type, name } = parameters[index] as TypedSlot;
    const scope = Scope.of(ruleset, declaration.name.text, "define");
    declareParameters(parameters.slice(0, index), scope);
    if (!slot?.choices) return everyValue(type, scope);
    const choices = checkAs(slot.choices, build.listOf(type), `The choices of ${name}`, scope);
    return slot.open ? asSuggestions(choices, type, slot.span, scope) : choices;
  });
}

/** What the game loop needs to list an action's legal uses without taking it. */
export function actionHelpers(
  declaration: RuleDeclaration,
  { heading }: RuleOf<"routine">,
  ruleset: Ruleset,
): { action: Action; helpers: RuleOf<"routine">[] } {
  const listers = heading.parameters.map(({ name, type }, index) => {
    const value = choicesOf(declaration, index, ruleset);
    return (
      value &&
      helper(
        `${heading.name}.${name}.choices`,
        heading,
        heading.parameters.slice(0, index),
        build.listOf(type),
        [{ kind: "return", value }],
      )
    );
  });
  const action = {
    name: heading.name,
    allowed: allowedHelper(heading.name),
    open: declaration.parameters.filter(({ open }) => open).map(({ name }) => name.text),
    choices: listers.map((lister) => lister?.heading.name ?? null),
  };
  return { action, helpers: listers.filter((lister) => lister !== undefined) };
}
