import type { Site } from "../../core/data/places.js";
import type { Value } from "../../core/data/value.js";
import { metered } from "../../core/errors/meter.js";
import { sortBy } from "../../core/primitives/lists.js";
import type { Block, Expression, ExpressionOf, Statement, StatementOf } from "../../core/program/code.js";
import { walk } from "../../core/program/walk.js";
import { evaluator } from "../../interpreter/expressions.js";
import { forgetting } from "../dice/questions.js";
import { poolIn, put, reread, totalOf, wholeList } from "./looks.js";
import { viewOf, withPoolsRead } from "./lower-pools.js";
import { reads, siftingOf } from "./observations.js";
import { ANY, applied, constant, localNamed, type Local, type StepWriter } from "./step-writer.js";
import type { StepOf, View } from "./steps.js";
import { walkPool } from "./walks.js";

/** Visits a list's items by taking them off its front, so that states with the same items left are one. */
function eachItem(from: Expression, { variable, site, body }: StatementOf<"for">, writer: StepWriter): void {
  const items = writer.assign(writer.temporary(from.type), from);
  const [list, item] = [writer.slot(items), writer.slot({ name: variable })];
  const take = (slots: Value[]): void => {
    const left = metered(slots[list] as Value[], 1);
    slots[item] = left[0] as Value;
    slots[list] = left.slice(1);
  };
  writer.loop({
    site,
    code: body,
    condition: () => applied("size", items),
    before: () => void writer.add({ kind: "do", run: take, uses: [list], sets: [item, list] }),
    body: () => writer.lower.block(body),
  });
}

const LARGEST_MULTIPLIED = 1000;

/** Rounds that each add the same small number to a total, as one step. */
function allAtOnce(body: Block, rounds: Expression): Statement | undefined {
  const [only] = body;
  if (body.length !== 1 || only?.kind !== "assign" || only.value.kind !== "primitive") return undefined;
  const { name, operands } = only.value;
  const [total, each] = operands;
  const isTotal =
    (name === "add" || name === "subtract") && total?.kind === "local" && total.name === only.name;
  if (!isTotal || each?.kind !== "literal" || Math.abs(each.value as number) > LARGEST_MULTIPLIED)
    return undefined;
  return { ...only, value: { ...only.value, operands: [total, applied("multiply", rounds, each)] } };
}

/** A loop that only acts on the dice that pass a test is a count, and then so many rounds. */
function eachDie(view: View, node: StatementOf<"for">, writer: StepWriter): void {
  const { variable, site } = node;
  const whole = withPoolsRead(node.body, variable, writer);
  const sifting = siftingOf(variable, whole, writer);
  if (!sifting) return walkPool(view, { ...node, body: whole }, writer);
  const { test, body } = sifting;
  const passing = reread(view, "filter", { variable, body: test }, writer);
  const rounds = totalOf(passing, false, (list) => applied("size", list), writer);
  const added = allAtOnce(body, rounds);
  if (added) writer.run(added);
  else count({ kind: "count", variable, from: constant(1), to: rounds, body, site }, writer);
}

export function forEach(node: StatementOf<"for">, writer: StepWriter): void {
  const { from, variable, site, body } = node;
  const counted = (first: Expression, to: Expression): void =>
    count({ kind: "count", variable, from: first, to, body, site }, writer);
  if (from.kind === "primitive" && from.name === "numbers") {
    const ends = from.operands.map((end) => writer.keep(writer.lower.expression(end)));
    // The list itself is wanted only for the limit on its length.
    writer.run({ kind: "evaluate", value: { ...from, operands: ends } });
    return counted(...(ends as [Expression, Expression]));
  }
  if (!reads(body, variable)) return counted(constant(1), applied("size", from));
  const view = viewOf(from, writer);
  if (view && !view.isReversed) return eachDie(view, node, writer);
  eachItem(view ? wholeList(view, writer) : writer.lower.expression(from), node, writer);
}

/** The pools of which a loop reads only the size, and the score at its counter. */
function poolsReadAt(variable: string, body: Block, writer: StepWriter): View[] {
  const otherReads = new Map<number, number>();
  const note = (node: Expression | undefined, amount: number): void => {
    const view = node?.kind === "local" ? writer.views.get(node.name) : undefined;
    const isInOrder = view?.reading === undefined && !view?.isReversed;
    if (view && (amount > 0 || isInOrder))
      otherReads.set(view.pool, (otherReads.get(view.pool) ?? 0) + amount);
  };
  walk(body, (node) => {
    if (node.kind === "local") note(node, 1);
    const [list, position] = node.kind === "primitive" ? node.operands : [];
    const isAtCounter = position?.kind === "local" && position.name === variable;
    if (node.kind === "primitive" && (node.name === "size" || (node.name === "item" && isAtCounter)))
      note(list, -1);
  });
  return [...writer.views.values()].filter(({ pool }) => otherReads.get(pool) === 0);
}

