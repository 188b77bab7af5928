import type { Block, Expression, ExpressionOf, Message, Statement } from "../../core/program/code.js";
import { walk } from "../../core/program/walk.js";
import { call } from "./lower-calls.js";
import { count, forEach } from "./lower-loops.js";
import { viewOf } from "./lower-pools.js";
import type { StepWriter } from "./step-writer.js";
import type { Variant } from "./steps.js";

export class StatementLowering {
  private readonly reassigned = new Set<string>();

  constructor(
    private readonly writer: StepWriter,
    body: Block,
    private readonly variant: Variant,
  ) {
    walk(body, (node) => node.kind === "assign" && this.reassigned.add(node.name));
  }

  /** `last` is set when the rule ends straight after the block, with no result. */
  block(block: Block, last: boolean): void {
    block.forEach((statement, index) => {
      const next = block[index + 1];
      this.statement(statement, next ? next.kind === "return" && !next.value : last);
    });
  }

  private statement(node: Statement, last: boolean): void {
    const { writer } = this;
    const lower = (part: Expression): Expression => writer.lower.expression(part);
    if (node.kind === "note" || node.kind === "cite" || node.kind === "moved") return;
    if (writer.isPlain(node)) return writer.run(node);
    switch (node.kind) {
      case "let": {
        const view = this.reassigned.has(node.name) ? undefined : viewOf(node.value, writer);
        if (view) return void writer.views.set(node.name, view);
        break;
      }
      case "set": {
        const [of, value] = writer.lowerAll([node.of, node.value]) as [Expression, Expression];
        return writer.run({ kind: "set", of, field: node.field, type: node.type, value });
      }
      case "if":
        return writer.branch(
          lower(node.condition),
          () => this.block(node.then, last),
          node.otherwise.length > 0 ? (): void => this.block(node.otherwise, last) : undefined,
        );
      case "while":
        return writer.loop({
          site: node.site,
          code: [node.condition, node.body],
          testsInside: true,
          condition: () => lower(node.condition),
          body: () => this.block(node.body, false),
        });
      case "for":
        return forEach(node, writer);
      case "count":
        return count(node, writer);
      case "refuse":
        return writer.run({ ...node, message: this.message(node.message) });
      case "return":
        return writer.run({ ...node, value: this.result(node.value as Expression) });
      case "evaluate":
        if (node.value.kind !== "call") break;
        return writer.run({ ...node, value: this.call(node.value, "nothing", last) });
      case "assign":
      case "stop":
      case "script":
      case "phase":
      case "turn":
      case "offer":
        break;
    }
    writer.run("value" in node ? { ...node, value: lower(node.value) } : node);
  }

  private result(value: Expression): Expression {
    const { writer, variant } = this;
    const view = variant.gives === "pool" ? viewOf(value, writer) : undefined;
    if (view) return writer.localIn(view.pool);
    return value.kind === "call" ? this.call(value, "value", true) : writer.lower.expression(value);
  }

  private call(node: ExpressionOf<"call">, gives: Variant["gives"], endsRule: boolean): Expression {
    const hasMoreToDo = this.variant.views.some((passed) => passed?.handsBack);
    return call(node, { gives, last: endsRule && !hasMoreToDo }, this.writer, viewOf);
  }

  private message({ text, values }: Message): Message {
    const lowered = this.writer.lowerAll(values.map(({ value }) => value));
    return { text, values: values.map(({ name }, index) => ({ name, value: lowered[index] as Expression })) };
  }
}
