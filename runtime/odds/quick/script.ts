// Writes code that rolls no dice as a JavaScript function, which runs about ten times as fast as the interpreter's closures.
// No text of the program goes in except as a JSON string, so a rule cannot smuggle code through a name.
import { named, needsCopy, type Type } from "../../core/data/types.js";
import type { Value } from "../../core/data/value.js";
import { refusal } from "../../core/errors/errors.js";
import { metered } from "../../core/errors/meter.js";
import { sortBy } from "../../core/primitives/lists.js";
import type { Block, Expression, Lambda, Statement, StatementOf } from "../../core/program/code.js";
import { contains } from "../../core/program/walk.js";
import { copy, freeze } from "../../core/state/copying.js";
import type { Interpreter } from "../../interpreter/interpreter.js";
import { primitive } from "../../interpreter/primitives.js";
import type { Referee } from "../../referee/referee.js";

/** A rule as a function of its operands. */
export type Direct = (referee: Referee, ...operands: Value[]) => Value;

/** The code that leaves a block early. */
export interface Exits {
  readonly stop: string;
  return(value: string): string;
}

// prettier-ignore
const LEFT_TO_INTERPRETER = new Set([
  "roll", "draw", "ask", "measure", "foreseen", "refusal", "chance", "script", "phase", "turn", "offer",
]);

export const isScriptable = (code: unknown): boolean =>
  !contains(code, ({ kind }) => LEFT_TO_INTERPRETER.has(kind));

export const quoted = (value: unknown): string => JSON.stringify(value);

const OPERATORS = { and: "&&", or: "||", otherwise: "??" } as const;

/** A page's security policy may forbid making functions, and then the closures serve. */
let isForbidden = false;

/** For a page that is known to forbid them, whose browser would report the attempt. */
export function makeNoFunctions(): void {
  isForbidden = true;
}

/** The functions that it makes know the referee as `w`. */
export class Script {
  private readonly given = new Map<unknown, string>();
  private readonly callees = new Map<string, string>();
  private readonly lines: string[] = [];

  constructor(
    private readonly interpreter: Interpreter,
    private readonly local: (name: string) => string,
    private readonly direct: (rule: string) => Direct,
  ) {}

  /** Undefined where functions cannot be made. */
  made<Made>(source: string): Made | undefined {
    if (isForbidden) return undefined;
    const body = `"use strict";\n${this.lines.join("\n")}\nreturn ${source};`;
    try {
      // eslint-disable-next-line @typescript-eslint/no-implied-eval
      const make = new Function(...this.given.values(), body) as (...given: unknown[]) => Made;
      return make(...this.given.keys());
    } catch (error) {
      if (!(error instanceof EvalError)) throw error;
      isForbidden = true;
      return undefined;
    }
  }

  /** The name by which the code knows something of ours. */
  use(value: unknown): string {
    if (!this.given.has(value)) this.given.set(value, `k${this.given.size}`);
    return this.given.get(value) as string;
  }

  fixed(value: Value, type: Type): string {
    if (typeof value !== "object" || value === null) return `(${quoted(value)})`;
    return needsCopy(type, this.interpreter.schema) ? this.fresh(value) : this.use(freeze(copy(value)));
  }

  private fresh(value: unknown): string {
    if (typeof value !== "object" || value === null) return quoted(value);
    if (Array.isArray(value)) return `[${value.map((item) => this.fresh(item)).join()}]`;
    return recordOf(Object.entries(value).map(([name, part]) => [name, this.fresh(part)]));
  }

  private all(expressions: readonly Expression[]): string {
    return expressions.map((each) => this.expression(each)).join();
  }

  private lambda({ variable, body }: Lambda): string {
    return `(x) => (${this.local(variable)} = x, ${this.expression(body)})`;
  }

  /** A rule is written when it is first called. */
  private callee(rule: string): string {
    let name = this.callees.get(rule);
    if (name === undefined) {
      this.callees.set(rule, (name = `f${this.callees.size}`));
      this.lines.push(`let ${name} = (...a) => (${name} = ${this.use(this.direct)}(${quoted(rule)}))(...a);`);
    }
    return name;
  }

