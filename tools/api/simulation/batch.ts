import type { Field, Label, Schema, Type, Value } from "../../../runtime/core/index.js";
import type { Change } from "../calls/changes.js";
import type { Mishap } from "../rulesets/places.js";

/** A function of the compiled module. */
export interface Exported {
  readonly url: string;
  readonly name: string;
}

export type Compiled = (...operands: unknown[]) => Value | undefined;

export async function loadExported({ url, name }: Exported): Promise<Compiled> {
  return ((await import(url)) as Record<string, Compiled>)[name] as Compiled;
}

/** What every batch of one simulation shares. */
export interface Experiment {
  readonly schema: Schema;
  /** The module's own schema, which can work out derived defaults. */
  readonly schemaUrl: string;
  readonly parameters: readonly Field[];
  readonly given: unknown;
  readonly rule: Exported;
  /** The outcome is the result if there are no watchers. `types` has one type for each part of it. */
  readonly watchers: readonly Exported[];
  readonly changes: readonly (Change | undefined)[];
  readonly types: readonly Type[];
  readonly answers: readonly Label[];
  readonly choose: "first" | "last" | "random" | undefined;
  readonly seed: number;
}

/** A batch has its own stream of dice, so it gives the same counts whichever worker takes it. */
export interface Batch {
  readonly experiment: Experiment;
  readonly index: number;
  readonly trials: number;
}

export interface Counts {
  readonly outcomes: Map<unknown, { value: unknown; count: number }>;
  readonly failures: Map<string, { mishap: Mishap; count: number }>;
  /** Set when the simulation cannot go on. */
  readonly fatal?: Mishap;
}