export function count({ from, to, variable, site, body }: StatementOf<"count">, writer: StepWriter): void {
  const [first, final] = writer.lowerAll([from, to]) as [Expression, Expression];
  const [counter, end] = [localNamed(variable), writer.temporary(to.type)];
  // Where nothing reads the counter, only the rounds left matter: 2 of 5 done is the same as 1 of 4.
  const countsDown = !reads(body, variable) && first.kind === "literal";
  writer.loopLocals.set(writer.slot(countsDown ? end : counter), {
    name: countsDown ? "rounds_left" : variable,
    type: to.type,
  });
  if (!countsDown) writer.assign(counter, first);
  writer.assign(end, final);
  const [passed, at] = [countsDown ? [] : poolsReadAt(variable, body, writer), writer.slot(counter)];
  const forget = (view: View, index: number): void => {
    const run: StepOf<"do">["run"] = (slots) =>
      isReadLater[index]?.()
        ? undefined
        : put(slots, view.pool, forgetting(poolIn(slots, view), slots[at] as number));
    writer.add({ kind: "do", run, uses: [view.pool, at], sets: [], changes: [view.pool] });
  };
  writer.loop({
    site,
    code: body,
    over: countsDown && first.value === 1 ? writer.slot(end) : undefined,
    condition: () => applied("atMost", countsDown ? first : counter, end),
    body: () => writer.lower.block(body),
    after: () => {
      passed.forEach(forget);
      if (countsDown) writer.assign(end, applied("subtract", end, constant(1)));
      else writer.assign(counter, applied("add", counter, constant(1)));
    },
  });
  const isReadLater = passed.map(({ pool }) => writer.isLiveHere(pool));
}

function loopOver({ from, each }: ExpressionOf<"query">, body: Block, site: Site, writer: StepWriter): void {
  forEach({ kind: "for", variable: each.variable, from, body, site }, writer);
}

const when = (condition: Expression, ...then: Statement[]): Statement => ({
  kind: "if",
  condition,
  then,
  otherwise: [],
});

const assigning = ({ name }: Local, value: Expression): Statement => ({ kind: "assign", name, value });

/** A count or a sum whose items each take a roll or a look at a pool. A running total has far fewer states than their list. */
export function runningTotal(node: Expression, writer: StepWriter): Local | undefined {
  const [list] = node.kind === "primitive" ? node.operands : [];
  if (node.kind !== "primitive" || list?.kind !== "query" || writer.isPlain(list.each)) return undefined;
  const isCount = node.name === "size" && list.operation === "filter";
  if (!isCount && !(node.name === "sum" && list.operation === "map")) return undefined;
  const total = writer.assign(writer.temporary(node.type), constant(0));
  const adding = (value: Expression): Statement =>
    assigning(total, { ...node, name: "add", operands: [total, value] });
  loopOver(
    list,
    [isCount ? when(list.each.body, adding(constant(1))) : adding(list.each.body)],
    writer.site,
    writer,
  );
  return total;
}

export function query(node: ExpressionOf<"query">, writer: StepWriter): Expression {
  const { operation, each } = node;
  const from = operation === "sortBy" ? writer.held(writer.lower.expression(node.from)) : node.from;
  const quantifies = operation === "some" || operation === "every";
  const result = writer.assign(
    writer.temporary(node.type),
    constant(quantifies ? operation === "every" : []),
  );
  const append = (item: Expression): Statement =>
    assigning(result, applied("joined", result, { kind: "list", items: [item], type: ANY }));
  const body = quantifies
    ? [
        assigning(result, each.body),
        when(operation === "some" ? result : applied("not", result), { kind: "stop" }),
      ]
    : [operation === "filter" ? when(each.body, append(localNamed(each.variable))) : append(each.body)];
  loopOver({ ...node, from }, body, writer.site, writer);
  if (operation !== "sortBy") return result;
  const [keys, list] = [writer.slot(result), evaluator<Value[]>(from, writer.frame)];
  const sort: StepOf<"do">["run"] = (slots, referee) => {
    const order = [...(slots[keys] as number[])];
    slots[keys] = sortBy(list(slots, referee), () => order.shift() as number);
  };
  writer.add({ kind: "do", run: sort, uses: [keys, ...writer.uses(from)], sets: [keys] });
  return result;
}
