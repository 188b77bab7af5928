import { plainGroup } from "../../runtime/chance/index.js";
import {
  named,
  needsCopy,
  type Dice,
  type Expression,
  type ExpressionOf,
  type Lambda,
  type Message,
  type Type,
} from "../../runtime/core/index.js";
import { isIncomplete } from "../tree/types.js";
import type { FunctionWriter } from "./function-writer.js";
import { access, keyOf, quote } from "./module-file.js";
import { primitiveCall } from "./primitives.js";
import { block } from "./statements.js";

/** Compound results come in parentheses, and prettier drops those that are not needed. */
export function expression(node: Expression, writer: FunctionWriter): string {
  const [code, { trace }] = [construct(node, writer), writer];
  return trace && node.working?.length
    ? `${trace}.work(${code}, ${node.working.map((step) => quote(step)).join(", ")})`
    : code;
}

function construct(node: Expression, writer: FunctionWriter): string {
  const { file, narrowing } = writer;
  const { names } = file.plan;
  switch (node.kind) {
    case "literal":
      return node.type.kind === "record"
        ? `(${file.value(node.value, node.type)} as ${file.type(node.type)})`
        : file.value(node.value, node.type);
    case "local":
      return writer.local(node.name);
    case "constant":
      return constant(node, writer);
    case "game":
      return `${file.use("types", "gameOf")}(referee)`;
    case "lengthUnits":
      return file.use("schema", "LENGTH_UNITS");
    case "members":
      return file.use("types", names.members(node.of));
    case "rank":
      // The symbols of a die have places too, but only a ladder has a function for them.
      if (!named(file.plan.program.schema.kinds, node.ladder).ladder)
        return `${file.use("types", names.members(node.ladder))}.indexOf(${expression(node.of, writer)})`;
      return `${file.use("types", names.rank(node.ladder))}(${expression(node.of, writer)})`;
    case "field":
      if (!node.hidden || !writer.trace) return access(typed(node.of, writer), node.name);
      return access(
        `${writer.trace}.usingSecret(${typed(node.of, writer)}, ${quote(node.hidden)})`,
        node.name,
      );
    case "measure":
      return measure(node, writer);
    case "record":
      return `({ ${node.fields.map(({ name, value }) => `${keyOf(name)}: ${expression(value, writer)}`).join(", ")} })`;
    case "list":
      return `[${list(node.items, writer)}]`;
    case "call":
      return call(node, writer);
    case "allowed":
      return `${file.use("tables", names.part(node.table, "Allows"))}(${list(node.operands, writer)})`;
    case "foreseen": {
      const { rule: callee, operands, type } = node;
      const attempt = writer.untraced(() => call({ kind: "call", callee, operands, type }, writer));
      return `referee.foresees(${quote(callee)}, () => ${attempt})`;
    }
    case "primitive":
      return primitiveCall(node, writer);
    case "and":
    case "or": {
      const left = expression(node.left, writer);
      return `(${left} ${node.kind === "and" ? "&&" : "||"} ${narrowing.under(node.left, node.kind === "and", () => expression(node.right, writer))})`;
    }
    case "otherwise":
      return `(${typed(node.left, writer)} ?? ${expression(node.right, writer)})`;
    case "if": {
      const condition = expression(node.condition, writer);
      const branch = (value: Expression, outcome: boolean): string =>
        narrowing.under(node.condition, outcome, () => expression(value, writer));
      return `(${condition} ? ${branch(node.then, true)} : ${branch(node.otherwise, false)})`;
    }
    case "bind":
      return `${lambda(node.within, node.value.type, writer)}(${expression(node.value, writer)})`;
    case "query": {
      const from = `${file.grog("metered")}(${typed(node.from, writer)}, ${file.plan.weights.of(node.each)})`;
      const each = lambda(node.each, itemOf(node.from.type), writer);
      return node.operation === "sortBy"
        ? `${file.grog("sortBy")}(${from}, ${each})`
        : `${from}.${node.operation}(${each})`;
    }
    case "roll":
      return roll(node, writer);
    case "draw":
      return draw(node, writer);
    case "ask": {
      const parts = [
        expression(node.player, writer),
        phrase(node.prompt, writer),
        node.open
          ? `referee.suggest(${expression(node.player, writer)}, (): ${file.type(node.options.type)} => ${writer.untraced(() => expression(node.options, writer))})`
          : expression(node.options, writer),
        lambda(node.label, node.type, writer),
      ];
      const open = node.open
        ? `, { type: ${quote(node.open)}, schema: ${file.use("schema", "schema")} }`
        : "";
      return `referee.ask<${file.type(node.type)}>(${parts.join(", ")}, ${quote(node.site)}${open})`;
    }
    case "refusal":
      return `referee.refusalOf(() => ${expression(node.of, writer)})`;
    case "chance":
      throw new Error("chance belongs to examples, which a module does not hold.");
  }
}

