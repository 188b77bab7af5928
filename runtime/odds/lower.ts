import type { Field } from "../core/data/types.js";
import type {
  Block,
  Expression,
  ExpressionOf,
  Message,
  Statement,
  StatementOf,
} from "../core/program/code.js";
import type { PrimitiveName } from "../core/program/primitive-names.js";
import type { RuleOf } from "../core/program/program.js";
import { contains, walk } from "../core/program/walk.js";
import { Frame } from "../interpreter/frame.js";
import type { Interpreter } from "../interpreter/interpreter.js";
import {
  applied,
  call,
  constant,
  eachItem,
  localNamed,
  lower,
  lowerAll,
  poolSlots,
  throwPool,
} from "./lower-expressions.js";
import { StepWriter } from "./step-writer.js";
import { liveSlots, type PoolSlots, type Routine } from "./steps.js";

const isPoolRoll = (value: Expression): value is ExpressionOf<"roll"> =>
  value.kind === "roll" && value.as === "pool";

/** Where, from the number compared with, a comparison changes its answer. */
const CUTS: Partial<Record<PrimitiveName, number[]>> = {
  atLeast: [0],
  below: [0],
  above: [1],
  atMost: [1],
  same: [0, 1],
};

class RoutineLowering {
  private readonly mentions = new Map<string, number>();
  private readonly reassigned = new Set<string>();

  constructor(
    private readonly writer: StepWriter,
    private readonly body: Block,
    private readonly lazily: boolean,
  ) {
    walk(body, (node) => {
      if (node.kind === "local") this.mentions.set(node.name, (this.mentions.get(node.name) ?? 0) + 1);
      if (node.kind === "assign") this.reassigned.add(node.name);
    });
  }

  /** `last` is set when the rule ends straight after the block, with no result. */
  block(block: Block = this.body, last = true): void {
    block.forEach((statement, index) => {
      const next = block[index + 1];
      this.statement(statement, block, next ? next.kind === "return" && !next.value : last);
    });
  }

  private statement(node: Statement, within: Block, last: boolean): void {
    const { writer } = this;
    if (node.kind === "note" || node.kind === "cite" || node.kind === "moved") return;
    if (writer.isPlain(node)) return writer.run(node);
    switch (node.kind) {
      case "let":
        if (!this.lazily || !isPoolRoll(node.value) || this.reassigned.has(node.name)) break;
        throwPool(node.value, poolSlots(localNamed(node.name), writer), writer);
        return void writer.pools.set(node.name, {
          ...poolSlots(localNamed(node.name), writer),
          site: node.value.site,
        });
      case "set": {
        const [of, value] = lowerAll([node.of, node.value], writer) as [Expression, Expression];
        return writer.run({ kind: "set", of, field: node.field, type: node.type, value });
      }
      case "if":
        return writer.branch(
          lower(node.condition, writer),
          () => this.block(node.then, last),
          () => this.block(node.otherwise, last),
        );
      case "while":
        return writer.loop(
          node.site,
          () => lower(node.condition, writer),
          () => this.block(node.body, false),
        );
      case "for":
        return this.forEach(node, within);
      case "count":
        return this.count(node);
      case "refuse":
        return writer.run({ ...node, message: this.message(node.message) });
      case "return":
      case "evaluate":
        if (
          node.value?.kind !== "call" ||
          (node.kind === "evaluate" && (!last || node.value.type.kind !== "nothing"))
        )
          break;
        // A call that is a rule's last act replaces its frame, so that "try again" is a cycle and not a descent.
        return writer.run({
          ...node,
          value: call(node.value, writer.temporary(node.value.type), true, writer),
        });
      case "assign":
      case "stop":
      case "script":
      case "phase":
      case "turn":
      case "offer":
        break;
    }
    writer.run("value" in node && node.value ? { ...node, value: lower(node.value, writer) } : node);
  }

  private message({ text, values }: Message): Message {
    const lowered = lowerAll(
      values.map(({ value }) => value),
      this.writer,
    );
    return { text, values: values.map(({ name }, index) => ({ name, value: lowered[index] as Expression })) };
  }

  private forEach({ from, variable, site, body }: StatementOf<"for">, within: Block): void {
    const { writer } = this;
    const inside = (): void => this.block(body, false);
    // A pool that nothing else reads is used up by the loop, score by score.
    const ownsPool =
      from.kind === "local" && writer.pools.has(from.name) && this.mentions.get(from.name) === 1;
    if (ownsPool && within.some((step) => step.kind === "let" && step.name === from.name)) {
      const pool = writer.pools.get(from.name);
      this.groupScores(pool, variable, body);
      return eachItem(from, variable, site, writer, inside, pool);
    }
    const items = writer.temporary(from.type);
    const pool = this.lazily && isPoolRoll(from) ? poolSlots(items, writer) : undefined;
    if (pool) throwPool(from as ExpressionOf<"roll">, pool, writer);
    else writer.assign(items, lower(from, writer));
    this.groupScores(pool, variable, body);
    eachItem(items, variable, site, writer, inside, pool);
  }

