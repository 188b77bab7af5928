import type { Site } from "../../core/data/places.js";
import type { Field, Type } from "../../core/data/types.js";
import type { Value } from "../../core/data/value.js";
import type { Expression, ExpressionOf, Statement } from "../../core/program/code.js";
import type { PrimitiveName } from "../../core/program/primitive-names.js";
import { contains, freeLocals, walk } from "../../core/program/walk.js";
import { evaluator } from "../../interpreter/expressions.js";
import type { Frame } from "../../interpreter/frame.js";
import { executor } from "../../interpreter/statements.js";
import type { Outlook } from "./outlook.js";
import type { Region, Step, StepOf, View } from "./steps.js";

export type Local = ExpressionOf<"local">;

type Jumping = { target?: number };

export const ANY: Type = { kind: "unknown" };

export const constant = (value: Value): Expression => ({ kind: "literal", value, type: ANY });
export const localNamed = (name: string): Local => ({ kind: "local", name, type: ANY });
export const applied = (name: PrimitiveName, ...operands: Expression[]): Expression => ({
  kind: "primitive",
  name,
  operands,
  type: ANY,
  site: "",
});

export interface Loop {
  readonly site: Site;
  /** All that a round may do. */
  readonly code: unknown;
  /** Whether working out the condition is a part of the round. */
  readonly testsInside?: boolean;
  readonly over?: StepOf<"power">["over"] | undefined;
  start?(): void;
  condition(): Expression;
  before?(): void;
  body(): void;
  after?(): void;
}

/** One construct reaches those inside it through this. */
export interface Lowerer {
  /** Writes the steps for every roll, decision and call in an expression, and gives a plain one for the rest. */
  expression(node: Expression): Expression;
  block(block: readonly Statement[]): void;
}

/** Collects the steps of one rule. */
export class StepWriter {
  readonly steps: Step[] = [];
  /** The locals that are read only as far as needed. */
  readonly views = new Map<string, View>();
  /** The locals that can change in the middle of an expression. */
  readonly bags = new Set<string>();
  /** What a counting loop has reached, by slot, for saying where a choice is made. */
  readonly loopLocals = new Map<number, Field>();
  /** What waits until it is known which slots are live at each step. */
  readonly afterwards: ((live: readonly (readonly number[])[]) => void)[] = [];
  private readonly loopExits: Jumping[][] = [];
  private temporaries = 0;

  /** Without `isLazy` a pool is read whole as it is thrown, since a player might choose by what it shows. */
  constructor(
    readonly frame: Frame,
    readonly site: Site,
    readonly outlook: Outlook,
    readonly isLazy: boolean,
    readonly lower: Lowerer,
  ) {}

  /** Whether the interpreter can run this as it stands. */
  isPlain(code: unknown): boolean {
    return !this.outlook.branches(code) && !this.readsPools(code);
  }

  readsPools(code: unknown): boolean {
    return contains(code, (node) => node.kind === "local" && this.views.has(node.name));
  }

  slot({ name }: Pick<Local, "name">): number {
    return this.frame.slotOf(name);
  }

  localIn(slot: number): Local {
    return localNamed(this.frame.nameOf(slot));
  }

  uses(code: unknown): number[] {
    return freeLocals(code).map((local) => this.slot(local));
  }

  temporary(type: Type = ANY): Local {
    return { kind: "local", name: ` ${++this.temporaries}`, type };
  }

  add<Added extends Step>(step: Added): Added {
    this.steps.push(step);
    return step;
  }

  /** Tells, once the rule is written, whether a slot is read from the step that is added next, or after it. */
  isLiveHere(slot: number): () => boolean {
    const at = this.steps.length;
    let isLive = true;
    this.afterwards.push((live) => (isLive = live[at]?.includes(slot) === true));
    return () => isLive;
  }

  run(code: Statement): void {
    const sets = code.kind === "let" || code.kind === "assign" ? [this.slot(code)] : [];
    const changes: number[] = [];
    walk(code, (node) => node.kind === "assign" && changes.push(this.slot(node)));
    const run = executor([code], this.frame);
    const step = this.add<StepOf<"run">>({ kind: "run", code, run, uses: this.uses(code), sets, changes });
    if (contains(code, ({ kind }) => kind === "stop")) this.loopExits.at(-1)?.push(step);
  }

  assign(local: Local, value: Expression): Local {
    this.run({ kind: "assign", name: local.name, value });
    return local;
  }

  /** Works a value out now, so that a later roll or change cannot come before it. */
  keep(value: Expression): Expression {
    if (value.kind === "local" && this.bags.has(value.name))
      return this.assign(this.temporary(value.type), value);
    return value.kind === "literal" ? value : this.held(value);
  }

  held(value: Expression): Local {
    return value.kind === "local" ? value : this.assign(this.temporary(value.type), value);
  }

  /** Lowers operands in order, keeping each that comes before a roll. */
  lowerAll(operands: readonly Expression[]): Expression[] {
    const last = operands.findLastIndex((operand) => !this.isPlain(operand));
    return operands.map((operand, index) =>
      index < last ? this.keep(this.lower.expression(operand)) : this.lower.expression(operand),
    );
  }

  branch(condition: Expression, then: () => void, otherwise?: () => void): void {
    const skip = this.unless(condition);
    then();
    const leave = otherwise && this.add<StepOf<"jump">>({ kind: "jump", uses: [], sets: [] });
    skip.target = this.steps.length;
    otherwise?.();
    if (leave) leave.target = this.steps.length;
  }

  loop(loop: Loop): void {
    const { site, over } = loop;
    const region: Region = { start: 0, end: 0, isSeparable: this.outlook.isSeparable(loop.code) };
    const mark = (kind: "enter" | "end" | "leave"): number =>
      this.steps.push({ kind, region, uses: [], sets: [] }) - 1;
    const slots = typeof over === "object" ? slotsOf(over.view) : over === undefined ? [] : [over];
    const power: Jumping =
      over === undefined
        ? {}
        : this.add<StepOf<"power">>({ kind: "power", over, region, site, uses: slots, sets: [] });
    loop.start?.();
    const target = this.steps.length;
    if (loop.testsInside) region.start = mark("enter");
    const exits: Jumping[] = [this.unless(loop.condition())];
    loop.before?.();
    if (!loop.testsInside) region.start = mark("enter");
    this.loopExits.push(exits);
    loop.body();
    this.loopExits.pop();
    region.end = mark("end");
    loop.after?.();
    this.add({ kind: "again", site, target, uses: [], sets: [] });
    for (const exit of exits) exit.target = this.steps.length;
    power.target = mark("leave") + 1;
  }

  private unless(code: Expression): Jumping {
    const test = evaluator(code, this.frame);
    return this.add<StepOf<"unless">>({ kind: "unless", code, test, uses: this.uses(code), sets: [] });
  }
}

export const slotsOf = ({ pool, reading }: View): number[] =>
  reading === undefined ? [pool] : [pool, reading];
