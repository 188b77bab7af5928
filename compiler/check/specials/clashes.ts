// Reports the special rules at one point of a rule whose order matters and is not declared.
import type { Span } from "../../../grammar/text/source.js";
import { SPECIALS, spend } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import type { Holdings } from "../../tree/specials.js";
import { someNode } from "../../tree/walk.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";

import { listNamed } from "./added-lines.js";
import type { SpecialHook } from "./clauses.js";
import { exclude, factsOf, operationOf, reads, type Facts } from "./commuting.js";
import { guardsOf } from "../types/special-headings.js";
import type { Precedence } from "./precedence.js";

export interface Placed {
  readonly hook: SpecialHook;
  readonly span: Span;
}

/** Two uses of one sort can go in either order, unless they are sets. */
type Use = "reads" | "adds" | "takes" | "sets";

interface Judged extends Placed {
  readonly facts: Facts;
  /** Each field or special rule that it touches, with how. */
  readonly uses: ReadonlyMap<string, string | undefined>;
}

function ruleIn(value: Expression | undefined): string | undefined {
  const name = value && build.isPrimitive(value, "makeSpecial") ? value.operands[0] : value;
  return name && build.isLiteral(name) && typeof name.value === "string" ? name.value : undefined;
}

/** What some steps do with fields and special rules, through the rules that they call. */
function usesIn(body: unknown, ruleset: Ruleset): Map<string, string | undefined> {
  const uses = new Map<string, Use | undefined>();
  const note = (name: string, use: Use): void =>
    void uses.set(name, use !== "sets" && (!uses.has(name) || uses.get(name) === use) ? use : undefined);
  const [code, ownReads] = [new Set([body]), new Set<unknown>()];
  for (const each of code)
    someNode(each, (node) => {
      if (node.kind === "call") code.add(ruleset.faultless.get(node.callee));
      if (node.kind === "held") for (const name of node.specials) note(name, "reads");
      if (node.kind === "field" && !ownReads.has(node)) note(node.name, "reads");
      if (node.kind !== "assign" || node.target.kind !== "member") return false;
      const { target } = node;
      const value = build.isPrimitive(node.value, "within") ? node.value.operands[0] : node.value;
      const { name = "", operands: [left, right] = [] } = value?.kind === "primitive" ? value : {};
      const isCarriedOn = left?.kind === "standIn" || (left?.kind === "field" && left.name === target.name);
      const special = target.name === SPECIALS ? ruleIn(right) : undefined;
      ownReads.add(left);
      if (special !== undefined) note(special, name === "withSpecial" ? "adds" : "takes");
      else note(target.name, isCarriedOn && /^(add|subtract)/.test(name) ? "adds" : "sets");
      return false;
    });
  return uses;
}

function judged(placed: Placed, { tests }: Holdings, ruleset: Ruleset): Judged[] {
  const { hook, span } = placed;
  const { effect, condition, special } = hook;
  const facts = factsOf(
    hook,
    tests.find((test) => test.special === special),
  );
  if (!facts)
    ruleset.report("never-applies", span, { what: `This line of ${special}`, why: "its test cannot be met" });
  const list = effect.does === "add" ? listNamed(hook.event.rule, ruleset) : undefined;
  if (facts && effect.does === "add" && list?.running) {
    const total = `the total at ${effect.place ?? list.groups.length}`;
    return [{ ...placed, facts, uses: new Map([[total, effect.parts ? "multiply" : "add"]]) }];
  }
  if (!facts || (effect.does !== "replace" && effect.does !== "run")) return [];
  if (effect.does === "run") return [{ ...placed, facts, uses: usesIn(effect.body, ruleset) }];
  const operation = reads(condition, effect.original.name) ? undefined : operationOf(effect);
  return [{ ...placed, facts, uses: new Map([["the result", operation]]) }];
}

function sharedBy({ uses: ours }: Judged, { uses: theirs }: Judged): string | undefined {
  for (const [name, use] of ours)
    if (theirs.has(name) && (use === undefined || theirs.get(name) !== use)) return name;
  return undefined;
}

/** `placed` is in the order that the hooks run. */
export function reportClashes(
  placed: readonly Placed[],
  precedence: Precedence,
  holdings: Holdings,
  ruleset: Ruleset,
): void {
  const isImmune = ({ hook: one }: Judged, { hook: other }: Judged): boolean =>
    guardsOf(ruleset).get(other.special)?.includes(one.special) === true && one.path === other.path;
  const points = new Map<string, Judged[]>();
  for (const each of placed.flatMap((one) => judged(one, holdings, ruleset))) {
    const { special: name, event } = each.hook;
    const { when, rule } = event;
    const earlier = points.get(`${when} ${rule}`) ?? [];
    points.set(`${when} ${rule}`, earlier);
    spend(10 * earlier.length);
    const other = earlier.find(
      (first) =>
        first.hook.special !== name &&
        sharedBy(first, each) !== undefined &&
        !precedence.isDeclared(first.hook.special, name) &&
        !exclude(first.facts, each.facts) &&
        !isImmune(first, each) &&
        !isImmune(each, first),
    );
    earlier.push(each);
    if (!other) continue;
    // A house rule is told of it in its own file.
    const [here, there] = ruleset.symbols.layers.isOwn(each.span) ? [each, other] : [other, each];
    const clash = {
      name: here.hook.special,
      other: there.hook.special,
      rule,
      first: ruleset.symbols.place(there.span),
    };
    if (when === "in") ruleset.report("order-undeclared", here.span, clash);
    else
      ruleset.report("order-may-matter", here.span, { ...clash, when, shared: sharedBy(other, each) ?? "" });
  }
}
