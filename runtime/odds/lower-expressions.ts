import type { Label } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import type { Type } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import { metered } from "../core/errors/meter.js";
import { sortBy } from "../core/primitives/lists.js";
import type { Expression, ExpressionOf } from "../core/program/code.js";
import type { PrimitiveName } from "../core/program/primitive-names.js";
import { evaluator, lambdaEvaluator, listEvaluator, phraseEvaluator } from "../interpreter/expressions.js";
import { refusalEvaluator } from "./chance.js";
import { freeLocals, type Local, type StepWriter } from "./step-writer.js";
import type { PoolSlots, StepOf } from "./steps.js";

const ANY: Type = { kind: "unknown" };

export const constant = (value: Value): Expression => ({ kind: "literal", value, type: ANY });
export const applied = (name: PrimitiveName, ...operands: Expression[]): Expression => ({
  kind: "primitive",
  name,
  operands,
  type: ANY,
  site: "",
});
export const localNamed = (name: string): Local => ({ kind: "local", name, type: ANY });

/** The slots of a local that holds a pool. */
export function poolSlots({ name }: Local, writer: StepWriter): PoolSlots {
  return { read: writer.slot({ name }), unread: writer.slot({ name: `${name} unread` }) };
}

export function throwPool(roll: ExpressionOf<"roll">, pool: PoolSlots, writer: StepWriter): void {
  const dice = lower(roll.dice, writer);
  writer.add({
    kind: "pool",
    dice: evaluator(dice, writer.frame),
    pool,
    site: roll.site,
    uses: writer.uses(dice),
    sets: [pool.read, pool.unread],
  });
}

function reveal(pool: PoolSlots, needs: Expression | "size", site: Site, writer: StepWriter): void {
  const uses = [pool.read, pool.unread, ...writer.uses(needs)];
  writer.add({
    kind: "reveal",
    needs: needs === "size" ? needs : evaluator<number>(needs, writer.frame),
    pool,
    site,
    uses,
    sets: [],
  });
}

/** Lowers operands in order, keeping each that comes before a roll. */
export function lowerAll(operands: readonly Expression[], writer: StepWriter): Expression[] {
  const last = operands.findLastIndex((operand) => !writer.isPlain(operand));
  return operands.map((operand, index) =>
    index < last ? writer.keep(lower(operand, writer)) : lower(operand, writer),
  );
}

/** Visits a list's items by taking them off its front, so that states with the same items left are one. */
export function eachItem(
  items: Local,
  variable: string,
  site: Site,
  writer: StepWriter,
  body: () => void,
  pool?: PoolSlots,
): void {
  const [list, item] = [writer.slot(items), writer.slot({ name: variable })];
  const anyLeft = (): Expression => {
    if (pool) reveal(pool, constant(1), site, writer);
    return applied("size", items);
  };
  writer.loop(site, anyLeft, () => {
    const take = (slots: Value[]): void =>
      void ([slots[item], slots[list]] = [
        (slots[list] as Value[])[0] as Value,
        metered(slots[list] as Value[], 1).slice(1),
      ]);
    writer.add({ kind: "run", run: take, ends: false, uses: [list], sets: [item] });
    body();
  });
}

