// All that the rules ever ask about the items of a bag. To a rule that only asks whether a card is an assault, a deck of
// fifteen different cards is a deck of two.
import type { Expression, ExpressionOf } from "../../core/program/code.js";
import { freeLocals, rewrite, walk, type Spot } from "../../core/program/walk.js";
import { fieldUse } from "./fields.js";
import type { Outlook } from "./outlook.js";
import { applied, localNamed } from "./step-writer.js";
import type { Flows, Use } from "./draw-flows.js";

/** What a test calls the item. */
export const ITEM = localNamed(" item");

const ASKING: readonly string[] = ["primitive", "field", "rank", "call", "allowed", "and", "or", "if"];

const outermost = (spot: Spot): Spot => (spot.parent ? outermost(spot.parent) : spot);

/** The locals that have their last value before a draw is reached. */
function settledAt(draw: Use): Set<string> {
  const { rule } = draw;
  const before = rule.kind === "routine" ? rule.body.slice(0, outermost(draw).index) : [];
  const settled = new Set(rule.heading.parameters.map(({ name }) => name));
  for (const line of before) if (line.kind === "let") settled.add(line.name);
  walk(rule, (node) => node.kind === "assign" && settled.delete(node.name));
  return settled;
}

/** Follows the items of one draw, and those that it leaves, to everything that is done with them. */
export class ItemTests {
  private readonly tests: Expression[] = [];
  private readonly items = new Set<Use>();
  private readonly lists = new Set<Use>();
  private readonly waiting: (() => boolean)[] = [];
  private readonly settled: ReadonlySet<string>;
  private staysInRule = true;

  /** `written` are the fields that the run may change. */
  constructor(
    private readonly draw: Use,
    private readonly flows: Flows,
    private readonly outlook: Outlook,
    private readonly written: ReadonlySet<string>,
  ) {
    this.settled = settledAt(draw);
  }

  /** Each can be worked out at the draw. Undefined if items may be told apart in some other way. */
  all(): readonly Expression[] | undefined {
    this.drawn(this.draw);
    for (const follow of this.waiting) if (!follow()) return undefined;
    // Another call of the rule would have other values in its locals.
    const usesLocals = freeLocals(this.tests).some(({ name }) => name !== ITEM.name);
    return usesLocals && !this.staysInRule && !this.flows.runsOnce(this.draw.rule) ? undefined : this.tests;
  }

  private reach(uses: readonly Use[] | undefined, isList: boolean): boolean {
    const known = isList ? this.lists : this.items;
    for (const use of uses ?? []) {
      if (known.size === known.add(use).size) continue;
      if (use.node.kind === "field" || use.node.kind === "call" || use.rule !== this.draw.rule)
        this.staysInRule = false;
      this.waiting.push(() => (isList ? this.list(use) : this.item(use)));
    }
    return !!uses;
  }

  private drawn(draw: Use): boolean {
    const { count, rest } = draw.node as ExpressionOf<"draw">;
    return this.reach([draw], !!count) && this.reach(this.flows.readsOf(rest, draw.rule), true);
  }

  private handedOn(use: Use, isList: boolean): boolean {
    if (use.parent?.node.kind === "call") this.staysInRule = false;
    return this.reach(this.flows.onward(use), isList);
  }

  private list(use: Use): boolean {
    const { part, index, rule } = use;
    const [parent, node] = [use.parent as Use, use.parent?.node];
    const each = (variable: string): boolean => this.reach(this.flows.readsOf(variable, rule), false);
    if (part === "from" && node?.kind === "draw") return this.drawn(parent);
    if (part === "from" && node?.kind === "for") return each(node.variable);
    if (part === "from" && node?.kind === "query") {
      const keepsItems = node.operation === "filter" || node.operation === "sortBy";
      return each(node.each.variable) && this.reach(keepsItems ? [parent] : [], true);
    }
    if (node?.kind !== "primitive" || node.name === "present") return this.handedOn(use, true);
    if (node.name === "size") return true;
    if (node.name === "item" || node.name === "firstItem") return this.reach([parent], false);
    if (["joined", "reversed", "firstItems"].includes(node.name)) return this.reach([parent], true);
    if (node.name !== "isIn" || index !== 1) return false;
    const test = applied("equal", ...node.operands.with(1, ITEM));
    return this.isKnownAtDraw(test, use) && this.tests.push(test) > 0;
  }

  private item(use: Use): boolean {
    const node = use.parent?.node;
    if (node?.kind !== "call" && this.handedOn(use, false)) return true;
    const test = this.widestTest(use);
    if (test) return this.tests.push(test) > 0;
    const isListed = node?.kind === "list" || (node?.kind === "query" && node.operation === "map");
    return isListed ? this.reach([use.parent as Use], true) : this.handedOn(use, false);
  }

  private widestTest(use: Use): Expression | undefined {
    const { node: item } = use;
    let test: Expression | undefined;
    for (
      let { parent } = use;
      parent && "type" in parent.node && ASKING.includes(parent.node.kind);
      parent = parent.parent
    ) {
      const wider = rewrite(parent.node as Expression, (node) =>
        node === item || (node.kind === "local" && item.kind === "local" && node.name === item.name)
          ? ITEM
          : node,
      );
      if (!this.isKnownAtDraw(wider, use)) break;
      test = wider;
    }
    return test;
  }

  private isKnownAtDraw(test: Expression, { rule }: Use): boolean {
    const { outlook, written } = this;
    const isSettled = (name: string): boolean => rule === this.draw.rule && this.settled.has(name);
    if (!freeLocals(test).every(({ name }) => name === ITEM.name || isSettled(name))) return false;
    if ([...outlook.interpreter.effects.of(test)].some((effect) => effect !== "readsGame")) return false;
    const { read, readsAll } = fieldUse([test, outlook.rulesIn(test)], []);
    return [...written].every((field) => !readsAll && !read.has(field));
  }
}
