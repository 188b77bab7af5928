import type { Dice } from "../../core/data/dice.js";
import type { Choice } from "../../core/data/inputs.js";
import type { Site } from "../../core/data/places.js";
import type { Field } from "../../core/data/types.js";
import type { Value } from "../../core/data/value.js";
import type { Expression, Statement } from "../../core/program/code.js";
import type { Evaluate } from "../../interpreter/expressions.js";
import type { Frame, Slots } from "../../interpreter/frame.js";
import type { Execute } from "../../interpreter/statements.js";
import type { Referee } from "../../referee/referee.js";
import type { Falls, Showing } from "../dice/pool.js";
import type { Spread } from "../exact/spread.js";
import type { Linear } from "../tallies/arithmetic.js";
import type { Worth } from "../tallies/scatter.js";
import type { Halt, Walker } from "./walker.js";

/** A list that is made from a pool, and is known only as far as it has been asked about. */
export interface View extends ViewForm {
  readonly pool: number;
  /** The slot of what each score stands for, unless the scores themselves are the items. */
  readonly reading: number | undefined;
}

interface ViewForm {
  readonly site: Site;
  /** Whether some scores may have no item. */
  readonly filters: boolean;
  readonly isReversed: boolean;
  readonly isDrawn: boolean;
}

/** How a rule is called: which of its values are pools, and what is wanted back. */
export interface Variant {
  /** With `handsBack`, the caller reads the pool again, and has to learn what became known of it. */
  readonly views: readonly (Passed | undefined)[];
  readonly gives: "value" | "pool" | "nothing";
}

export interface Passed {
  readonly view: View;
  handsBack: boolean;
}

/** One round of a loop, between its `enter` and its `end`. A `stop` goes to its `leave`. */
export interface Region {
  start: number;
  end: number;
  /** Whether its odds may be worked out apart, and used again. */
  readonly isSeparable: boolean;
}

/** The pool in a slot has to be split before a step can be taken. */
export interface Pending {
  readonly slot: number;
  readonly falls: Falls<unknown>;
}

export interface Rolled {
  readonly dice: Evaluate<Dice>;
  /** The slot of the number of dice, where twice that number is the same as throwing them all twice. */
  readonly count: number | undefined;
  readonly into: number;
  readonly site: Site;
}

/** Tells apart the scores that the body of a loop can. */
export type Sorter = (pool: Showing, slots: Slots, referee: Referee) => (score: number) => unknown;

