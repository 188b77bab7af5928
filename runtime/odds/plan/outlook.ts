import type { Expression } from "../../core/program/code.js";
import type { Rule } from "../../core/program/program.js";
import { contains, walk, type CodeNode } from "../../core/program/walk.js";
import type { Interpreter } from "../../interpreter/interpreter.js";
import type { DrawPlans } from "./draw-plans.js";

const isChance = ({ kind }: CodeNode): boolean => kind === "roll" || kind === "draw" || kind === "ask";

export const isThrow = (node: Expression): boolean => node.kind === "roll" && node.as === "pool";

/** What a piece of code may come to, with the rules that it calls. */
export class Outlook {
  private readonly branching = new Map<string, boolean>();
  private readonly separable = new Map<string, boolean>();

  /** With `leavesChoices`, a decision may be left open until its best answer is known. */
  constructor(
    readonly interpreter: Interpreter,
    private readonly leavesChoices: boolean,
    readonly draws?: DrawPlans,
  ) {}

  /** Whether it may roll, ask a player or go on for ever. */
  branches(code: unknown): boolean {
    return contains(code, (node) =>
      node.kind === "call" ? this.ruleBranches(node.callee) : isChance(node) || node.kind === "while",
    );
  }

  /** Whether it can be worked out any number of times, to no effect. */
  isPure(code: unknown): boolean {
    return !this.branches(code) && !this.interpreter.effects.of(code).has("changes");
  }

  mayLeaveChoice(code: unknown): boolean {
    return this.leavesChoices && this.interpreter.effects.of(code).has("decides");
  }

  /** Whether it can be solved apart from what called it. */
  standsAlone(code: unknown): boolean {
    const { effects } = this.interpreter;
    return (
      !this.mayLeaveChoice(code) &&
      !this.rulesIn(code).some(({ heading }) => effects.isRecursive(heading.name))
    );
  }

  /** A loop of rolls is not worth solving apart: its ways from different starts run together, and share their work. */
  isSeparable(code: unknown): boolean {
    const rolls = (inner: unknown): boolean => contains([inner, this.rulesIn(inner)], isChance);
    const isLong = (node: CodeNode): boolean =>
      node.kind === "while"
        ? rolls(node)
        : node.kind === "query"
          ? rolls(node.each)
          : (node.kind === "for" || node.kind === "count") && rolls(node.body);
    return (
      !this.mayLeaveChoice(code) &&
      !contains(code, (node) => isLong(node) || (node.kind === "call" && !this.ruleIsSeparable(node.callee)))
    );
  }

  ruleIsSeparable(name: string): boolean {
    const { effects, source } = this.interpreter;
    if (!this.separable.has(name))
      this.separable.set(
        name,
        !effects.isRecursive(name) && (!this.ruleBranches(name) || this.isSeparable(source.rule(name))),
      );
    return this.separable.get(name) === true;
  }

  /** Every rule whose code it may run, if only on trial. */
  rulesIn(code: unknown): Rule[] {
    const { effects, source } = this.interpreter;
    const called: string[] = [];
    walk(code, (node) =>
      node.kind === "call" ? called.push(node.callee) : node.kind === "foreseen" && called.push(node.rule),
    );
    return [...effects.reachedFrom(called)].map((name) => source.rule(name));
  }

  private ruleBranches(name: string): boolean {
    const { effects, source } = this.interpreter;
    if (!this.branching.has(name)) {
      const rules = [name, ...effects.calledBy(name)].map((called) => source.rule(called));
      const unsure =
        contains(rules, (node) => isChance(node) || node.kind === "while") || effects.isRecursive(name);
      this.branching.set(name, unsure && rules[0]?.kind === "routine");
    }
    return this.branching.get(name) === true;
  }
}
