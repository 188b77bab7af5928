// A length may be below zero, as a step to the left is. One that the rules only hold against bands and limits is a distance, and may not.
import { walk, type CodeNode, type Expression, type KeySet, type Rule } from "../../../runtime/core/index.js";
import type { GivenValue } from "./given.js";
import type { Reach } from "./reach.js";

type Use = "key" | "limited" | "signed";

const LIMITING = ["below", "atMost", "above", "atLeast", "thoseWithin", "isInZone"];
const HARMLESS = ["present", "within", "same", "showLength"];

/** A band that ends below zero was written for such lengths. One that is only open at its low end was not. */
const takesNegatives = ({ intervals }: KeySet): boolean =>
  intervals.flat().some((end) => end !== null && end < 0);

/** Follows lengths from place to place, where a place is a rule's local or result, or a field of any record of one type. */
export class Distances {
  private readonly flows = new Map<string, Set<string>>();
  private readonly uses = new Map<string, Set<Use>>();

  constructor(private readonly reach: Reach) {
    for (const rule of reach.rules) {
      const { name } = rule.heading;
      if (rule.kind === "table") this.noteKeys(rule);
      else walk(rule, (node) => this.note(node, name));
    }
  }

  isDistance({ path: [parameter], owners }: GivenValue): boolean {
    const last = owners.at(-1);
    const places = new Set([
      last ? `${last.record.name}.${last.name}` : `${this.reach.roots[0]?.heading.name} ${parameter}`,
    ]);
    for (const place of places) for (const next of this.flows.get(place) ?? []) places.add(next);
    const has = (use: Use): boolean => [...places].some((place) => this.uses.get(place)?.has(use));
    return has("key") || (has("limited") && !has("signed"));
  }

  private noteKeys({ heading, rows, columns }: Rule & { kind: "table" }): void {
    heading.parameters.forEach(({ name }, index) => {
      const bands = rows.flatMap(({ keys }) => keys[index] ?? columns);
      add(this.uses, `${heading.name} ${name}`, bands.some(takesNegatives) ? "signed" : "key");
    });
  }

  private note(node: CodeNode, rule: string): void {
    const flow = (from: Expression, to: string): void => {
      for (const place of placesOf(from, rule)) add(this.flows, place, to);
    };
    if (node.kind === "let" || node.kind === "assign") flow(node.value, `${rule} ${node.name}`);
    if (node.kind === "bind") flow(node.value, `${rule} ${node.within.variable}`);
    if (node.kind === "return" && node.value) flow(node.value, rule);
    if (node.kind === "set" && node.of.type.kind === "record")
      flow(node.value, `${node.of.type.name}.${node.field}`);
    if (node.kind === "record" && node.type.kind === "record")
      for (const { name, value } of node.fields) flow(value, `${node.type.name}.${name}`);
    if (node.kind === "call")
      this.reach
        .rule(node.callee)
        .heading.parameters.forEach(({ name }, index) =>
          flow(node.operands[index] as Expression, `${node.callee} ${name}`),
        );
    if (node.kind !== "primitive" || HARMLESS.includes(node.name)) return;
    const minds = node.operands.some(
      (operand) => operand.kind === "literal" && typeof operand.value === "number" && operand.value <= 0,
    );
    for (const place of node.operands.flatMap((operand) => placesOf(operand, rule)))
      add(this.uses, place, LIMITING.includes(node.name) && !minds ? "limited" : "signed");
  }
}

function placesOf(value: Expression, rule: string): string[] {
  if (value.kind === "local") return [`${rule} ${value.name}`];
  if (value.kind === "call") return [value.callee];
  if (value.kind === "field")
    return value.of.type.kind === "record" ? [`${value.of.type.name}.${value.name}`] : [];
  const isPassedOn = value.kind === "primitive" && ["present", "within"].includes(value.name);
  const parts =
    value.kind === "if"
      ? [value.then, value.otherwise]
      : value.kind === "otherwise"
        ? [value.left, value.right]
        : isPassedOn
          ? value.operands.slice(0, 1)
          : [];
  return parts.flatMap((part) => placesOf(part, rule));
}

function add<Item>(sets: Map<string, Set<Item>>, key: string, item: Item): void {
  sets.set(key, (sets.get(key) ?? new Set<Item>()).add(item));
}