/** One step of a rule. Every roll and decision is a step of its own, as is every call that may lead to one. */
export type Step = {
  /** The slots that it reads, those that it is sure to overwrite, and those that it may change. */
  readonly uses: readonly number[];
  readonly sets: readonly number[];
  readonly changes?: readonly number[];
  /** What it evaluates. */
  readonly code?: unknown;
} & (
  | {
      readonly kind: "run";
      readonly code: Statement;
      readonly run: Execute;
      target?: number;
      linear?: Linear;
    }
  | { readonly kind: "do"; readonly run: Execute }
  /** It changes nothing, and is slow enough to be worth running only once for each state. */
  | { readonly kind: "confirm"; readonly run: Execute; readonly site: Site }
  | { readonly kind: "unless"; readonly code: Expression; readonly test: Evaluate; target?: number }
  | { readonly kind: "jump"; target?: number }
  | { readonly kind: "again"; readonly target: number; readonly site: Site }
  | { readonly kind: "enter" | "end" | "leave"; readonly region: Region }
  | { readonly kind: "return"; readonly handed: readonly number[] }
  | ({
      readonly kind: "roll";
      /** The least and the most that count, for a roll that counts its dice. */
      readonly needing: Evaluate<Value[]> | undefined;
      /** All that is wanted of the total. */
      readonly test?: {
        readonly compare: (total: number, other: Value) => Value;
        readonly against: Evaluate;
      };
      /** Where they do not depend on the ruling. */
      readonly totals: Spread | undefined;
      /** Whether its total is looked at before anything can be added to it. */
      isAlone: boolean;
    } & Rolled)
  | ({ readonly kind: "throw" } & Rolled)
  /** One item of the list in the slot `bag`, or a hand of as many as the slot `count` says. */
  | { readonly kind: "draw"; readonly bag: number; readonly into: number; readonly site: Site }
  | { readonly kind: "deal"; readonly bag: number; readonly count: number; readonly into: number }
  /** It does its work, or says what has to become known first. */
  | {
      readonly kind: "look";
      readonly attempt: Evaluate<Pending | undefined>;
      readonly site: Site;
      /** The slot of a pool whose dice need not have been counted. */
      readonly glancesAt?: number;
      /** Where the next step adds up what was read. */
      readonly total?: { readonly pool: number; readonly worth: Evaluate<Worth>; readonly into: number };
    }
  /** Stands before a loop whose rounds are independent and only add to totals, and does them all at once if it can. */
  | {
      readonly kind: "power";
      readonly over: number | { readonly view: View; readonly variable: number; readonly sorter: Sorter };
      readonly region: Region;
      readonly site: Site;
      target?: number;
    }
  | {
      readonly kind: "ask";
      readonly asked: Evaluate<{ choice: Choice; options: readonly Value[] }>;
      readonly into: number;
      readonly site: Site;
    }
  | { readonly kind: "refusal"; readonly code: Expression; readonly into: number; readonly site: Site }
  | {
      readonly kind: "call";
      readonly callee: string;
      readonly variant: Variant;
      /** The slots that are passed, in the order of the callee's `parameters`. */
      readonly operands: readonly number[];
      readonly into: number;
      readonly last: boolean;
      /** The slots of the pools that are handed back, and the others that are wanted after it. */
      handed: readonly number[];
      kept: readonly number[];
      routine?: Routine;
    }
);

export type StepOf<Kind extends Step["kind"]> = Step & { kind: Kind };

/** Takes steps for a walker until it halts, or until it is in another routine. */
export type Stretch = (walker: Walker, slots: Slots, referee: Referee) => Halt | undefined;

export interface Routine {
  readonly id: number;
  readonly site: Site;
  readonly frame: Frame;
  readonly recursive: boolean;
  readonly isSeparable: boolean;
  /** The last is its one `return`. */
  readonly steps: readonly Step[];
  /** For each step, the slots whose values may still be read from there on. Only these tell states apart. */
  readonly live: readonly (readonly number[])[];
  readonly parameters: readonly number[];
  readonly blank: Readonly<Slots>;
  /** The author's own locals, by slot. */
  readonly locals: ReadonlyMap<number, Field>;
  stretch: Stretch;
}

const ENDINGS: readonly Statement["kind"][] = ["return", "refuse", "stop"];

/** Leaves out the way to the `return`, where nothing that came before is read but what is handed back. */
export function successors(step: Step, at: number): number[] {
  const goesOn =
    !["jump", "again", "return"].includes(step.kind) &&
    !(step.kind === "run" && ENDINGS.includes(step.code.kind)) &&
    !(step.kind === "call" && step.last);
  const target = "target" in step ? step.target : undefined;
  return [...(goesOn ? [at + 1] : []), ...(target === undefined ? [] : [target])];
}

export function liveSlots(steps: readonly Step[], resultSlot: number): number[][] {
  const { handed } = steps.at(-1) as StepOf<"return">;
  const live = steps.map((step) => new Set([...step.uses, ...handed]));
  for (let changed = true; changed;) {
    changed = false;
    for (let at = steps.length - 1; at >= 0; at--) {
      const [step, here] = [steps[at] as Step, live[at] as Set<number>];
      const before = here.size;
      for (const next of successors(step, at))
        for (const slot of live[next] ?? [])
          if (slot !== resultSlot && !step.sets.includes(slot)) here.add(slot);
      changed ||= here.size > before;
    }
  }
  return live.map((slots) => [...slots]);
}
