import type { KeySet, Site, Type, Value } from "../../runtime/core/index.js";
import type { Plain } from "./builder.js";
import type { StatementOf } from "./statements.js";

/** A parameter, a `let` or a loop's variable. */
export interface Variable {
  /** Unique within its rule, which the name as written need not be. */
  readonly name: string;
  readonly written: string;
  readonly type: Type;
}

/** A piece of text, for a failure in play to point at and to quote. */
export interface Origin {
  readonly site: Site;
  readonly written: string;
}

/** What a stand-in stands for. The node around it says which value that is. */
export type Standing = "item" | "subject" | "current" | "due" | "left" | "right";

/** Something about each item of a list. With no variable, the body has the stand-in `item`. */
export interface Lambda {
  readonly variable?: Variable;
  readonly body: Expression;
}

/** An author's sentence, with the value of each `{placeholder}` in it. */
export interface Message {
  readonly text: string;
  readonly values: readonly { readonly name: string; readonly value: Expression }[];
}

/** The first whose keys hold the subject is taken. Together they hold every value. */
export interface Case<Body> {
  readonly keys: KeySet;
  readonly body: Body;
}

/** One row or column of a table, with a key that is in it. */
export interface Stop {
  readonly heading: string;
  readonly keys: KeySet;
  readonly key: Value;
}

/**
 * Every name is resolved, every operator is the primitive that its operands call for, and every conversion is written out.
 * A function or a test that comes to a few primitives is written as those. What needs a temporary is one node still.
 */
export type Expression =
  | Plain<{ node: Expression }>
  | ({ readonly type: Type } & Readonly<
      | { kind: "standIn"; for: Standing }
      | {
          kind: "query";
          operation: "filter" | "map" | "some" | "every" | "sortBy";
          from: Expression;
          each: Lambda;
        }
      /** `of` is worked out once, and `then` has it as the stand-in `subject`. */
      | { kind: "about"; of: Expression; then: Expression }
      | { kind: "match"; subject: Expression; cases: readonly Case<Expression>[]; site: Site }
      /** Only as an operand of a look-up, for the key of this `name`. */
      | { kind: "shifted"; name: string; key: Expression; by: Expression; stops: readonly Stop[] }
      /** A record like `of`, but for the fields that have a value here. */
      | { kind: "changed"; of: Expression; fields: readonly (Expression | undefined)[] }
      /** A new record, some of whose fields are then worked out in turn, each by a call that is given the fields in `reads`. */
      | {
          kind: "derivedRecord";
          given: readonly { readonly name: string; readonly value: Expression }[];
          derived: readonly {
            readonly name: string;
            readonly reads: readonly string[];
            readonly by: Expression;
          }[];
        }
      /** The value as players are shown it. */
      | { kind: "label"; of: Expression; at: Origin }
      | { kind: "sentence"; message: Message; site: Site }
      /** With `open`, any value of that type may be given, and the options are only suggestions. */
      | {
          kind: "ask";
          player: Expression;
          options: Expression;
          open?: Type;
          orNone: boolean;
          prompt: Message;
          at: Origin;
        }
      /** One item, or a list of `count`, taken at random. `store` puts the others back, as the stand-in `left`. */
      | { kind: "draw"; count?: Expression; store: StatementOf<"assign">; site: Site }
      /** Every value of its type of item, which `canBeListed`. */
      | { kind: "everyValue" }
      /** Positions that only a battlefield can give. */
      | { kind: "spots"; of: Expression }
      | { kind: "battlefield"; name: string; operands: readonly Expression[]; at: Origin }
      /** A list with at least those of `specials` that the holder has, by any means. */
      | { kind: "held"; holder: Expression; specials: readonly string[] }
      | { kind: "legal"; action: string; operands: readonly Expression[] }
      | { kind: "breaches"; side: Expression; checks: number; site: Site }
    >);

export type ExpressionOf<Kind extends Expression["kind"]> = Expression & { kind: Kind };
