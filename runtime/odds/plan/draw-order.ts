// Whether the order of a list matters. Seven cards can be drawn in 5,040 orders, and most rules treat them all alike.
import { needsCopy } from "../../core/data/types.js";
import type { Block, Expression, Lambda } from "../../core/program/code.js";
import type { PrimitiveName } from "../../core/program/primitive-names.js";
import { contains, declaredBy, walk, type CodeNode } from "../../core/program/walk.js";
import { fieldUse, localUse } from "./fields.js";
import type { Outlook } from "./outlook.js";
import type { Flows, Use } from "./draw-flows.js";

const BLIND: readonly PrimitiveName[] = ["size", "sum", "sumFractions", "largest", "smallest"];

// These fail only far beyond what a rule means to do.
// prettier-ignore
const SAFE: readonly PrimitiveName[] = [
  "add", "subtract", "multiply", "negate", "sum", "addFractions", "subtractFractions", "multiplyFractions",
  "dice", "addBonus", "addToEach", "joined",
];

function mayFail(node: CodeNode): boolean {
  if (node.kind !== "primitive")
    return node.kind === "refuse" || node.kind === "while" || node.kind === "draw";
  const divisor = /^(divide|remainder)/.test(node.name) ? node.operands[1] : undefined;
  const isSafe = divisor?.kind === "literal" ? Number(divisor.value) > 0 : SAFE.includes(node.name);
  return node.site !== undefined && !isSafe;
}

/** Whether a local is only ever set to one fixed value, as a flag is, or only to the greater or the lesser of itself and another. */
function onlySettles(name: string, code: unknown): boolean {
  const isOwn = (node: CodeNode): boolean => node.kind === "local" && node.name === name;
  const ways = new Set<unknown>();
  let otherReads = 0;
  walk(code, (node) => {
    if (isOwn(node)) otherReads++;
    if (node.kind !== "assign" || node.name !== name) return;
    const { value } = node;
    const isExtreme =
      value.kind === "primitive" && ["max", "min"].includes(value.name) && value.operands.some(isOwn);
    if (isExtreme) otherReads--;
    ways.add(isExtreme ? value.name : value.kind === "literal" ? JSON.stringify(value.value) : undefined);
  });
  return otherReads === 0 && ways.size === 1 && !ways.has(undefined);
}

/** Whether running it for each item comes to the same in any order. Which of two failures is met would depend on that. */
export function commutes(code: Block | Expression, outlook: Outlook): boolean {
  const { effects } = outlook.interpreter;
  const rules = outlook.rulesIn(code);
  const [own, fields, locals] = [new Set<string | undefined>(), fieldUse([code, rules], []), localUse(code)];
  walk(code, (node) => own.add(declaredBy(node)));
  return (
    [...locals.written].every((name) => own.has(name) || locals.added.has(name) || onlySettles(name, code)) &&
    [...fields.written].every((name) => fields.added.has(name)) &&
    !contains(code, ({ kind }) => kind === "stop" || kind === "return") &&
    !(["decides", "measures", "tests"] as const).some((effect) => effects.of(code).has(effect)) &&
    rules.every((rule) =>
      rule.kind === "table"
        ? rule.rows.every(({ cells }) => cells.every((cell) => "value" in cell))
        : !effects.isRecursive(rule.heading.name),
    ) &&
    !contains([code, rules], mayFail)
  );
}

function isOwnKey({ variable, body }: Lambda): boolean {
  const key = body.kind === "primitive" && body.name === "negate" ? body.operands[0] : body;
  return key?.kind === "local" && key.name === variable;
}

/** The lists that get their order from this one. Undefined if the order itself may tell. */
function orderedBy(use: Use, flows: Flows, outlook: Outlook): readonly Use[] | undefined {
  const { parent, part, index, rule } = use;
  const [node, outer] = [parent?.node, [parent as Use]];
  // What is drawn does not depend on the order of the bag.
  if (node?.kind === "draw" && part === "from") return flows.readsOf(node.rest, rule);
  if (node?.kind === "for" && part === "from") return commutes(node.body, outlook) ? [] : undefined;
  if (node?.kind === "query" && part === "from") {
    const { operation, each } = node;
    if (operation === "sortBy" && isOwnKey(each)) return [];
    const stopsEarly = operation === "some" || operation === "every";
    if (!commutes(each.body, outlook) || (stopsEarly && outlook.interpreter.effects.of(each).has("changes")))
      return undefined;
    return stopsEarly ? [] : outer;
  }
  if (node?.kind !== "primitive") return flows.onward(use);
  if (BLIND.includes(node.name) || (node.name === "isIn" && index === 1)) return [];
  // Of two records that are equal and may change, it matters which is taken out.
  if (node.name === "without") return needsCopy(node.type, outlook.interpreter.schema) ? undefined : outer;
  return ["joined", "reversed", "present"].includes(node.name) ? outer : undefined;
}

export function isOrderSeen(lists: readonly Use[], flows: Flows, outlook: Outlook): boolean {
  const reached = new Set(lists);
  for (const use of reached) {
    const next = orderedBy(use, flows, outlook);
    if (!next) return true;
    for (const each of next) reached.add(each);
  }
  return false;
}
