import type { Value } from "../core/data/value.js";
import type { Interpreter } from "./interpreter.js";

/** The locals of one call, with its operands first. */
export type Slots = Value[];

/** Gives each local of a rule its slot. The checker has made their names unique within the rule. */
export class Frame {
  private readonly slots = new Map<string, number>();
  /** Where a `return` leaves its value. */
  readonly resultSlot: number;

  constructor(
    readonly interpreter: Interpreter,
    parameters: readonly string[],
  ) {
    for (const parameter of parameters) this.slotOf(parameter);
    this.resultSlot = this.slotOf(" result");
  }

  get size(): number {
    return this.slots.size;
  }

  nameOf(slot: number): string {
    return [...this.slots.keys()][slot] as string;
  }

  slotOf(name: string): number {
    if (!this.slots.has(name)) this.slots.set(name, this.slots.size);
    return this.slots.get(name) as number;
  }
}
