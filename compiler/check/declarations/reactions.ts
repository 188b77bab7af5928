import type { Type } from "../../../runtime/core/index.js";
import type { Reaction } from "../../resolve/symbols.js";
import type { Hook } from "../../tree/declarations.js";
import { canBeListed, hasRole } from "../../tree/records.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { mismatch } from "../types/coerce.js";
import { parametersOf } from "../types/signatures.js";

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
  if (hasRole(reactor.type, "unit", ruleset.records) && canBeListed(reactor.type, ruleset.records))
    return reactor.type;
  return void mismatch(build.read(reactor), "a unit that is kept in a list of its side", {
    what: "What reacts",
    span: (reactor.slot ?? name).span,
    scope,
  });
}

export function checkReactions(ruleset: Ruleset): Hook[] {
  return ruleset.symbols.reactions.flatMap((declaration): Hook[] => {
    ruleset.used.add(declaration);
    const owner = reactorOf(declaration, ruleset);
    if (!owner) return [];
    // It keeps whether anyone is reacting.
    ruleset.changedRecords.add("Game");
    const { when, rule, names } = declaration.trigger;
    const at = Scope.of(ruleset, rule.text, "procedure").origin(declaration.span);
    return [
      {
        kind: "reaction",
        event: { when, rule: rule.text },
        owner,
        action: declaration.name.text,
        takes: names.length,
        at,
      },
    ];
  });
}
