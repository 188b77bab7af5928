import type { Measurement } from "../data/inputs.js";
import type { Site, Citation } from "../data/places.js";
import type { Secrecy, Type } from "../data/types.js";
import type { Value } from "../data/value.js";
import type { PrimitiveName } from "./primitive-names.js";
import type { WorkingStep } from "./working.js";

/** An author's sentence, with a plain value for each `{placeholder}` in it. */
export interface Message {
  readonly text: string;
  readonly values: readonly { readonly name: string; readonly value: Expression }[];
}

export interface Lambda {
  readonly variable: string;
  readonly body: Expression;
}

/** Operands are always evaluated from left to right, which fixes the order in which dice are drawn. */
export type Expression = { readonly type: Type; readonly working?: readonly WorkingStep[] } & Readonly<
  | { kind: "literal"; value: Value }
  | { kind: "local"; name: string }
  | { kind: "constant"; name: string }
  | { kind: "game" | "lengthUnits" }
  | { kind: "members"; of: string }
  | { kind: "rank"; ladder: string; of: Expression }
  | { kind: "field"; of: Expression; name: string; hidden?: Secrecy }
  | { kind: "record"; fields: readonly { readonly name: string; readonly value: Expression }[] }
  | { kind: "list"; items: readonly Expression[] }
  | { kind: "call"; callee: string; operands: readonly Expression[] }
  | { kind: "allowed"; table: string; operands: readonly Expression[] }
  /** Whether a rule that is tried with these operands gets to its first input without being refused. */
  | { kind: "foreseen"; rule: string; operands: readonly Expression[] }
  | { kind: "primitive"; name: PrimitiveName; operands: readonly Expression[]; site?: Site }
  | { kind: "and" | "or" | "otherwise"; left: Expression; right: Expression }
  | { kind: "if"; condition: Expression; then: Expression; otherwise: Expression }
  | { kind: "bind"; value: Expression; within: Lambda }
  | {
      kind: "query";
      operation: "filter" | "map" | "some" | "every" | "sortBy";
      from: Expression;
      each: Lambda;
    }
  /** `needing` holds the lowest and highest score that count, either of which may be none. */
  | {
      kind: "roll";
      as: "sum" | "pool" | "count";
      dice: Expression;
      needing: readonly Expression[];
      site: Site;
    }
  /**
   * One item of `from`, or a list of `count` in the order drawn. `count` is worked out first. `store` puts the other
   * items back, which it has as the local `rest`. `shape` says which items are alike.
   */
  | {
      kind: "draw";
      count?: Expression;
      from: Expression;
      /** What the author calls the list. */
      bag: string;
      shape: Expression;
      faceDown?: true;
      rest: string;
      store: Block;
      site: Site;
    }
  /** With `open`, any value of that type may be given, and the options are only suggestions. */
  | {
      kind: "ask";
      player: Expression;
      prompt: Message;
      options: Expression;
      label: Lambda;
      open?: Type;
      site: Site;
    }
  /** Asked of the players, unless it is `known` from the battlefield. What it is `about` takes no working out. */
  | {
      kind: "measure";
      question: string;
      prompt: Message;
      about: readonly Expression[];
      known?: { readonly when: Expression; readonly value: Expression };
      traits?: Pick<Measurement, "mutual" | "orders">;
      site: Site;
    }
  /** The message of the failure that `of` ends in, or none. Its changes are undone either way. */
  | { kind: "refusal"; of: Expression }
  | { kind: "chance"; of: Expression; site: Site }
>;

export type ExpressionOf<Kind extends Expression["kind"]> = Expression & { kind: Kind };

interface Offer {
  /** The side that decides. */
  readonly side: Expression;
  readonly actions: readonly { readonly name: string; readonly given: readonly Expression[] }[];
  readonly how: "once" | "may" | "until done";
  readonly site: Site;
}

export type Statement = Readonly<
  /** `shown` is the author's name for a value that a trace should mention, and `written` for any whole number. */
  | { kind: "let"; name: string; type: Type; value: Expression; shown?: string; written?: string }
  | { kind: "assign"; name: string; value: Expression; shown?: string }
  /** `subject` names the record in a trace. Without it the change is not traced. */
  | {
      kind: "set";
      of: Expression;
      field: string;
      type: Type;
      value: Expression;
      subject?: Expression;
      hidden?: Secrecy;
    }
  | { kind: "evaluate"; value: Expression }
  | { kind: "if"; condition: Expression; then: Block; otherwise: Block }
  | { kind: "while"; condition: Expression; body: Block; site: Site }
  /** A `brief` one is the compiler's own. Its work is counted, and its rounds are not, so it needs no referee. */
  | { kind: "for"; brief?: true; variable: string; from: Expression; body: Block; site: Site }
  | { kind: "count"; variable: string; from: Expression; to: Expression; body: Block; site: Site }
  | { kind: "stop" }
  | { kind: "return"; value?: Expression }
  | { kind: "refuse"; message: Message; site: Site }
  | { kind: "note"; message: Message; told?: true }
  | { kind: "cite"; citation: Citation }
  | { kind: "moved"; unit: Expression }
  | { kind: "script"; of: "dice" | "answers"; values: Expression }
  /** Only in a sequence. */
  | { kind: "phase"; name: string; side?: Expression; body: Block }
  | { kind: "turn" }
  | ({ kind: "offer" } & Offer)
>;

export type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };

export type Block = readonly Statement[];