  expression(node: Expression): string {
    const { interpreter } = this;
    const of = (part: Expression): string => this.expression(part);
    const membersOf = (kind: string): string => this.use(named(interpreter.schema.kinds, kind).members);
    switch (node.kind) {
      case "literal":
        return this.fixed(node.value, node.type);
      case "local":
        return this.local(node.name);
      case "constant":
        return this.fixed(interpreter.source.constant(node.name).value, node.type);
      case "game":
        return `${this.use(interpreter)}.gameOf(w)`;
      case "lengthUnits":
        return this.use(interpreter.schema.units);
      case "members":
        return membersOf(node.of);
      case "rank":
        return `${membersOf(node.ladder)}.indexOf(${of(node.of)})`;
      case "field":
        return `${of(node.of)}[${quoted(node.name)}]`;
      case "record":
        return recordOf(node.fields.map(({ name, value }) => [name, of(value)]));
      case "list":
        return `[${this.all(node.items)}]`;
      case "call":
        return `${this.callee(node.callee)}(w, ${this.all(node.operands)})`;
      case "allowed":
        return `${this.use(interpreter.allows(node.table))}([${this.all(node.operands)}])`;
      case "primitive":
        return `${this.use(primitive(node.name))}(${[...node.operands.map(of), quoted(node.site)].join()})`;
      case "and":
      case "or":
      case "otherwise":
        return `(${of(node.left)} ${OPERATORS[node.kind]} ${of(node.right)})`;
      case "if":
        return `(${of(node.condition)} ? ${of(node.then)} : ${of(node.otherwise)})`;
      case "bind":
        return `(${this.local(node.within.variable)} = ${of(node.value)}, ${of(node.within.body)})`;
      case "query": {
        const list = `${this.use(metered)}(${of(node.from)}, ${interpreter.weights.of(node.each)})`;
        return node.operation === "sortBy"
          ? `${this.use(sortBy)}(${list}, ${this.lambda(node.each)})`
          : `${list}[${quoted(node.operation)}](${this.lambda(node.each)})`;
      }
      case "roll":
      case "draw":
      case "ask":
      case "measure":
      case "foreseen":
      case "refusal":
      case "chance":
        throw new Error(`A ${node.kind} is left to the interpreter.`);
    }
  }

  block(block: Block, exits: Exits): string {
    return block.map((statement) => this.statement(statement, exits)).join("\n");
  }

  private statement(node: Statement, exits: Exits): string {
    const of = (part: Expression): string => this.expression(part);
    switch (node.kind) {
      case "let":
      case "assign":
        return `${this.local(node.name)} = ${of(node.value)};`;
      case "set": {
        const field = quoted(node.field);
        return `{ const r = ${of(node.of)}, x = ${of(node.value)}; w.remember(r, ${field}, r[${field}]); r[${field}] = x; }`;
      }
      case "evaluate":
        return `(${of(node.value)});`;
      case "moved":
        return `w.moved(${of(node.unit)});`;
      case "if":
        return `if (${of(node.condition)}) { ${this.block(node.then, exits)} } else { ${this.block(node.otherwise, exits)} }`;
      case "while":
      case "for":
      case "count":
        return this.loop(node, exits);
      case "stop":
        return exits.stop;
      case "return":
        return exits.return(node.value ? of(node.value) : "null");
      case "refuse": {
        const values = recordOf(node.message.values.map(({ name, value }) => [name, of(value)]));
        return `throw ${this.use(refusal)}({ text: ${quoted(node.message.text)}, values: ${values} }, ${quoted(node.site)});`;
      }
      case "note":
      case "cite":
        return "";
      case "script":
      case "phase":
      case "turn":
      case "offer":
        throw new Error(`A ${node.kind} is left to the interpreter.`);
    }
  }

  private loop(node: StatementOf<"while" | "for" | "count">, exits: Exits): string {
    const { weights } = this.interpreter;
    const round = "brief" in node ? "" : `w.round(${quoted(node.site)}, ${weights.ofRound(node)});`;
    const body = `${round} ${this.block(node.body, { ...exits, stop: "break;" })}`;
    if (node.kind === "while") return `while (${this.expression(node.condition)}) { ${body} }`;
    const [from, each] = [this.expression(node.from), `{ ${this.local(node.variable)} = i; ${body} }`];
    if (node.kind === "count")
      return `for (let i = ${from}, n = ${this.expression(node.to)}; i <= n; i++) ${each}`;
    return `for (const i of ${node.brief ? `${this.use(metered)}(${from}, ${weights.of(node.body)})` : from}) ${each}`;
  }
}

/** Written plainly, a key of `__proto__` would set the prototype. */
function recordOf(fields: readonly (readonly [name: string, code: string])[]): string {
  return `({ ${fields.map(([name, code]) => `${name === "__proto__" ? `[${quoted(name)}]` : quoted(name)}: ${code}`).join()} })`;
}
