import type { RuleDeclaration } from "../../resolve/symbols.js";
import type { Code } from "../../tree/declarations.js";
import type { Expression } from "../../tree/expressions.js";
import { canBeListed, type TypedSlot } from "../../tree/records.js";
import { listOf } from "../../tree/types.js";
import { asSuggestions } from "../expressions/decisions.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { declareParameters, parametersOf } from "../types/signatures.js";

/** The values that a player may pick from for a parameter, given the parameters before it. */
export function choicesOf(
  declaration: RuleDeclaration,
  index: number,
  ruleset: Ruleset,
): Code<Expression> | undefined {
  return ruleset.memo(`choices ${declaration.name.text} ${index}`, () => {
    const parameters = parametersOf(declaration, ruleset);
    const { slot, type, name } = parameters[index] as TypedSlot;
    const scope = Scope.of(ruleset, declaration.name.text, "define");
    declareParameters(parameters.slice(0, index), scope);
    const { variables } = scope;
    if (!slot?.choices)
      return canBeListed(type, ruleset.records)
        ? { variables, body: { kind: "everyValue", type: listOf(type) } }
        : undefined;
    const choices = checkAs(slot.choices, listOf(type), `The choices of ${name}`, scope);
    return { variables, body: slot.open ? asSuggestions(choices, type, slot.span, scope) : choices };
  });
}
