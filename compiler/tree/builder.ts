import {
  GAME_TYPE,
  isOutOfSteps,
  RuleError,
  type PrimitiveName,
  type Site,
  type Type,
  type Value,
} from "../../runtime/core/index.js";
import { primitive } from "../../runtime/interpreter/index.js";
import { BOOLEAN, INTEGER, listOf, optional, TEXT, UNKNOWN, withoutNone } from "./types.js";

interface Typed {
  readonly kind: string;
  readonly type: Type;
}

/** The nodes that the typed tree and the program have in common, with parts of either. */
export type Plain<Tree extends { readonly node: unknown }> = { readonly type: Type } & Readonly<
  | { kind: "literal"; value: Value }
  | { kind: "local" | "constant"; name: string }
  | { kind: "game" }
  | { kind: "members"; of: string }
  | { kind: "rank"; ladder: string; of: Tree["node"] }
  | { kind: "field"; of: Tree["node"]; name: string }
  | { kind: "record"; fields: readonly { readonly name: string; readonly value: Tree["node"] }[] }
  | { kind: "list"; items: readonly Tree["node"][] }
  | { kind: "call"; callee: string; operands: readonly Tree["node"][] }
  | { kind: "allowed"; table: string; operands: readonly Tree["node"][] }
  | { kind: "primitive"; name: PrimitiveName; operands: readonly Tree["node"][]; site?: Site }
  | { kind: "and" | "or" | "otherwise"; left: Tree["node"]; right: Tree["node"] }
  | { kind: "if"; condition: Tree["node"]; then: Tree["node"]; otherwise: Tree["node"] }
  | {
      kind: "roll";
      as: "sum" | "pool" | "count";
      dice: Tree["node"];
      needing: readonly Tree["node"][];
      site: Site;
    }
  | { kind: "refusal"; of: Tree["node"] }
  | { kind: "chance"; of: Tree["node"]; site: Site }
>;

/** Makes those nodes for one of the two trees, working out at once what is already known. */
export class Builder<Node extends Typed> {
  private readonly node = (plain: Plain<{ node: Node }>): Node => plain as Typed as Node;
  private readonly plain = (node: Node): Plain<{ node: Node }> => node as Typed as Plain<{ node: Node }>;

  readonly literal = (value: Value, type: Type): Node => this.node({ kind: "literal", value, type });
  readonly integer = (value: number): Node => this.literal(value, INTEGER);
  readonly text = (value: string): Node => this.literal(value, TEXT);
  readonly truth = (value: boolean): Node => this.literal(value, BOOLEAN);
  readonly NONE = this.literal(null, optional(UNKNOWN));
  readonly GAME = this.node({ kind: "game", type: GAME_TYPE });

  readonly isLiteral = (node: Node): node is Node & { kind: "literal"; value: Value } =>
    node.kind === "literal";

  /** Whether reading it twice is the same as reading it once, with nothing to trace. */
  readonly isSimple = (node: Node): boolean => {
    const plain = this.plain(node);
    return plain.kind === "field"
      ? this.isSimple(plain.of)
      : ["local", "literal", "game"].includes(plain.kind);
  };

  /** Runs a primitive whose operands are all known. Undefined if some are not. */
  readonly tryNow = (name: PrimitiveName, operands: readonly Node[]): Value | RuleError | undefined => {
    if (!operands.every(this.isLiteral)) return undefined;
    try {
      return primitive(name)(...operands.map(({ value }) => value), "");
    } catch (error) {
      if (error instanceof RuleError && !isOutOfSteps(error)) return error;
      throw error;
    }
  };

  /** A call of a primitive, or its result if that is already known and is no list. */
  readonly apply = (name: PrimitiveName, operands: readonly Node[], type: Type, site: Site = ""): Node => {
    const known = type.kind === "list" ? undefined : this.tryNow(name, operands);
    if (known !== undefined && !(known instanceof RuleError)) return this.literal(known, type);
    const canFail = primitive(name).length > operands.length;
    return this.node({ kind: "primitive", name, operands, type, ...(canFail && { site }) });
  };

  readonly not = (operand: Node): Node => {
    const plain = this.plain(operand);
    return plain.kind === "primitive" && plain.name === "not"
      ? (plain.operands[0] as Node)
      : this.apply("not", [operand], BOOLEAN);
  };

  readonly both = (left: Node, right: Node): Node =>
    this.isLiteral(left) && left.value === true
      ? right
      : this.node({ kind: "and", left, right, type: BOOLEAN });

  readonly either = (left: Node, right: Node): Node => this.node({ kind: "or", left, right, type: BOOLEAN });

  readonly choose = (condition: Node, then: Node, otherwise: Node, type = then.type): Node =>
    this.node({ kind: "if", condition, then, otherwise, type });

  readonly isNone = (value: Node): Node => this.apply("same", [value, this.NONE], BOOLEAN);
  readonly size = (items: Node): Node => this.apply("size", [items], INTEGER);
  readonly hasAny = (items: Node): Node => this.apply("above", [this.size(items), this.integer(0)], BOOLEAN);
  readonly field = (of: Node, name: string, type: Type): Node => this.node({ kind: "field", of, name, type });
  readonly list = (items: readonly Node[], of: Type): Node =>
    this.node({ kind: "list", items, type: listOf(of) });
  readonly read = ({ name, type }: { readonly name: string; readonly type: Type }): Node =>
    this.node({ kind: "local", name, type });

  /** A call between a test for none and the use could have changed a field, so the use checks again. */
  readonly definitely = (
    value: Node,
    { written, site }: { readonly written: string; readonly site: Site },
  ): Node => this.apply("present", [value, this.text(written)], withoutNone(value.type), site);
}

type Operation = "filter" | "map" | "some" | "every" | "sortBy";

export function typeOfQuery(operation: Operation, from: Typed, each: Typed): Type {
  if (operation === "map") return listOf(each.type);
  return operation === "some" || operation === "every" ? BOOLEAN : from.type;
}
