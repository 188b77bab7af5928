import { needsCopy } from "../../core/data/types.js";
import type { Value } from "../../core/data/value.js";
import { without } from "../../core/primitives/equality.js";
import type { Expression, ExpressionOf } from "../../core/program/code.js";
import { freeLocals } from "../../core/program/walk.js";
import { requireEnough } from "../../chance/bag.js";
import { evaluator, listEvaluator, type Evaluate } from "../../interpreter/expressions.js";
import { Frame } from "../../interpreter/frame.js";
import { itemsOf, likenessOf } from "../../referee/draws.js";
import { highest } from "../dice/questions.js";
import { ALL_MATTERS, type DrawPlan } from "./draw-plans.js";
import type { Draw } from "./draw-hands.js";
import { sortedOut, type Marks, type Spelling } from "./draw-sorting.js";
import { ITEM } from "./draw-tests.js";
import { addLook, isFailure, poolIn, put } from "./looks.js";
import { ANY, applied, constant, localNamed, type Local, type StepWriter } from "./step-writer.js";
import type { StepOf, View } from "./steps.js";

const planOf = (node: Draw, { outlook }: StepWriter): DrawPlan => outlook.draws?.of(node) ?? ALL_MATTERS;

/** Whether it is a hand that can be left unread, like a pool. */
export const isHand = (node: Expression, writer: StepWriter): node is Draw =>
  node.kind === "draw" && !!node.count && !planOf(node, writer).handHasOrder;

const listOf = (item: Expression): Expression => ({ kind: "list", items: [item], type: ANY });

const besidesItem = (code: unknown): Local[] => freeLocals(code).filter(({ name }) => name !== ITEM.name);

/** A test may come from another rule, and so has locals of its own. An item that one fails on is of a sort by itself. */
function marking(tests: readonly Expression[], { frame }: StepWriter): Evaluate<Marks> {
  const runs = tests.map((test) => {
    const given = besidesItem(test);
    const own = new Frame(frame.interpreter, [ITEM.name, ...given.map(({ name }) => name)]);
    return { operands: listEvaluator(given, frame), test: evaluator(test, own) };
  });
  return (slots, referee) => (item) => {
    try {
      return runs.map(({ operands, test }) => test([item, ...operands(slots, referee)], referee));
    } catch (error) {
      if (!isFailure(error)) throw error;
      return [...runs, item];
    }
  };
}

function requireCount(node: Draw, count: Expression, bag: Local, writer: StepWriter): void {
  const [wanted, slot] = [evaluator<number>(count, writer.frame), writer.slot(bag)];
  const run: StepOf<"do">["run"] = (slots, referee) => {
    const [number, { length }] = [wanted(slots, referee), slots[slot] as Value[]];
    if (!node.oneByOne) requireEnough(number, length, node.bag, node.site);
    else if (number > length) requireEnough(1, 0, node.bag, node.site);
  };
  writer.add({ kind: "do", run, uses: [slot, ...writer.uses(count)], sets: [] });
}

/** Gives the slot of the items that are drawn from. */
function openBag(node: Draw, count: Expression, writer: StepWriter): number {
  const { restHasOrder, tests: planned } = planOf(node, writer);
  const bag = writer.assign(localNamed(node.rest), writer.lower.expression(node.from));
  requireCount(node, count, bag, writer);
  const isValue = !needsCopy(itemsOf(node).type, writer.frame.interpreter.schema);
  const spell: Spelling = (item) => (isValue ? JSON.stringify(item) : undefined);
  const tests = planned && !writer.readsPools(besidesItem(planned)) ? planned : undefined;
  const marks = tests ? marking(tests, writer) : (): Marks => (item) => [spell(item) ?? item];
  const slot = writer.slot(bag);
  const run: StepOf<"do">["run"] = (slots, referee) =>
    put(slots, slot, sortedOut(slots[slot] as Value[], marks(slots, referee), spell, restHasOrder));
  writer.add({
    kind: "do",
    run,
    code: tests,
    uses: [slot, ...writer.uses(besidesItem(tests))],
    sets: [slot],
  });
  // A field is a part of the state at the draw, and so has to be in that form too.
  if (node.from.kind !== "local") writer.lower.block(node.store);
  return slot;
}

