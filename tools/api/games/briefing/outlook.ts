import {
  eachRecord,
  hasName,
  RuleError,
  walk,
  type Block,
  type Field,
  type Json,
  type Program,
  type RecordType,
  type RecordValue,
  type Rule,
  type Type,
  type Value,
} from "../../../../runtime/core/index.js";
import { encodeBriefly, readScalar, specialsIn } from "../../../../runtime/codec/index.js";
import type { Wording } from "../../../../runtime/explain/index.js";
import { Interpreter, sourceOf } from "../../../../runtime/interpreter/index.js";
import type { View } from "../../../../runtime/play/index.js";
import { createReferee } from "../../../../runtime/referee/index.js";
import { speaker, type Say } from "./sentences.js";

/** A side or a unit. */
export interface Party {
  readonly record: RecordValue;
  readonly type: RecordType;
}

/** A program's interpreter, which also runs pieces of its code that are no rule. */
class Reckoner {
  readonly interpreter: Interpreter;
  private readonly pieces = new Map<string, Rule>();
  private readonly names = new Map<Block, string>();

  constructor(program: Program) {
    const source = sourceOf(program);
    this.interpreter = new Interpreter({
      ...source,
      rule: (name) => this.pieces.get(name) ?? source.rule(name),
    });
  }

  ruleFor(body: Block, parameters: readonly Field[], returns: Type): string {
    const name = this.names.get(body) ?? `piece.${this.names.size}`;
    const heading = { name, role: "helper", parameters, returns, site: "", citations: [] } as const;
    if (!this.names.has(body)) this.pieces.set(name, { kind: "routine", heading, body });
    this.names.set(body, name);
    return name;
  }
}

const RECKONERS = new WeakMap<Program, Reckoner>();

/** The parameters that code reads. */
export function parametersRead(code: Block, parameters: readonly Field[]): Field[] {
  const read = new Set<string>();
  walk(code, (node) => node.kind === "local" && read.add(node.name));
  return parameters.filter(({ name }) => read.has(name));
}

/**
 * A game as one player sees it, in their language. All that they are told is worked out from this, and so holds no secret.
 * Take a new one after each answer.
 */
export class Outlook {
  readonly say: Say;
  private readonly reckoner: Reckoner;
  private known: Party[] | undefined;

  constructor(
    readonly program: Program,
    readonly view: View,
    readonly words: Wording,
  ) {
    this.say = speaker(words.language);
    this.reckoner = RECKONERS.get(program) ?? new Reckoner(program);
    RECKONERS.set(program, this.reckoner);
  }

  get state(): RecordValue {
    return this.view.state as RecordValue;
  }

  get interpreter(): Interpreter {
    return this.reckoner.interpreter;
  }

  /** The sides and units in sight. */
  get parties(): readonly Party[] {
    if (this.known) return this.known;
    const parties: Party[] = (this.known = []);
    eachRecord(
      this.state,
      this.program.schema,
      (record, { type }) => hasName(type) && parties.push({ record, type }),
    );
    return parties;
  }

  party(name: unknown, typeName?: string): Party | undefined {
    return this.parties.find(
      ({ record, type }) => record["name"] === name && type.name === (typeName ?? type.name),
    );
  }

  rule(name: string): Rule {
    return this.interpreter.source.rule(name);
  }

  /** A doc comment or another sentence of the author's. */
  translated(text: string | undefined): string | undefined {
    return text && this.words.phrase({ text, values: {} });
  }

  show(value: Value, type: Type): string {
    return this.words.value(encodeBriefly(value, type, this.program.schema));
  }

  /** The value that a label or a trace stands for. Undefined if it cannot be told. */
  valueOf(shown: Json | undefined, type: Type): Value | undefined {
    if (type.kind === "optional") return shown === null ? null : this.valueOf(shown, type.of);
    if (type.kind === "record") return this.party(shown, type.name)?.record;
    const held = specialsIn(shown, type, this.program.schema);
    if (held) return "read" in held ? held.read : undefined;
    if (type.kind !== "list") return readScalar(shown, type, this.program.schema);
    const items = Array.isArray(shown) ? shown.map((item: Json) => this.valueOf(item, type.of)) : [undefined];
    return items.includes(undefined) ? undefined : (items as Value[]);
  }

  /** Undefined if it needs a measurement, or fails. */
  call(rule: string, operands: readonly Value[]): Value | undefined {
    try {
      return this.interpreter.call(rule, operands, createReferee({ game: this.state, dice: [] }));
    } catch (error) {
      if (error instanceof RuleError) return undefined;
      throw error;
    }
  }

  /** Runs code that returns a value. Undefined too if it reads an operand that is not known. */
  reckon(
    code: Block,
    type: Type,
    parameters: readonly Field[],
    operands: readonly (Value | undefined)[],
  ): Value | undefined {
    const read = parametersRead(code, parameters);
    const given = read.map((parameter) => operands[parameters.indexOf(parameter)]);
    return given.includes(undefined)
      ? undefined
      : this.call(this.reckoner.ruleFor(code, read, type), given as Value[]);
  }
}
