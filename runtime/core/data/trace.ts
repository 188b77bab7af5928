import type { RolledDie } from "./dice.js";
import type { Label, Phrase } from "./phrase.js";
import type { Place, Citation } from "./places.js";
import type { Type } from "./types.js";
import type { Json } from "./value.js";
import type { NamedValue, Working } from "./working.js";

export type { NamedValue };

export type RuleRole =
  | "define"
  | "procedure"
  | "action"
  | "table"
  | "modifiers"
  | "question"
  | "example"
  | "helper"
  | "trigger"
  /** One clause of a special rule. */
  | "special"
  /** It finds the clauses that apply. A trace has its steps, and no entry for it. */
  | "dispatch"
  | "formula"
  | "force";

interface Cited {
  readonly place: Place;
  readonly citations: readonly Citation[];
}

export interface RuleEntry extends Cited {
  readonly kind: "rule";
  readonly role: RuleRole;
  readonly name: string;
  readonly arguments: readonly NamedValue[];
  /** The units among its arguments, those in lists and records too. */
  readonly units?: readonly string[];
  readonly steps: TraceEntry[];
  /** Absent when the rule gives nothing, or did not finish. */
  result?: Json;
  /** For a modifier list, the value that it starts at, and the way that its total had to be rounded. */
  start?: Json;
  rounded?: "up" | "down" | "nearest";
  /** The sides whose secret fields it used. Nobody else is shown its working. */
  secretsOf?: readonly string[];
  /** For a modifier list, the lines that used secret fields, whether or not they applied. Only those are hidden. */
  secretLines?: readonly { readonly name: string; readonly secretsOf: readonly string[] }[];
}

export type DropReason = Readonly<
  | { why: "excluded"; by: string }
  | { why: "ignored"; by: string }
  | { why: "not kept"; end: "highest" | "lowest"; count: number }
>;

export interface ModifierEntry extends Cited {
  readonly kind: "modifier";
  readonly name: string;
  /** Null stands for whatever another side keeps secret. */
  readonly value: Json;
  /** For a line that repeats: how often it applied, and how many of those its limit let count. */
  readonly times?: number;
  readonly counted?: number;
  readonly dropped?: DropReason;
  /** The value is a fraction that the total is multiplied by. */
  readonly multiplies?: true;
  /** In a list that starts at a value, the total after this line. */
  readonly total?: Json;
}

export interface RollEntry {
  readonly kind: "roll";
  readonly dice: string;
  readonly thrown: readonly RolledDie[];
  readonly needing?: readonly (number | null)[];
  readonly result: Json;
  working?: Working;
}

/** One step of a ruling. Values are as in JSON: members and units by name, lengths and dice as text. */
export type TraceEntry =
  | RuleEntry
  | ModifierEntry
  | RollEntry
  | Readonly<
      | ({
          kind: "lookup";
          table: string;
          keys: readonly NamedValue[];
          row: string;
          column?: string;
          result: Json;
        } & Cited)
      | ({ kind: "constant"; name: string; value: Json } & Cited)
      /** In the order drawn. `left` is how many the bag still holds. */
      | { kind: "draw"; bag: string; drawn: readonly Json[]; left: number }
      | { kind: "cap"; total: Json; limit: Json }
      | { kind: "value"; name: string; value: Json }
      /** `record` is the type that has the field. */
      | {
          kind: "change";
          subject: string;
          record?: string;
          field: string;
          from: Json;
          to: Json;
          secretOf?: string;
        }
      | {
          kind: "choice";
          player: string;
          prompt: Phrase;
          options: readonly Label[];
          open?: Type;
          answer: Label;
        }
      | { kind: "measurement"; question: string; prompt: Phrase; answer: Json }
      /** One that is `told` belongs in the story. */
      | { kind: "note"; phrase: Phrase; told?: true }
      | { kind: "citation"; citation: Citation }
    >;

export interface Ruling<Result> {
  readonly result: Result;
  readonly trace: readonly TraceEntry[];
}

export type EntryOf<Kind extends TraceEntry["kind"]> = TraceEntry & { kind: Kind };
