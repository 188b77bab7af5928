// Puts each action together from its parts: the test of its costs, its guard, the paying, the hooks before it, its body,
// and the hooks after it. A procedure with hooks goes the same way.
import {
  rewrite,
  type Block,
  type Expression,
  type Heading,
  type Rule,
  type Statement,
} from "../../../runtime/core/index.js";
import { BOOLEAN, NOTHING } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Edition } from "../base/edition.js";
import { fallsThrough } from "../base/flow.js";
import type { Costs } from "./costs.js";
import { firstEdition } from "./first-edition.js";
import { allowedHelper, FORESEEING, operandsOf, triggerName, type Routine } from "./helpers.js";
import { Openings, type Opening } from "./openings.js";
import { asVerdict, verdictOf } from "./verdicts.js";

const FREE: Costs = { test: [], pay: [] };

function withAfter({ heading, body }: Routine, firing: (...result: Expression[]) => Block): Block {
  const fire = firing();
  if (fire.length === 0) return body;
  let returns = 0;
  const leaving = rewrite(body, (node) => {
    if (node.kind !== "return") return node;
    const result = { name: `result.${++returns}`, type: heading.returns };
    return node.value
      ? [
          { kind: "let", ...result, value: node.value },
          ...firing(build.read(result)),
          { kind: "return", value: { kind: "local", ...result } },
        ]
      : [...fire, node];
  });
  return fallsThrough(body) ? [...leaving, ...fire] : leaving;
}

class Assembler {
  private readonly byName: ReadonlyMap<string, Rule>;
  private readonly openings: Openings;
  private readonly added = new Map<string, Routine | undefined>();

  constructor(
    private readonly rules: readonly Rule[],
    private readonly costs: ReadonlyMap<string, Costs>,
    private readonly edition: Edition,
  ) {
    this.byName = new Map(rules.map((rule) => [rule.heading.name, rule]));
    this.openings = new Openings(this.byName, (name) => this.costsOf(name).pay.length > 0);
  }

  all(): Rule[] {
    const whole = this.rules.map((rule) => {
      if (rule.kind !== "routine") return rule;
      if (rule.heading.role === "action") this.allowed(rule);
      return this.whole(rule, false);
    });
    return [...whole, ...([...this.added.values()] as Routine[])];
  }

  private costsOf(name: string): Costs {
    return this.costs.get(name) ?? FREE;
  }

  private fire(
    heading: Heading,
    when: "before" | "after",
    kind: "reaction" | "special",
    ...told: Expression[]
  ): Block {
    const callee = triggerName(heading.name, when, kind);
    return this.byName.has(callee)
      ? [{ kind: "evaluate", value: build.call(callee, [...operandsOf(heading), ...told], NOTHING) }]
      : [];
  }

  /** With `isCleared` the guard is known to have been passed, and refuses nothing. */
  private whole(rule: Routine, isCleared: boolean): Routine {
    const { heading } = rule;
    const before = this.fire(heading, "before", "reaction");
    // Special rules ask nobody, so they run as the costs are paid, even on trial.
    const { test, pay } = this.costsOf(heading.name);
    const costs = { test, pay: [...pay, ...this.fire(heading, "before", "special")] };
    const after = (...result: Expression[]): Block => [
      ...this.fire(heading, "after", "special", ...result),
      ...this.fire(heading, "after", "reaction"),
    ];
    const body =
      this.edition === 1
        ? firstEdition(rule, costs, before, this.openings).body
        : this.withCommitment(rule, costs, before, isCleared);
    return { ...rule, body: withAfter({ ...rule, body }, after) };
  }

  private withCommitment(rule: Routine, { test, pay }: Costs, before: Block, isCleared: boolean): Block {
    if (pay.length + before.length === 0 && !isCleared) return rule.body;
    if (before.length === 0 || isCleared || !this.needsTrial(rule))
      return [...test, ...this.committing(rule.body, [...pay, ...before], isCleared)];
    // Nobody is asked to react to what is sure to be refused.
    const goesAhead = { name: "goes.ahead", type: BOOLEAN };
    const hooks: Statement = {
      kind: "if",
      condition: { kind: "local", ...goesAhead },
      then: before,
      otherwise: [],
    };
    return [
      { kind: "let", ...goesAhead, value: build.both(build.not(FORESEEING), foreseen(rule.heading)) },
      ...test,
      ...this.committing(rule.body, [...pay, hooks], false),
    ];
  }

