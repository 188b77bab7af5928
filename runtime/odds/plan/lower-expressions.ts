import type { Label } from "../../core/data/phrase.js";
import type { Value } from "../../core/data/value.js";
import type { Expression, ExpressionOf } from "../../core/program/code.js";
import { freeLocals, rewrite } from "../../core/program/walk.js";
import { evaluator, lambdaEvaluator, phraseEvaluator } from "../../interpreter/expressions.js";
import { isComparison } from "../tallies/arithmetic.js";
import { call } from "./lower-calls.js";
import { draw } from "./lower-draws.js";
import { query, runningTotal } from "./lower-loops.js";
import { lowerPoolReading, viewOf } from "./lower-pools.js";
import { roll, rollCompared } from "./lower-rolls.js";
import { applied, constant, localNamed, type StepWriter } from "./step-writer.js";
import type { StepOf } from "./steps.js";

export function lowerExpression(node: Expression, writer: StepWriter): Expression {
  if (writer.isPlain(node)) return node;
  return (
    lowerPoolReading(node, writer) ??
    rollCompared(node, writer) ??
    runningTotal(node, writer) ??
    byParts(node, writer)
  );
}

/** For code that is run as it stands: each pool that it names is read whole first. */
function withWholePools<Code>(code: Code, writer: StepWriter): Code {
  const pools = freeLocals(code).filter(({ name }) => writer.views.has(name));
  const lists = new Map(pools.map((local) => [local.name, writer.held(lowerExpression(local, writer))]));
  return rewrite(code, (node) => (node.kind === "local" && lists.get(node.name)) || node);
}

function byParts(node: Expression, writer: StepWriter): Expression {
  const lower = (part: Expression): Expression => lowerExpression(part, writer);
  switch (node.kind) {
    case "rank":
    case "field":
      return { ...node, of: lower(node.of) };
    case "record": {
      const values = writer.lowerAll(node.fields.map(({ value }) => value));
      return {
        ...node,
        fields: node.fields.map(({ name }, index) => ({ name, value: values[index] as Expression })),
      };
    }
    case "list":
      return { ...node, items: writer.lowerAll(node.items) };
    case "primitive": {
      const lowered = { ...node, operands: writer.lowerAll(node.operands) };
      // In a slot of its own, a comparison can be looked at while what it compares stays unseen.
      return isComparison(node) ? writer.held(lowered) : lowered;
    }
    case "allowed":
    case "foreseen":
      return { ...node, operands: writer.lowerAll(node.operands) };
    case "call":
      return call(node, { gives: "value", last: false }, writer, viewOf);
    case "and":
    case "or":
    case "otherwise":
    case "if":
      return branching(node, writer);
    case "bind": {
      const view = viewOf(node.value, writer);
      if (view) writer.views.set(node.within.variable, view);
      else writer.assign(localNamed(node.within.variable), lower(node.value));
      return lower(node.within.body);
    }
    case "query":
      return writer.isPlain(node.each) ? { ...node, from: lower(node.from) } : query(node, writer);
    case "roll":
      return roll(node, writer);
    case "draw":
      return draw(node, writer);
    case "ask":
      return ask({ ...node, label: withWholePools(node.label, writer) }, writer);
    case "refusal": {
      const [code, result] = [withWholePools(node.of, writer), writer.temporary(node.type)];
      const into = writer.slot(result);
      writer.add({ kind: "refusal", code, into, site: writer.site, uses: writer.uses(code), sets: [into] });
      return result;
    }
    case "measure":
    case "chance":
      return withWholePools(node, writer);
    case "local":
    case "literal":
    case "constant":
    case "game":
    case "lengthUnits":
    case "members":
      return node;
  }
}

function branching(node: ExpressionOf<"and" | "or" | "otherwise" | "if">, writer: StepWriter): Expression {
  const result = writer.temporary(node.type);
  const into = (value: Expression) => (): void => void writer.assign(result, lowerExpression(value, writer));
  if (node.kind === "if") {
    writer.branch(lowerExpression(node.condition, writer), into(node.then), into(node.otherwise));
    return result;
  }
  into(node.left)();
  const goesOn =
    node.kind === "and"
      ? result
      : node.kind === "or"
        ? applied("not", result)
        : applied("same", result, constant(null));
  writer.branch(goesOn, into(node.right));
  return result;
}

function ask(node: ExpressionOf<"ask">, writer: StepWriter): Expression {
  const [{ frame }, result] = [writer, writer.temporary(node.type)];
  const [who, ...rest] = writer.lowerAll([
    node.player,
    ...node.prompt.values.map(({ value }) => value),
    node.options,
  ]) as [Expression, ...Expression[]];
  const values = node.prompt.values.map(({ name }, index) => ({ name, value: rest[index] as Expression }));
  const lowered = {
    ...node,
    player: who,
    prompt: { ...node.prompt, values },
    options: rest.at(-1) as Expression,
  };
  const [player, prompt] = [evaluator<string>(who, frame), phraseEvaluator(lowered.prompt, frame)];
  const [items, label] = [evaluator<Value[]>(lowered.options, frame), lambdaEvaluator(node.label, frame)];
  const asked: StepOf<"ask">["asked"] = (slots, referee) => {
    const asking = player(slots, referee);
    const question = prompt(slots, referee);
    const options = items(slots, referee);
    const labels = options.map((option) => label(option, slots, referee) as Label);
    return { options, choice: { kind: "choice", player: asking, prompt: question, options: labels } };
  };
  const into = writer.slot(result);
  writer.add({
    kind: "ask",
    asked,
    into,
    site: node.site,
    code: lowered,
    uses: writer.uses(lowered),
    sets: [into],
  });
  return result;
}
