import type { Choice } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import type { Field } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import type { Evaluate } from "../interpreter/expressions.js";
import type { Execute } from "../interpreter/statements.js";

/** A pool that is read only as far as it is needed: the scores so far, and what is known of the rest. */
export interface PoolSlots {
  readonly read: number;
  readonly unread: number;
}

/** One step of a rule, with every roll, decision and call that may lead to one as a step of its own. */
export type Step = {
  /** The slots that it reads, and those that it is sure to overwrite. */
  readonly uses: readonly number[];
  readonly sets: readonly number[];
} & (
  | { readonly kind: "run"; readonly run: Execute; readonly ends: boolean; target?: number }
  | { readonly kind: "unless"; readonly test: Evaluate; target?: number }
  | {
      readonly kind: "draw";
      readonly among: Evaluate<{ values: Value[]; weights: bigint[] }>;
      readonly into: number;
      readonly site: Site;
    }
  | { readonly kind: "jump"; readonly loop?: Site; target?: number }
  | {
      readonly kind: "roll";
      readonly counts: boolean;
      readonly operands: Evaluate<Value[]>;
      readonly into: number;
      readonly site: Site;
    }
  /** With `cuts`, the rule only ever asks which of these a score reaches. */
  | {
      readonly kind: "pool";
      readonly dice: Evaluate;
      readonly pool: PoolSlots;
      readonly site: Site;
      cuts?: readonly number[] | undefined;
    }
  /** Reads the pool until it has `needs` scores. With "size", until their number is known. */
  | {
      readonly kind: "reveal";
      readonly needs: Evaluate<number> | "size";
      readonly pool: PoolSlots;
      readonly site: Site;
    }
  | {
      readonly kind: "ask";
      readonly asked: Evaluate<{ choice: Choice; options: readonly Value[] }>;
      readonly into: number;
      readonly site: Site;
    }
  | {
      readonly kind: "call";
      readonly callee: string;
      readonly operands: Evaluate<Value[]>;
      readonly into: number;
      readonly last: boolean;
    }
);

export type StepOf<Kind extends Step["kind"]> = Step & { kind: Kind };

export interface Routine {
  readonly id: number;
  readonly site: Site;
  readonly recursive: boolean;
  readonly steps: readonly Step[];
  /** For each step, the slots whose values may still be read from there on. Only these tell states apart. */
  readonly live: readonly (readonly number[])[];
  readonly resultSlot: number;
  /** The author's own locals, by slot. */
  readonly locals: ReadonlyMap<number, Field>;
}

function successors(step: Step, at: number): number[] {
  const goesOn =
    step.kind !== "jump" && !(step.kind === "run" && step.ends) && !(step.kind === "call" && step.last);
  const target = "target" in step ? step.target : undefined;
  return [...(goesOn ? [at + 1] : []), ...(target === undefined ? [] : [target])];
}

export function liveSlots(steps: readonly Step[]): number[][] {
  const live = [...steps, undefined].map((step) => new Set(step?.uses));
  for (let changed = true; changed;) {
    changed = false;
    for (let at = steps.length - 1; at >= 0; at--) {
      const [step, here] = [steps[at] as Step, live[at] as Set<number>];
      const before = here.size;
      for (const next of successors(step, at))
        for (const slot of live[next] ?? []) if (!step.sets.includes(slot)) here.add(slot);
      changed ||= here.size > before;
    }
  }
  return live.map((slots) => [...slots]);
}
