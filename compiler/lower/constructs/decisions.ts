import type { Block, Expression, Message, Site } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { itemType, listOf, optional, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";
import { labelOf, lowerMessage } from "./messages.js";

export function ask(
  player: Expression,
  prompt: Message,
  options: Expression,
  at: typed.Origin,
  frame: Frame,
): Expression {
  const type = itemType(options);
  const label = frame.lambda("option", type, (option) => labelOf(option, at, frame));
  return { kind: "ask", player, prompt, options, label, site: at.site, type };
}

export function orNone(options: Expression, site: Site): Expression {
  const type = optional(itemType(options));
  return build.apply("joined", [options, build.list([build.literal(null, type)], type)], listOf(type), site);
}

/** The names whose tests pass. */
export function namesOpen(
  options: readonly { name: string; isOpen?: Expression | undefined }[],
  site: Site,
): Expression {
  const listed = (names: readonly { name: string }[]): Expression =>
    build.list(
      names.map(({ name }) => build.text(name)),
      TEXT,
    );
  if (!options.some(({ isOpen }) => isOpen)) return listed(options);
  const each = options.map((option) =>
    option.isOpen ? build.choose(option.isOpen, listed([option]), listed([])) : listed([option]),
  );
  return build.apply("flattened", [build.list(each, listOf(TEXT))], listOf(TEXT), site);
}

export function lowerAsk(node: typed.ExpressionOf<"ask">, frame: Frame): Expression {
  const { open, at } = node;
  const player = frame.of(node.player);
  // An empty list says nothing of its items, and a list of 1..3 does not bind what else may be given.
  const listed = { ...frame.of(node.options), ...(open && { type: listOf(open) }) };
  const options = node.orNone ? orNone(listed, at.site) : listed;
  return { ...ask(player, lowerMessage(node.prompt, frame), options, at, frame), ...(open && { open }) };
}

/** A choice among the names of the options that are open, and a branch on the answer. */
export function lowerMenu(node: typed.StatementOf<"menu">, frame: Frame): Block {
  const [player, prompt] = [frame.of(node.player), lowerMessage(node.prompt, frame)];
  const options = node.options.map(({ name, isOpen, body }) => ({
    name,
    isOpen: isOpen && frame.of(isOpen),
    body: frame.block(body),
  }));
  const choice = frame.local("choice", TEXT);
  return [
    { kind: "let", ...choice, value: ask(player, prompt, namesOpen(options, node.at.site), node.at, frame) },
    ...build.firstOf(
      options.map(({ body }) => body),
      (index) => build.same(build.read(choice), build.text(options[index]?.name ?? "")),
    ),
  ];
}
