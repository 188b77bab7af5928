// Points that an action takes with lines of its own, a `require` and a `-=`, where it has no `costs`.
import { contains, walk, type Program, type Rule, type Type } from "../../../../runtime/core/index.js";

export interface Purse {
  /** The type of unit or side that holds it. */
  readonly holder: string;
  readonly points: string;
  readonly type: Type;
}

function spentBy(rule: Rule): Purse[] {
  const required = new Set<string>();
  const purses: Purse[] = [];
  walk(rule, (node) => {
    if (node.kind === "if" && contains(node.then, ({ kind }) => kind === "refuse"))
      walk(node.condition, (part) => part.kind === "field" && required.add(part.name));
    if (node.kind !== "set" || node.of.type.kind !== "record" || !required.has(node.field)) return;
    const isLowered = contains(node.value, (part) => {
      const [from] = part.kind === "primitive" && /^subtract/.test(part.name) ? part.operands : [];
      return from?.kind === "field" && from.name === node.field;
    });
    if (isLowered) purses.push({ holder: node.of.type.name, points: node.field, type: node.type });
  });
  return purses;
}

/** Those of an action, and of the procedures and actions that it calls itself. */
export function pursesOf(action: string, { rules }: Program): Purse[] {
  const called = new Set([action]);
  const ruleNamed = (name: string): Rule[] => rules.filter(({ heading }) => heading.name === name);
  walk(ruleNamed(action), (node) => node.kind === "call" && called.add(node.callee));
  return [...called].flatMap(ruleNamed).flatMap(spentBy);
}
