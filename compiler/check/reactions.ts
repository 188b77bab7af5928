import type * as ast from "../../grammar/ast/index.js";
import type { Block, Expression, Heading, Rule, RuleOf, Statement, Type } from "../../runtime/core/index.js";
import { everyValue } from "./actions.js";
import * as build from "./build.js";
import { mismatch } from "./coerce.js";
import { shapeOf } from "./comparisons.js";
import { ask, sideOf } from "./decisions.js";
import { allowedHelper, FORESEEING, triggerName } from "./guards/helpers.js";
import { hasRole } from "./records.js";
import { parametersOf } from "./rules.js";
import type { Ruleset } from "./ruleset.js";
import { read, Scope } from "./scope.js";
import type { Reaction } from "../resolve/symbols.js";

const REACTING = build.field(build.GAME, "reacting", build.BOOLEAN);

function setReacting(value: boolean): Statement {
  return { kind: "set", of: build.GAME, field: "reacting", type: build.BOOLEAN, value: build.truth(value) };
}

/** The type of the unit that reacts, or undefined if the reaction is wrongly declared, which is then reported. */
function reactorOf(declaration: Reaction, ruleset: Ruleset): Type | undefined {
  const {
    trigger: { rule, names },
    name,
  } = declaration;
  const trigger = ruleset.symbols.rules.get(rule.text);
  if (trigger?.kind !== "action" && trigger?.kind !== "procedure") {
    const known = [...ruleset.symbols.all("action"), ...ruleset.symbols.all("procedure")].map(
      (each) => each.name.text,
    );
    return void ruleset.unknown("action or procedure", rule, known);
  }
  if (names.length > trigger.parameters.length) {
    return void ruleset.report("wrong-arguments", rule.span, {
      name: rule.text,
      takes: `${trigger.parameters.length} at most`,
      given: names.length,
    });
  }
  const [reactor, ...others] = parametersOf(declaration, ruleset);
  if (!reactor || others.length > names.length) {
    return void ruleset.report("misplaced", name.span, {
      what: "One parameter, the unit that reacts,",
      where: `in the brackets after ${name.text}`,
    });
  }
  const scope = Scope.of(ruleset, name.text, "procedure");
  if (hasRole(reactor.type, "unit", ruleset) && everyValue(reactor.type, scope)) return reactor.type;
  return void mismatch(read(reactor), "a unit that is kept in a list of its side", {
    what: "What reacts",
    span: (reactor.slot ?? name).span,
    scope,
  });
}

/** Asks one side which of its units react, one after another, until it has none left or wants no more. */
function offerReactions(
  reactions: readonly Reaction[],
  type: Type,
  side: Expression,
  given: readonly Expression[],
  scope: Scope,
): Block {
  const [{ span }] = reactions as [Reaction];
  const site = scope.site(span);
  const operandsOf = ({ trigger }: Reaction, unit: Expression): Expression[] => [
    unit,
    ...given.slice(0, trigger.names.length),
  ];
  const allows = (reaction: Reaction, unit: Expression): Expression => ({
    kind: "call",
    callee: allowedHelper(reaction.name.text),
    operands: operandsOf(reaction, unit),
    type: build.BOOLEAN,
  });
  const local = (name: string, of: Type): { name: string; type: Type } => ({
    name: scope.fresh(name),
    type: of,
  });
  const [waiting, able, picked, unit, how] = [
    local("waiting", build.listOf(type)),
    local("able", build.listOf(type)),
    local("picked", build.optional(type)),
    local("unit", type),
    local("how", build.TEXT),
  ];
  const isOwn = build.lambda(scope, "own", type, (each) =>
    build.apply("same", [build.field(each, "side", build.SIDE), side], build.BOOLEAN, ""),
  );
  const inGame = (each: Expression): Expression =>
    build.apply(
      "isIn",
      [each, everyValue(type, scope) as Expression, shapeOf(type, scope.ruleset)],
      build.BOOLEAN,
      "",
    );
  const canReact = build.lambda(scope, "each", type, (each) =>
    build.both(reactions.map((reaction) => allows(reaction, each)).reduce(build.either), inGame(each)),
  );
  const options = build.apply(
    "joined",
    [read(able), build.list([build.literal(null, picked.type)], picked.type)],
    build.listOf(picked.type),
    site,
  );
  const names = build.list(
    reactions.map((reaction) =>
      build.choose(
        allows(reaction, read(unit)),
        build.list([build.text(reaction.name.text)], build.TEXT),
        build.list([], build.TEXT),
      ),
    ),
    build.listOf(build.TEXT),
  );
  const player = build.field(side, "name", build.TEXT);
  const perform = reactions.map((reaction): Statement => {
    const value: Expression = {
      kind: "call",
      callee: reaction.name.text,
      operands: operandsOf(reaction, read(unit)),
      type: build.NOTHING,
    };
    return {
      kind: "if",
      condition: build.apply("same", [read(how), build.text(reaction.name.text)], build.BOOLEAN, ""),
      then: [{ kind: "evaluate", value }],
      otherwise: [],
    };
  });
  const leaveIf = (condition: Expression): Statement => ({
    kind: "if",
    condition,
    then: [{ kind: "stop" }],
    otherwise: [],
  });
  const round: Block = [
    { kind: "let", ...able, value: build.query("filter", read(waiting), canReact) },
    leaveIf(
      build.apply(
        "atMost",
        [build.apply("size", [read(able)], build.INTEGER, ""), build.integer(0)],
        build.BOOLEAN,
        "",
      ),
    ),
    { kind: "let", ...picked, value: ask(player, build.plainMessage("Who reacts?"), options, span, scope) },
    leaveIf(build.isNone(read(picked))),
    {
      kind: "let",
      ...unit,
      value: build.apply("present", [read(picked), build.text("The unit")], type, site),
    },
    {
      kind: "assign",
      name: waiting.name,
      value: build.apply(
        "without",
        [read(waiting), build.list([read(unit)], type), shapeOf(type, scope.ruleset)],
        waiting.type,
        "",
      ),
    },
    {
      kind: "let",
      ...how,
      value: ask(
        player,
        build.plainMessage(""),
        build.apply("flattened", [names], build.listOf(build.TEXT), site),
        span,
        scope,
      ),
    },
    setReacting(true),
    ...perform,
    setReacting(false),
  ];
  return [
    { kind: "let", ...waiting, value: build.query("filter", everyValue(type, scope) as Expression, isOwn) },
    { kind: "while", condition: build.truth(true), body: round, site },
  ];
}