export function list(nodes: readonly Expression[], writer: FunctionWriter): string {
  return nodes.map((node) => expression(node, writer)).join(", ");
}

export function phrase({ text, values }: Message, writer: FunctionWriter): string {
  return `{ text: ${quote(text)}, values: { ${values.map(({ name, value }) => `${keyOf(name)}: ${expression(value, writer)}`).join(", ")} } }`;
}

/** With nothing to give it a type, a literal list or record would be inferred with strings for its members. */
export function typed(node: Expression, writer: FunctionWriter): string {
  const code = expression(node, writer);
  const inferred = ["list", "record", "literal", "if", "otherwise"].includes(node.kind);
  return inferred ? `(${code} as ${writer.file.type(node.type)})` : code;
}

function itemOf(type: Type): Type {
  return type.kind === "list" ? type.of : type;
}

function lambda({ variable, body }: Lambda, parameter: Type, writer: FunctionWriter): string {
  const { file } = writer;
  const result = body.type.kind === "unknown" || isIncomplete(body.type) ? "" : `: ${file.type(body.type)}`;
  return `((${writer.local(variable)}: ${file.type(parameter)})${result} => ${expression(body, writer)})`;
}

function constant({ name, type }: ExpressionOf<"constant">, { file, trace }: FunctionWriter): string {
  const { names, program } = file.plan;
  const shared = file.use("tables", names.constant(name));
  const value = needsCopy(type, program.schema) ? `${file.grog("copy")}(${shared})` : shared;
  if (!trace || named(program.constants, name).citations.length === 0) return value;
  return `${trace}.constant(${file.use("explained", names.heading(`constant ${name}`))}, ${value})`;
}

function call({ callee, operands }: ExpressionOf<"call">, writer: FunctionWriter): string {
  const { file, trace } = writer;
  const { plan } = file;
  const { kind, heading } = plan.rule(callee);
  const name = plan.names.rule(callee);
  const given = operands.map((operand) => expression(operand, writer));
  if (trace && heading.role !== "helper")
    return `${file.use("explained", name)}(${[...given, "referee"].join(", ")})`;
  const home = kind === "table" ? "tables" : "rules";
  const reached = file.name === "rules" ? file.use(home, name) : file.through(home, name);
  if (!plan.needsReferee(callee)) return `${reached}(${given.join(", ")})`;
  if (!trace) return `${reached}(${[...given, "referee"].join(", ")})`;
  return `${file.grog("untraced")}(referee, ${reached})(${[...given, "referee"].join(", ")})`;
}

function roll({ as, dice, needing, site }: ExpressionOf<"roll">, writer: FunctionWriter): string {
  const { file, trace } = writer;
  const method = as === "sum" ? "rollSum" : as === "pool" ? "rollPool" : "rollCount";
  const known = dice.kind === "literal" ? (dice.value as Dice) : undefined;
  const plain = !trace && as === "sum" && known?.bonus === 0 && plainGroup(known);
  if (plain) return `referee.roll(${plain.count}, ${plain.sides}, ${quote(site)})`;
  const operands = list([dice, ...needing], writer);
  return trace
    ? `${trace}.${method}(${operands}, ${quote(site)})`
    : `${file.grog(method)}(${operands}, referee, ${quote(site)})`;
}

function draw(
  { count, from, bag, faceDown, shape, rest, store, site }: ExpressionOf<"draw">,
  writer: FunctionWriter,
): string {
  const { file } = writer;
  const item = itemOf(from.type);
  const about = `{ bag: ${quote(bag)}, ${faceDown ? "faceDown: true, " : ""}type: ${quote(item)}, shape: ${expression(shape, writer)}, schema: ${file.use("schema", "schema")} }`;
  const operands = list(count ? [count, from] : [from], writer);
  const putBack = `(${writer.local(rest)}): void => {\n${block(store, writer)}\n}`;
  return `${file.grog(count ? "drawItems" : "drawItem")}<${file.type(item)}>(${operands}, ${putBack}, ${about}, referee, ${quote(site)})`;
}

function measure(
  { question, prompt, about, known, traits, type, site }: ExpressionOf<"measure">,
  writer: FunctionWriter,
): string {
  const { file, trace, narrowing } = writer;
  const asked = `{ ${quote({ kind: "measurement", question, type, ...traits }).slice(1, -1)}, prompt: ${phrase(prompt, writer)} }`;
  const call = (last = ""): string =>
    `(referee.measure(${asked}, [${list(about, writer)}], ${file.use("schema", "schema")}, ${quote(site)}${last}) as ${file.type(type)})`;
  if (!known) return call();
  const either = `${expression(known.when, writer)} ? ${narrowing.under(known.when, true, () => expression(known.value, writer))} :`;
  return trace ? call(`, ${either} undefined`) : `(${either} ${call()})`;
}