  /** If a loop only compares each score with fixed numbers, its pool need not tell the scores between them apart. */
  private groupScores(pool: PoolSlots | undefined, variable: string, body: Block): void {
    const thrown = this.writer.steps.find((step) => step.kind === "pool" && step.pool.read === pool?.read);
    if (thrown?.kind !== "pool") return;
    const cuts = new Set<number>();
    let comparisons = 0;
    walk(body, (node) => {
      const [score, other] = node.kind === "primitive" ? node.operands : [];
      const steps = node.kind === "primitive" ? CUTS[node.name] : undefined;
      const fixed =
        other?.kind === "constant" ? this.writer.frame.interpreter.source.constant(other.name) : other;
      if (
        !steps ||
        score?.kind !== "local" ||
        score.name !== variable ||
        !fixed ||
        !("value" in fixed) ||
        typeof fixed.value !== "number"
      )
        return;
      comparisons++;
      for (const step of steps) cuts.add(fixed.value + step);
    });
    if (comparisons === (this.mentions.get(variable) ?? 0)) thrown.cuts = [...cuts].sort((a, b) => a - b);
  }

  private count({ from, to, variable, site, body }: StatementOf<"count">): void {
    const { writer } = this;
    const [first, final] = lowerAll([from, to], writer) as [Expression, Expression];
    const [counter, end] = [localNamed(variable), writer.temporary(to.type)];
    // Where nothing reads the counter, only the rounds left matter: 2 of 5 done is the same as 1 of 4.
    const countsDown = !this.mentions.has(variable) && first.kind === "literal";
    writer.loopLocals.set(writer.slot(countsDown ? end : counter), {
      name: countsDown ? "rounds_left" : variable,
      type: to.type,
    });
    writer.assign(counter, first);
    writer.assign(end, final);
    writer.loop(
      site,
      () => applied("atMost", counter, end),
      () => {
        this.block(body, false);
        if (countsDown) writer.assign(end, applied("subtract", end, constant(1)));
        else writer.assign(counter, applied("add", counter, constant(1)));
      },
    );
  }
}

/** Turns rules into steps, each once. Pools are read lazily unless a player might choose by what they show. */
export class Routines {
  private readonly known = new Map<RuleOf<"routine">, Routine>();
  private readonly branching = new Map<string, boolean>();

  constructor(
    private readonly interpreter: Interpreter,
    private readonly lazily: boolean,
  ) {}

  named(name: string): Routine {
    return this.of(this.interpreter.source.rule(name) as RuleOf<"routine">);
  }

  of(rule: RuleOf<"routine">): Routine {
    let routine = this.known.get(rule);
    if (!routine) this.known.set(rule, (routine = this.lowered(rule)));
    return routine;
  }

  private branches(name: string): boolean {
    const { effects, source } = this.interpreter;
    if (!this.branching.has(name)) {
      const rules = [name, ...effects.calledBy(name)].map((called) => source.rule(called));
      const unsure =
        contains(rules, ({ kind }) => kind === "roll" || kind === "ask" || kind === "while") ||
        effects.isRecursive(name);
      this.branching.set(name, unsure && rules[0]?.kind === "routine");
    }
    return this.branching.get(name) === true;
  }

  private lowered({ heading, body }: RuleOf<"routine">): Routine {
    const { interpreter } = this;
    const frame = new Frame(
      interpreter,
      heading.parameters.map(({ name }) => name),
    );
    const writer = new StepWriter(frame, heading.site, (name) => this.branches(name));
    new RoutineLowering(writer, body, this.lazily).block();
    const declared: Field[] = [...heading.parameters];
    walk(body, (node) => {
      if (node.kind === "let") declared.push({ name: node.name, type: node.type });
      if (node.kind === "for" && node.from.type.kind === "list")
        declared.push({ name: node.variable, type: node.from.type.of });
    });
    return {
      id: this.known.size,
      site: heading.site,
      recursive: heading.name !== "" && interpreter.effects.isRecursive(heading.name),
      steps: writer.steps,
      live: liveSlots(writer.steps),
      resultSlot: frame.resultSlot,
      locals: new Map([
        ...declared.map((field) => [frame.slotOf(field.name), field] as const),
        ...writer.loopLocals,
      ]),
    };
  }
}
