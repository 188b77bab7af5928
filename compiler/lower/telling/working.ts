// Marks the expressions that bear on a throw, so that a ruling can give the terms of its score and of its target.
import {
  rewrite,
  walk,
  type CodeNode,
  type Expression,
  type ExpressionOf,
  type Program,
  type Rule,
  type RuleOf,
  type WorkingStep,
} from "../../../runtime/core/index.js";
import { combining, countIn, Flows, holder, isWhole } from "./flows.js";

const then = (node: Expression, step: WorkingStep): Expression => ({
  ...node,
  working: [...(node.working ?? []), step],
});

const UNTRACED = ["helper", "question", "force"];

class Marker {
  private readonly written = new Map<string, string | undefined>();
  private readonly rule: string;

  constructor(
    { heading, body }: RuleOf<"routine">,
    private readonly rules: ReadonlyMap<string, Rule>,
    private readonly flows: Flows,
  ) {
    this.rule = heading.name;
    for (const { name } of heading.parameters) this.written.set(name, name);
    walk(body, (node) => node.kind === "let" && this.written.set(node.name, node.written));
  }

  /** Marks whatever takes a figure. The parts of `node` have been seen to. */
  readonly mark = (node: CodeNode): CodeNode => {
    const { flows, rule } = this;
    if (node.kind === "let" || node.kind === "assign") return this.kept(node, node.name);
    if (node.kind === "bind") return this.kept(node, node.within.variable);
    if (node.kind === "call") return this.passing(node);
    if (node.kind === "roll") return this.throwing(node);
    if (node.kind === "return" && node.value) return { ...node, value: this.result(node.value) };
    if (node.kind === "set" && flows.holdsThrow(node.value, rule))
      return { ...node, value: this.used(node.value, { is: "spent" }) };
    if (node.kind !== "primitive" || !flows.testsThrow(node, rule)) return node;
    return then({ ...node, operands: node.operands.map((side) => this.figure(side)) }, { is: "compared" });
  };

  private used(node: Expression, step: WorkingStep): Expression {
    return then(this.figure(node), step);
  }

  /** Makes `node` leave one figure on the stack. */
  private figure(node: Expression): Expression {
    if (node.kind === "if")
      return { ...node, then: this.figure(node.then), otherwise: this.figure(node.otherwise) };
    if (node.kind === "bind")
      return { ...node, within: { ...node.within, body: this.figure(node.within.body) } };
    const made = node.kind === "primitive" ? combining(node) : undefined;
    if (node.kind !== "primitive" || !made) return then(node, this.leaf(node));
    const whole = {
      ...node,
      operands: node.operands.map((part, at) => (at < made.parts.length ? this.figure(part) : part)),
    };
    return made.step ? then(whole, made.step) : whole;
  }

  private leaf(node: Expression): WorkingStep {
    if (node.kind === "local") return { is: "local", name: node.name, ...this.wordFor(node.name) };
    if (node.kind === "roll" || (node.kind === "call" && this.rules.has(node.callee)))
      return { is: "outcome" };
    if (node.kind === "call") return { is: "number", name: node.callee };
    if (node.kind === "field" || node.kind === "constant")
      return { is: "number", name: node.name, fixed: true };
    return node.kind === "literal" ? { is: "number", fixed: true } : { is: "number" };
  }

  private wordFor(local: string): { written?: string } {
    const written = this.written.get(local);
    return written === undefined ? {} : { written };
  }

  private kept<Node extends { readonly value: Expression }>(node: Node, name: string): Node {
    if (!isWhole(node.value) || !this.flows.wanted.has(holder(this.rule, name))) return node;
    return { ...node, value: this.used(node.value, { is: "kept", name, ...this.wordFor(name) }) };
  }

  private result(value: Expression): Expression {
    if (value.kind === "primitive" && value.working?.[0]?.is === "compared") {
      const { name } = value;
      const isOrdered = name === "below" || name === "atMost" || name === "above" || name === "atLeast";
      return isOrdered ? { ...value, working: [{ is: "compared", decides: name }] } : value;
    }
    return isWhole(value) && this.flows.wanted.has(holder(this.rule))
      ? this.used(value, { is: "result" })
      : value;
  }

  private passing(node: ExpressionOf<"call">): Expression {
    const { callee: to } = node;
    const parameters = this.rules.get(to)?.heading.parameters ?? [];
    const isWanted = parameters.map(({ name }) => this.flows.wanted.has(holder(to, name)));
    if (!isWanted.includes(true)) return node;
    const operands = node.operands.map((operand, at) =>
      isWanted[at] && isWhole(operand)
        ? this.used(operand, { is: "passed", to, parameter: parameters[at]?.name ?? "" })
        : operand,
    );
    return { ...node, operands };
  }

  private throwing(node: ExpressionOf<"roll">): Expression {
    const count = countIn(node.dice);
    const need = node.needing.findIndex((bound) => bound.kind !== "literal");
    const counted = (dice: Expression): Expression => {
      if (dice === count) return this.used(dice, { is: "count" });
      if (dice.kind !== "primitive") return dice;
      return { ...dice, operands: dice.operands.map((part, at) => (at === 0 ? counted(part) : part)) };
    };
    return {
      ...node,
      dice: count ? counted(node.dice) : node.dice,
      needing: node.needing.map((bound, at) => (at === need ? this.used(bound, { is: "need" }) : bound)),
    };
  }
}

/** A line that is worth another list is explained by that list's lines. */
function withInnerLists(rule: RuleOf<"modifiers">, rules: ReadonlyMap<string, Rule>): Rule {
  const isList = (value: Expression): boolean =>
    value.kind === "call" && isWhole(value) && rules.get(value.callee)?.kind === "modifiers";
  const working: WorkingStep[] = [{ is: "outcome" }, { is: "line" }];
  const lines = rule.lines.map((group) =>
    group.map((line) => (isList(line.value) ? { ...line, value: { ...line.value, working } } : line)),
  );
  return { ...rule, lines };
}

export function withWorkingMarked(program: Program): Program {
  const traced = new Map(
    program.rules
      .filter(({ heading }) => !UNTRACED.includes(heading.role))
      .map((rule) => [rule.heading.name, rule]),
  );
  const flows = new Flows(traced);
  const rules = program.rules.map((rule) => {
    if (!traced.has(rule.heading.name)) return rule;
    if (rule.kind === "modifiers") return withInnerLists(rule, traced);
    return rule.kind === "routine" && flows.involved.has(rule.heading.name)
      ? { ...rule, body: rewrite(rule.body, new Marker(rule, traced, flows).mark) }
      : rule;
  });
  return { ...program, rules };
}
