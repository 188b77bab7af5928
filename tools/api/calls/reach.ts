import { Effects, walk, type Program, type Rule, type Schema } from "../../../runtime/core/index.js";

/** The code that one call from outside may run. */
export class Reach {
  readonly schema: Schema;
  /** The rule that is called, and then those that watch it. They share its parameters. */
  readonly roots: readonly Rule[];
  readonly rules: readonly Rule[];
  private readonly byName: ReadonlyMap<string, Rule>;
  private readonly effects = new Effects((name) => this.byName.get(name));

  constructor({ schema, rules }: Program, roots: readonly string[]) {
    this.schema = schema;
    this.byName = new Map(rules.map((rule) => [rule.heading.name, rule]));
    this.roots = roots.map((name) => this.rule(name));
    this.rules = [...this.roots, ...this.rulesRunBy(this.roots)];
  }

  rule(name: string): Rule {
    return this.byName.get(name) as Rule;
  }

  rulesRunBy(code: unknown): Rule[] {
    const called: string[] = [];
    walk(code, (node) => {
      if (node.kind === "call") called.push(node.callee);
      if (node.kind === "foreseen") called.push(node.rule);
    });
    return [...this.effects.reachedFrom(called)].map((name) => this.rule(name));
  }
}