/** The rule that offers every reaction to one moment of `trigger`, to each side but the one that is acting. */
function triggerRule(
  trigger: Heading,
  when: ast.Trigger["when"],
  reactions: ReadonlyMap<Reaction, Type>,
  ruleset: Ruleset,
): RuleOf<"routine"> {
  const scope = Scope.of(ruleset, trigger.name, "procedure");
  const given = trigger.parameters.map((parameter) =>
    read({ name: scope.fresh(parameter.name), type: parameter.type }),
  );
  const side = read({ name: scope.fresh("opponent"), type: build.SIDE });
  const acting = given[0] && sideOf(given[0], scope);
  const sides = build.field(build.GAME, "sides", build.listOf(build.SIDE));
  const others = acting
    ? build.apply(
        "without",
        [sides, build.list([acting], build.SIDE), shapeOf(build.SIDE, ruleset)],
        sides.type,
        "",
      )
    : sides;
  const types = new Map([...reactions.values()].map((type) => [JSON.stringify(type), type]));
  const offers = [...types].flatMap(([key, type]) =>
    offerReactions(
      [...reactions.keys()].filter((each) => JSON.stringify(reactions.get(each)) === key),
      type,
      side,
      given,
      scope,
    ),
  );
  const body: Block = [
    { kind: "if", condition: build.either(REACTING, FORESEEING), then: [{ kind: "return" }], otherwise: [] },
    {
      kind: "for",
      variable: (side as { name: string }).name,
      from: others,
      body: offers,
      site: trigger.site,
    },
  ];
  return {
    kind: "routine",
    heading: {
      ...trigger,
      name: triggerName(trigger.name, when),
      role: "trigger",
      returns: build.NOTHING,
      citations: [],
    },
    body,
  };
}

/** For each action or procedure that is answered, the rules that offer its reactions. */
export function triggerRules(rules: readonly Rule[], ruleset: Ruleset): RuleOf<"routine">[] {
  const reactions = ruleset.symbols.reactions.flatMap((declaration) => {
    ruleset.used.add(declaration);
    const type = reactorOf(declaration, ruleset);
    return type ? [[declaration, type] as const] : [];
  });
  if (reactions.length > 0) ruleset.changedRecords.add("Game");
  return rules.flatMap(({ kind, heading }) =>
    (["before", "after"] as const).flatMap((when) => {
      const own = reactions.filter(
        ([{ trigger }]) => trigger.when === when && trigger.rule.text === heading.name,
      );
      return own.length > 0 && kind === "routine" ? [triggerRule(heading, when, new Map(own), ruleset)] : [];
    }),
  );
}