/** Puts the rest back, once the step that is added next has worked it out. Tells whether anything will read it. */
function putBack(node: Draw, writer: StepWriter): () => boolean {
  writer.lower.block(node.store);
  const { mayReadRest } = planOf(node, writer);
  return node.from.kind === "local" ? writer.isLiveHere(writer.slot(node.from)) : (): boolean => mayReadRest;
}

function drawOne(node: Draw, writer: StepWriter): Local {
  const [bag, item] = [openBag(node, constant(1), writer), writer.temporary(node.type)];
  const [into, likeness] = [writer.slot(item), likenessOf(itemsOf(node), writer.frame.interpreter.schema)];
  writer.add({ kind: "draw", bag, into, site: node.site, uses: [bag], sets: [into] });
  const run: StepOf<"do">["run"] = (slots) =>
    isRestRead()
      ? put(slots, bag, without(slots[bag] as Value[], [slots[into] as Value], likeness))
      : undefined;
  writer.add({ kind: "do", run, uses: [bag, into], sets: [bag] });
  const isRestRead = putBack(node, writer);
  return item;
}

/** The hand stays unread, unless what it leaves is wanted. */
export function dealHand(node: Draw, writer: StepWriter): View {
  const count = writer.held(writer.lower.expression(node.count as Expression));
  const [bag, pool, { site }] = [openBag(node, count, writer), writer.slot(writer.temporary()), node];
  writer.add({
    kind: "deal",
    bag,
    count: writer.slot(count),
    into: pool,
    uses: [bag, writer.slot(count)],
    sets: [pool],
  });
  const likeness = likenessOf(itemsOf(node), writer.frame.interpreter.schema);
  const view = { pool, reading: undefined, site, filters: false, isReversed: false, isDrawn: true };
  const attempt: StepOf<"look">["attempt"] = (slots) => {
    if (!isRestRead()) return undefined;
    const hand = poolIn(slots, view);
    const falls = highest(hand, Infinity);
    return falls
      ? { slot: pool, falls }
      : put(slots, bag, without(slots[bag] as Value[], hand.list(), likeness));
  };
  addLook(view, writer, { attempt, sets: [bag] }, [bag]);
  const isRestRead = putBack(node, writer);
  return view;
}

/** Item by item. */
export function draw(node: Draw, writer: StepWriter): Local {
  const { count: written, ...one } = node;
  if (!written) return drawOne(node, writer);
  const count = writer.held(writer.lower.expression(written));
  requireCount(node, count, writer.held(writer.lower.expression(node.from)), writer);
  const hand = writer.assign(writer.temporary(node.type), constant([]));
  const value = applied("joined", hand, listOf(one));
  const [{ name: variable }, body] = [
    writer.temporary(),
    [{ kind: "assign", name: hand.name, value } as const],
  ];
  writer.lower.block([{ kind: "count", variable, from: constant(1), to: count, body, site: node.site }]);
  return hand;
}

/** Its sum, its least or its greatest. What that comes to so far has far fewer states than the hand. */
export function foldedHand(view: View, whole: ExpressionOf<"primitive">, writer: StepWriter): Expression {
  const [hand, item, isSum] = [writer.temporary(), writer.temporary(), whole.name === "sum"];
  const soFar = writer.assign(writer.temporary(), constant(isSum ? 0 : []));
  const value = isSum
    ? ({ ...whole, name: "add", operands: [soFar, item] } as const)
    : listOf({ ...whole, operands: [applied("joined", soFar, listOf(item))] });
  writer.views.set(hand.name, view);
  writer.lower.block([
    {
      kind: "for",
      variable: item.name,
      from: hand,
      body: [{ kind: "assign", name: soFar.name, value }],
      site: view.site,
    },
  ]);
  return isSum ? soFar : { ...whole, operands: [soFar] };
}
