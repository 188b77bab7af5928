import type { RolledDie } from "./dice.js";
import type { Label, Phrase } from "./phrase.js";
import type { Place, Citation } from "./places.js";
import type { Type } from "./types.js";
import type { Json } from "./value.js";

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
  | "formula"
  | "force";

export interface NamedValue {
  readonly name: string;
  readonly value: Json;
}

interface Cited {
  readonly place: Place;
  readonly citations: readonly Citation[];
}

export interface RuleEntry extends Cited {
  readonly kind: "rule";
  readonly role: RuleRole;
  readonly name: string;
  readonly arguments: readonly NamedValue[];
  readonly steps: TraceEntry[];
  /** Absent when the rule gives nothing, or did not finish. */
  result?: Json;
  /** The sides whose secret fields it used. Nobody else is shown its working. */
  secretsOf?: readonly string[];
}

export type DropReason = Readonly<
  { why: "excluded"; by: string } | { why: "not kept"; end: "highest" | "lowest"; count: number }
>;

export interface ModifierEntry extends Cited {
  readonly kind: "modifier";
  readonly name: string;
  readonly value: Json;
  /** For a line that repeats: how often it applied, and how many of those its limit let count. */
  readonly times?: number;
  readonly counted?: number;
  readonly dropped?: DropReason;
}

/** One step of a ruling. Values are as in JSON: members and units by name, lengths and dice as text. */
export type TraceEntry =
  | RuleEntry
  | ModifierEntry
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
      | { kind: "cap"; total: Json; limit: Json }
      | {
          kind: "roll";
          dice: string;
          thrown: readonly RolledDie[];
          needing?: readonly (number | null)[];
          result: Json;
        }
      | { kind: "value"; name: string; value: Json }
      | { kind: "change"; subject: string; field: string; from: Json; to: Json; secretOf?: string }
      | {
          kind: "choice";
          player: string;
          prompt: Phrase;
          options: readonly Label[];
          open?: Type;
          answer: Label;
        }
      | { kind: "measurement"; question: string; prompt: Phrase; answer: Json }
      | { kind: "note"; phrase: Phrase }
      | { kind: "citation"; citation: Citation }
    >;

export interface Ruling<Result> {
  readonly result: Result;
  readonly trace: readonly TraceEntry[];
}