/** Writes the steps for every roll, decision and call in an expression, and gives a plain one for the rest. */
export function lower(node: Expression, writer: StepWriter): Expression {
  if (writer.isPlain(node)) return node;
  const result = writer.temporary(node.type);
  const into = (value: Expression) => (): void => void writer.assign(result, lower(value, writer));
  switch (node.kind) {
    case "local": {
      const pool = writer.pools.get(node.name);
      if (pool) reveal(pool, constant(Infinity), pool.site, writer);
      return node;
    }
    case "rank":
    case "field":
      return { ...node, of: lower(node.of, writer) };
    case "record": {
      const values = lowerAll(
        node.fields.map(({ value }) => value),
        writer,
      );
      return {
        ...node,
        fields: node.fields.map(({ name }, index) => ({ name, value: values[index] as Expression })),
      };
    }
    case "list":
      return { ...node, items: lowerAll(node.items, writer) };
    case "primitive":
      return partOfPool(node, result, writer) ?? { ...node, operands: lowerAll(node.operands, writer) };
    case "allowed":
    case "foreseen":
      return { ...node, operands: lowerAll(node.operands, writer) };
    case "call":
      return call(node, result, false, writer);
    case "and":
    case "or":
    case "otherwise": {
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
    case "if":
      writer.branch(lower(node.condition, writer), into(node.then), into(node.otherwise));
      return result;
    case "bind":
      writer.assign(localNamed(node.within.variable), lower(node.value, writer));
      return lower(node.within.body, writer);
    case "query":
      return writer.isPlain(node.each)
        ? { ...node, from: lower(node.from, writer) }
        : query(node, result, writer);
    case "roll":
      return roll(node, result, writer);
    case "ask":
      return ask(node, result, writer);
    case "refusal": {
      // It reads its locals as they stand, so any pool among them is read first.
      for (const local of freeLocals(node.of)) lower(local, writer);
      const [slot, { site }] = [writer.slot(result), writer];
      writer.add({
        kind: "draw",
        among: refusalEvaluator(node.of, site, writer.frame),
        into: slot,
        site,
        uses: writer.uses(node.of),
        sets: [slot],
      });
      return result;
    }
    case "literal":
    case "constant":
    case "game":
    case "lengthUnits":
    case "members":
    case "measure":
    case "chance":
      return node;
  }
}

export function call(
  node: ExpressionOf<"call">,
  result: Local,
  last: boolean,
  writer: StepWriter,
): Expression {
  const operands = lowerAll(node.operands, writer);
  if (writer.isPlain({ ...node, operands: [] })) return { ...node, operands };
  const into = writer.slot(result);
  writer.add({
    kind: "call",
    callee: node.callee,
    operands: listEvaluator(operands, writer.frame),
    into,
    last,
    uses: writer.uses(operands),
    sets: [into],
  });
  return result;
}

function roll(node: ExpressionOf<"roll">, result: Local, writer: StepWriter): Expression {
  const { site } = node;
  if (node.as === "pool") {
    const pool = poolSlots(result, writer);
    throwPool(node, pool, writer);
    reveal(pool, constant(Infinity), site, writer);
    return result;
  }
  const operands = lowerAll([node.dice, ...node.needing], writer);
  const into = writer.slot(result);
  writer.add({
    kind: "roll",
    counts: node.as === "count",
    operands: listEvaluator(operands, writer.frame),
    into,
    site,
    uses: writer.uses(operands),
    sets: [into],
  });
  return result;
}

/** `faces[2]`, `first(faces, 2)` and `count(faces)` need only so much of a pool. */
function partOfPool(
  node: ExpressionOf<"primitive">,
  result: Local,
  writer: StepWriter,
): Expression | undefined {
  const [list, position] = node.operands;
  const pool = list?.kind === "local" ? writer.pools.get(list.name) : undefined;
  if (!list || !pool) return undefined;
  if (node.name === "size") {
    reveal(pool, "size", pool.site, writer);
    const into = writer.slot(result);
    const measure = (slots: Value[]): void =>
      void (slots[into] =
        (slots[pool.read] as Value[]).length + ((slots[pool.unread] as number[] | null)?.[2] ?? 0));
    writer.add({ kind: "run", run: measure, ends: false, uses: [pool.read, pool.unread], sets: [into] });
    return result;
  }
  if (node.name !== "item" && node.name !== "firstItem" && node.name !== "firstItems") return undefined;
  const needs = position ? writer.keep(lower(position, writer)) : constant(1);
  reveal(pool, needs, pool.site, writer);
  return { ...node, operands: position ? [list, needs] : [list] };
}

function query(
  { operation, from, each }: ExpressionOf<"query">,
  result: Local,
  writer: StepWriter,
): Expression {
  const items = writer.keep(lower(from, writer));
  const left = writer.assign(writer.temporary(ANY), items);
  const quantifies = operation === "some" || operation === "every";
  const append = (item: Expression): void =>
    void writer.assign(result, applied("joined", result, { kind: "list", items: [item], type: ANY }));
  writer.assign(result, constant(quantifies ? operation === "every" : []));
  eachItem(left, each.variable, writer.site, writer, () => {
    const value = lower(each.body, writer);
    if (operation === "filter") return writer.branch(value, () => append(localNamed(each.variable)));
    if (!quantifies) return append(value);
    writer.assign(result, value);
    writer.branch(operation === "some" ? result : applied("not", result), () => writer.run({ kind: "stop" }));
  });
  if (operation !== "sortBy") return result;
  const [keys, list] = [writer.slot(result), evaluator<Value[]>(items, writer.frame)];
  const sort: StepOf<"run">["run"] = (slots, referee) => {
    const order = [...(slots[keys] as number[])];
    slots[keys] = sortBy(list(slots, referee), () => order.shift() as number);
  };
  writer.add({ kind: "run", run: sort, ends: false, uses: [keys, ...writer.uses(items)], sets: [] });
  return result;
}

function ask(node: ExpressionOf<"ask">, result: Local, writer: StepWriter): Expression {
  const { frame } = writer;
  const [who, ...rest] = lowerAll(
    [node.player, ...node.prompt.values.map(({ value }) => value), node.options],
    writer,
  ) as [Expression, ...Expression[]];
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
    const head = { kind: "choice", player: player(slots, referee), prompt: prompt(slots, referee) } as const;
    const options = items(slots, referee);
    return {
      options,
      choice: { ...head, options: options.map((option) => label(option, slots, referee) as Label) },
    };
  };
  const into = writer.slot(result);
  writer.add({ kind: "ask", asked, into, site: node.site, uses: writer.uses(lowered), sets: [into] });
  return result;
}
