import type { Field, Type } from "../core/data/types.js";
import type { Block, Expression, Statement } from "../core/program/code.js";
import { contains, walk, declaredBy } from "../core/program/walk.js";
import { evaluator } from "../interpreter/expressions.js";
import type { Frame } from "../interpreter/frame.js";
import { executor } from "../interpreter/statements.js";
import type { PoolSlots, Step } from "./steps.js";

export type Local = Expression & { kind: "local" };

type Jumping = { target?: number };

/** The locals that `code` reads and does not itself declare. Names are unique within a rule. */
export function freeLocals(code: unknown): Local[] {
  const read = new Map<string, Local>();
  const declared: (string | undefined)[] = [];
  walk(code, (node) => (node.kind === "local" ? read.set(node.name, node) : declared.push(declaredBy(node))));
  return [...read.values()].filter(({ name }) => !declared.includes(name));
}

/** Collects the steps of one rule. */
export class StepWriter {
  readonly steps: Step[] = [];
  /** The pools that are read only as far as needed, by the name of their local. */
  readonly pools = new Map<string, PoolSlots & { site: string }>();
  /** What a counting loop has reached, by slot, for saying where a choice is made. */
  readonly loopLocals = new Map<number, Field>();
  private readonly loopExits: Jumping[][] = [];
  private temporaries = 0;

  /** `branches` says whether a call of a rule may roll, ask a player or loop for ever. */
  constructor(
    readonly frame: Frame,
    readonly site: string,
    private readonly branches: (rule: string) => boolean,
  ) {}

  /** Whether the interpreter can run this as it stands. */
  isPlain(code: unknown): boolean {
    return !contains(code, (node) => {
      if (node.kind === "call") return this.branches(node.callee);
      return node.kind === "local"
        ? this.pools.has(node.name)
        : node.kind === "roll" || node.kind === "ask" || node.kind === "while";
    });
  }

  slot({ name }: Pick<Local, "name">): number {
    return this.frame.slotOf(name);
  }

  uses(code: unknown): number[] {
    return freeLocals(code).map((local) => this.slot(local));
  }

  temporary(type: Type): Local {
    return { kind: "local", name: ` ${++this.temporaries}`, type };
  }

  add<Added extends Step>(step: Added): Added {
    this.steps.push(step);
    return step;
  }

  run(statement: Statement): void {
    const sets = statement.kind === "let" || statement.kind === "assign" ? [this.slot(statement)] : [];
    const ends = statement.kind === "return" || statement.kind === "refuse" || statement.kind === "stop";
    const block: Block = [statement];
    const step = this.add<Step & { kind: "run" }>({
      kind: "run",
      run: executor(block, this.frame),
      ends,
      uses: this.uses(block),
      sets,
    });
    if (contains(block, ({ kind }) => kind === "stop")) this.loopExits.at(-1)?.push(step);
  }

  assign(local: Local, value: Expression): Local {
    this.run({ kind: "assign", name: local.name, value });
    return local;
  }

  /** Works a value out now, so that a later roll or change cannot come before it. */
  keep(value: Expression): Expression {
    return value.kind === "literal" || value.kind === "local"
      ? value
      : this.assign(this.temporary(value.type), value);
  }

  branch(condition: Expression, then: () => void, otherwise?: () => void): void {
    const skip = this.unless(condition);
    then();
    const leave = otherwise && this.add<Step & { kind: "jump" }>({ kind: "jump", uses: [], sets: [] });
    skip.target = this.steps.length;
    otherwise?.();
    if (leave) leave.target = this.steps.length;
  }

  loop(site: string, condition: () => Expression, body: () => void): void {
    const start = this.steps.length;
    const exits: Jumping[] = [this.unless(condition())];
    this.loopExits.push(exits);
    body();
    this.loopExits.pop();
    this.add({ kind: "jump", loop: site, target: start, uses: [], sets: [] });
    for (const exit of exits) exit.target = this.steps.length;
  }

  private unless(condition: Expression): Jumping {
    return this.add<Step & { kind: "unless" }>({
      kind: "unless",
      test: evaluator(condition, this.frame),
      uses: this.uses(condition),
      sets: [],
    });
  }
}