  /** Puts `commit` where the guard ends, once on each way through it. */
  private committing(block: Block, commit: Block, isCleared: boolean): Block {
    const { lines, into, rest } = this.openings.of(block);
    const guard = rewrite(lines, (node) =>
      node.kind === "return" ? [...commit, node] : node.kind === "refuse" && isCleared ? [] : node,
    );
    return [...guard, ...(into ? this.committingIn(into, commit, isCleared) : commit), ...rest];
  }

  private committingIn(into: NonNullable<Opening["into"]>, commit: Block, isCleared: boolean): Block {
    if (into.kind === "branches") {
      const { step } = into;
      const [then = [], otherwise = []] = [step.then, step.otherwise].map((branch) =>
        this.committing(branch, commit, isCleared),
      );
      return [{ ...step, then, otherwise }];
    }
    const { step, call, callee } = into;
    // Another action has costs and hooks of its own, and is judged when its turn comes.
    if (callee.heading.role === "action") return [...commit, step];
    const cleared = [...commit, { ...step, value: { ...call, callee: this.cleared(callee) } } as Statement];
    if (isCleared) return cleared;
    // If the procedure's guard fails, it is called as it is, to refuse in its own words.
    const passes = build.call(this.allowed(callee), call.operands, BOOLEAN);
    return [
      { kind: "if", condition: build.not(passes), then: [{ kind: "evaluate", value: call }], otherwise: [] },
      ...cleared,
    ];
  }

  private needsTrial({ heading, body }: Routine): boolean {
    const { into } = this.openings.of(body);
    const first = [...this.costsOf(heading.name).pay, ...this.fire(heading, "before", "special")];
    const paysFirst = first.length > 0 && into !== undefined;
    return paysFirst || this.openings.specialsMayRefuse(heading.name) || this.openings.mayBeRefusedLate(body);
  }

  private add(name: string, make: () => Routine): string {
    if (!this.added.has(name)) this.added.set(name, undefined).set(name, make());
    return name;
  }

  private cleared(procedure: Routine): string {
    const { heading } = procedure;
    const name = `${heading.name}.cleared`;
    return this.add(name, () => ({
      kind: "routine",
      heading: { ...heading, name, copyOf: heading.name },
      body: this.whole(procedure, true).body,
    }));
  }

  /** The helper that says whether a rule is legal. The guard is quick, so it goes before any trial. */
  private allowed(rule: Routine): string {
    const { heading, body } = rule;
    const costs = this.costsOf(heading.name);
    const judging = (name: string, lines: () => Block): string =>
      this.add(name, () => build.helper(name, heading.site, heading.parameters, BOOLEAN, lines()));
    const guard = (): Block => [
      ...asVerdict(costs.test),
      ...verdictOf(body, this.openings, (callee) => this.allowed(callee)),
    ];
    return judging(allowedHelper(heading.name), () => {
      if (this.edition === 1) return firstEdition(rule, costs, [], this.openings).verdict;
      if (heading.role !== "action" || !this.needsTrial(rule)) return guard();
      const passes = build.call(judging(`${heading.name}.guard`, guard), operandsOf(heading), BOOLEAN);
      return [{ kind: "return", value: build.both(passes, foreseen(heading)) }];
    });
  }
}

function foreseen(heading: Heading): Expression {
  return { kind: "foreseen", rule: heading.name, operands: operandsOf(heading), type: BOOLEAN };
}

export function assembled(
  rules: readonly Rule[],
  costs: ReadonlyMap<string, Costs>,
  edition: Edition,
): Rule[] {
  return new Assembler(rules, costs, edition).all();
}
