// Where a value can go in the rules of one run, without being looked at on the way.
import type { Rule } from "../../core/program/program.js";
import { spotsIn, type Spot } from "../../core/program/walk.js";

export type Use = Spot & { readonly rule: Rule };

const LOOPS: readonly string[] = ["while", "for", "count", "query"];

function add<Key>(to: Map<Key, Use[]>, key: Key, use: Use): void {
  if (!to.get(key)?.push(use)) to.set(key, [use]);
}

function isInLoop({ parent, part }: Spot): boolean {
  return !!parent && ((LOOPS.includes(parent.node.kind) && part !== "from") || isInLoop(parent));
}

export class Flows {
  readonly draws: Use[] = [];
  private readonly locals = new Map<Rule, Map<string, Use[]>>();
  private readonly fields = new Map<string, Use[]>();
  private readonly calls = new Map<string, Use[]>();
  private readonly named: ReadonlyMap<string, Rule>;

  /** The first of `watched` is what is run, and the results of all are outcomes. With `showsFields`, so may any field be. */
  constructor(
    private readonly watched: readonly Rule[],
    others: readonly Rule[],
    private readonly showsFields: boolean,
  ) {
    this.named = new Map([...others, ...watched].map((rule) => [rule.heading.name, rule]));
    for (const rule of this.named.values()) {
      const locals = new Map<string, Use[]>();
      this.locals.set(rule, locals);
      for (const spot of spotsIn(rule.kind === "table" ? [] : rule)) {
        const [{ node }, use] = [spot, Object.assign(spot, { rule })];
        if (node.kind === "local") add(locals, node.name, use);
        else if (node.kind === "field") add(this.fields, node.name, use);
        else if (node.kind === "call") add(this.calls, node.callee, use);
        else if (node.kind === "foreseen") add(this.calls, node.rule, use);
        else if (node.kind === "draw") this.draws.push(use);
      }
    }
  }

  readsOf(local: string, rule: Rule): readonly Use[] {
    return this.locals.get(rule)?.get(local) ?? [];
  }

  /** Undefined if it may be a part of the outcome. */
  readsOfField(name: string): readonly Use[] | undefined {
    return this.showsFields ? undefined : (this.fields.get(name) ?? []);
  }

  /** The expressions that may then have the same value. Undefined if it is not simply handed on. */
  onward({ parent, part, index, rule }: Use): readonly Use[] | undefined {
    if (!parent) return undefined;
    const [{ node }, outer] = [parent, [parent as Use]];
    if (node.kind === "let" || node.kind === "assign") return this.readsOf(node.name, rule);
    if (node.kind === "bind") return part === "value" ? this.readsOf(node.within.variable, rule) : outer;
    if (node.kind === "evaluate") return [];
    if (node.kind === "set" && part === "value") return this.readsOfField(node.field);
    if (node.kind === "record") return this.readsOfField(node.fields[index]?.name ?? "");
    if (node.kind === "return")
      return this.watched.includes(rule) ? undefined : (this.calls.get(rule.heading.name) ?? []);
    if (node.kind === "otherwise" || (node.kind === "if" && part !== "condition")) return outer;
    if (node.kind === "primitive") return node.name === "present" && index === 0 ? outer : undefined;
    const callee = node.kind === "call" ? this.named.get(node.callee) : undefined;
    return callee?.kind === "routine"
      ? this.readsOf(callee.heading.parameters[index]?.name ?? "", callee)
      : undefined;
  }

  /** Whether no way through the run comes to it twice. */
  isReachedOnce(use: Use): boolean {
    return !isInLoop(use) && this.runsOnce(use.rule);
  }

  runsOnce(rule: Rule): boolean {
    const calls = this.calls.get(rule.heading.name) ?? [];
    if (this.watched.includes(rule)) return rule === this.watched[0] && calls.length === 0;
    return calls.length === 1 && this.isReachedOnce(calls[0] as Use);
  }
}
