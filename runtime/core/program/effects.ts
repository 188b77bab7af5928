import { spend } from "../errors/meter.js";
import type { Rule } from "./program.js";
import { walk, type CodeNode } from "./walk.js";

type Effect = "rolls" | "decides" | "measures" | "changes" | "readsGame" | "loops" | "tests";

const DIRECT: Partial<Record<CodeNode["kind"], Effect>> = {
  roll: "rolls",
  draw: "rolls",
  ask: "decides",
  measure: "measures",
  set: "changes",
  moved: "changes",
  game: "readsGame",
  foreseen: "readsGame",
  while: "loops",
  for: "loops",
  count: "loops",
  script: "tests",
  refusal: "tests",
  chance: "tests",
};

interface Scanned {
  readonly effects: Set<Effect>;
  readonly callees: Set<string>;
  /** Rules that are only tried, so that what they do has no effect. */
  readonly tried: Set<string>;
}

/** What running a piece of code may do, the rules that it calls included. */
export class Effects {
  private readonly reached = new Map<string, Set<string>>();
  private readonly direct = new Map<string, Scanned>();

  constructor(private readonly ruleNamed: (name: string) => Rule | undefined) {}

  of(code: unknown): Set<Effect> {
    const { effects, callees } = scan(code);
    for (const callee of callees) for (const effect of this.ofRule(callee)) effects.add(effect);
    return effects;
  }

  ofRule(name: string): Set<Effect> {
    const effects = new Set<Effect>();
    for (const rule of [name, ...this.calledBy(name)]) {
      for (const effect of this.scanned(rule).effects) effects.add(effect);
      if (this.isRecursive(rule)) effects.add("loops");
    }
    return effects;
  }

  isRecursive(name: string): boolean {
    return this.calledBy(name).has(name);
  }

  /** Every rule that `name` calls, directly or not. */
  calledBy(name: string): Set<string> {
    let reached = this.reached.get(name);
    if (!reached) {
      reached = new Set(this.scanned(name).callees);
      for (const callee of reached) for (const next of this.scanned(callee).callees) reached.add(next);
      spend(10 * reached.size);
      this.reached.set(name, reached);
    }
    return reached;
  }

  /** These rules, and every one whose code they may run, if only on trial. */
  reachedFrom(names: Iterable<string>): Set<string> {
    const reached = new Set(names);
    for (const name of reached) {
      const { callees, tried } = this.scanned(name);
      for (const next of [...callees, ...tried]) reached.add(next);
    }
    return reached;
  }

  private scanned(name: string): Scanned {
    let found = this.direct.get(name);
    if (!found) {
      found = scan(this.ruleNamed(name));
      this.direct.set(name, found);
    }
    return found;
  }
}

function scan(code: unknown): Scanned {
  const effects = new Set<Effect>();
  const [callees, tried] = [new Set<string>(), new Set<string>()];
  walk(code, (node) => {
    const effect = DIRECT[node.kind];
    if (effect && !("brief" in node)) effects.add(effect);
    if (node.kind === "call") callees.add(node.callee);
    if (node.kind === "allowed") callees.add(node.table);
    if (node.kind === "foreseen") tried.add(node.rule);
  });
  return { effects, callees, tried };
}
