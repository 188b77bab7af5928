import {
  describeType,
  contains,
  type Block,
  type Expression,
  type Statement,
  type StatementOf,
} from "../../runtime/core/index.js";
import { fallsThrough } from "../lower/base/flow.js";
import { expression, phrase, typed } from "./expressions.js";
import type { FunctionWriter } from "./function-writer.js";
import { access, citationText, inComment, quote } from "./module-file.js";
import { hasFixedTruth } from "./narrowing.js";

export function block(statements: Block, writer: FunctionWriter): string {
  return statements
    .map((step) => statement(step, writer))
    .filter((code) => code !== "")
    .join("\n");
}

function statement(node: Statement, writer: FunctionWriter): string {
  const { file, trace } = writer;
  switch (node.kind) {
    case "let":
    case "assign":
      return store(node, writer);
    case "set":
      return set(node, writer);
    case "evaluate":
      return `${expression(node.value, writer)};`;
    case "if":
      return branch(node, writer);
    case "while":
    case "for":
    case "count":
      return loop(node, writer);
    case "stop":
      return "break;";
    case "return":
      if (!node.value) return trace ? `return ${trace}.leave();` : "return;";
      return trace
        ? `return ${trace}.leave(${expression(node.value, writer)});`
        : `return ${expression(node.value, writer)};`;
    case "refuse":
      return `throw ${file.grog("refusal")}(${phrase(node.message, writer)}, ${quote(node.site)});`;
    case "note":
      return trace
        ? `${trace}.add({ kind: "note", phrase: ${phrase(node.message, writer)}${node.told ? ", told: true" : ""} });`
        : "";
    case "cite":
      if (trace) return `${trace}.add({ kind: "citation", citation: ${quote(node.citation)} });`;
      return `// ${inComment(citationText(node.citation))}`;
    case "moved":
      return `referee.moved(${expression(node.unit, writer)});`;
    case "script":
      return `referee.script(${quote(node.of)}, ${expression(node.values, writer)});`;
    case "phase":
    case "turn":
    case "offer":
      throw new Error(`A ${node.kind} belongs to the sequence, which is emitted as a flow.`);
  }
}

function store(node: StatementOf<"let" | "assign">, writer: FunctionWriter): string {
  const { file, trace } = writer;
  const { value, shown } = node;
  const name = writer.local(node.name);
  const code = expression(value, writer);
  const keyword = writer.reassigned.has(node.name) ? "let" : "const";
  const line =
    node.kind === "let" ? `${keyword} ${name}: ${file.type(node.type)} = ${code};` : `${name} = ${code};`;
  const type = node.kind === "let" ? node.type : { kind: "unknown" as const };
  if (value.kind !== "call" || node.kind === "assign")
    writer.narrowing.assigned({ kind: "local", name: node.name, type });
  return trace && shown !== undefined
    ? `${line}\n${trace}.value(${quote(shown)}, ${name}, ${quote(value.type)});`
    : line;
}

function set(
  { of, field, type, value, subject, hidden }: StatementOf<"set">,
  writer: FunctionWriter,
): string {
  const { trace } = writer;
  const [record, next] = [typed(of, writer), expression(value, writer)];
  if (trace && subject)
    return `${trace}.change(${record}, ${quote(field)}, ${next}, ${quote(type)}, ${expression(subject, writer)}, ${hidden ? quote(hidden) : "undefined"}, ${quote(describeType(of.type))});`;
  const target = access(record, field);
  writer.narrowing.assigned({ kind: "field", of, name: field, type });
  return `referee.remember(${record}, ${quote(field)}, ${target});\n${target} = ${next};`;
}

function branch({ condition, then, otherwise }: StatementOf<"if">, writer: FunctionWriter): string {
  const { narrowing } = writer;
  const head = `if (${expression(condition, writer)}) {\n${narrowing.under(condition, true, () => block(then, writer))}\n}`;
  const rest = narrowing.under(condition, false, () => block(otherwise, writer));
  if (hasFixedTruth([then, otherwise]) || contains([then, otherwise], ({ kind }) => kind === "stop"))
    narrowing.fromNowOn(condition);
  else if (!fallsThrough(then) || !fallsThrough(otherwise))
    narrowing.fromNowOn(condition, fallsThrough(then));
  // A branch that only cites or notes something leaves no code.
  const idle =
    !writer.trace && otherwise.length === 0 && then.every(({ kind }) => kind === "cite" || kind === "note");
  if (idle && !contains(condition, (node) => node.kind === "call" || "site" in node))
    return block(then, writer);
  if (rest === "") return head;
  return otherwise.length === 1 && otherwise[0]?.kind === "if"
    ? `${head} else ${rest}`
    : `${head} else {\n${rest}\n}`;
}

function loop(node: StatementOf<"while" | "for" | "count">, writer: FunctionWriter): string {
  const code = (value: Expression): string => expression(value, writer);
  const steps = writer.file.plan.weights.ofRound(node);
  const body = (): string =>
    `{\nreferee.round(${quote(node.site)}${steps > 0 ? `, ${steps}` : ""});\n${block(node.body, writer)}\n}`;
  if (node.kind === "while") {
    const whole = `while (${code(node.condition)}) ${writer.narrowing.under(node.condition, true, body)}`;
    writer.narrowing.fromNowOn(node.condition);
    return whole;
  }
  const name = writer.local(node.variable);
  if (node.kind === "for" && node.brief) {
    const items = `${writer.file.grog("metered")}(${typed(node.from, writer)}, ${writer.file.plan.weights.of(node.body)})`;
    return `for (const ${name} of ${items}) {\n${block(node.body, writer)}\n}`;
  }
  if (node.kind === "for") return `for (const ${name} of ${typed(node.from, writer)}) ${body()}`;
  const start = `let ${name}: number = ${code(node.from)}`;
  if (node.to.kind === "literal") return `for (${start}; ${name} <= ${code(node.to)}; ${name}++) ${body()}`;
  const last = writer.spare("last", `last ${name}`);
  return `for (${start}, ${last}: number = ${code(node.to)}; ${name} <= ${last}; ${name}++) ${body()}`;
}
