import * as ast from "../../../grammar/ast/index.js";
import type { Message } from "../../tree/expressions.js";
import type { Block } from "../../tree/statements.js";
import { checkPlayer } from "../expressions/decisions.js";
import { checkMessage, labelOf } from "../expressions/messages.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";
import { checkCondition } from "../types/check-as.js";
import { presentWhen } from "../types/optionals.js";
import { checkBlock } from "./blocks.js";

function menuPrompt({ about, prompt }: ast.StatementOf<"menu">, scope: Scope): Message {
  const values = about ? [{ name: "about", value: labelOf(check(about, scope), about.span, scope) }] : [];
  if (!prompt) return { text: about ? "{about}:" : "", values };
  const message = checkMessage(prompt, scope);
  return {
    text: message.text,
    values: [...values.filter(() => !message.values.some(({ name }) => name === "about")), ...message.values],
  };
}

export function checkMenu(node: ast.StatementOf<"menu">, scope: Scope): Block {
  const { ruleset } = scope;
  const player = checkPlayer(node.player, scope);
  const prompt = menuPrompt(node, scope);
  const written = node.options.filter((option): option is ast.MenuOption => !ast.isBroken(option));
  const options = ruleset.symbols
    .distinct(written, ({ name }) => name, "The option")
    .map(({ name, condition, body }) => {
      ruleset.displayed.add(name.text);
      const isOpen = condition && checkCondition(condition, scope);
      return {
        name: name.text,
        isOpen,
        body: checkBlock(body, scope.child(isOpen ? presentWhen(isOpen, true) : [])),
      };
    });
  return [{ kind: "menu", player, prompt, options, at: scope.origin(node.span) }];
}
