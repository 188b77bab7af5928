// Sees what a rule asks of a pool, so that no more than that is worked out.
import { needsCopy } from "../../core/data/types.js";
import type { Expression, ExpressionOf, Lambda } from "../../core/program/code.js";
import { declaredBy, rewrite, walk } from "../../core/program/walk.js";
import { isComparison } from "../tallies/arithmetic.js";
import { contested, firstOf, listAsFarAs, reread, totalOf, wholeList, type Contender } from "./looks.js";
import { callForPool, givesPool } from "./lower-calls.js";
import { dealHand, isHand, foldedHand } from "./lower-draws.js";
import { throwPool } from "./lower-rolls.js";
import { isThrow } from "./outlook.js";
import { applied, constant, type StepWriter } from "./step-writer.js";
import type { View } from "./steps.js";

type Primitive = ExpressionOf<"primitive">;

const isItself = ({ variable }: Lambda, node: Expression | undefined): boolean =>
  node?.kind === "local" && node.name === variable;

/** Whether its items are the scores themselves, so that it is in order of size. */
const isBare = ({ reading, isDrawn }: View): boolean => reading === undefined && !isDrawn;

/** How to write the steps that make a view of a list, if one can be made. `isBare` is known before they are written. */
interface Plan {
  readonly isBare: boolean;
  readonly filters: boolean;
  readonly isDrawn?: boolean | undefined;
  write(): View;
}

function planOfQuery(node: ExpressionOf<"query">, writer: StepWriter): Plan | undefined {
  const { operation, each } = node;
  const from = planOf(node.from, writer);
  if (!from || (operation === "map" && isItself(each, each.body))) return from;
  if (operation === "sortBy") {
    const isDownward =
      each.body.kind === "primitive" && each.body.name === "negate" && isItself(each, each.body.operands[0]);
    if (!from.isBare || !(isDownward || isItself(each, each.body))) return undefined;
    return { ...from, write: () => ({ ...from.write(), isReversed: !isDownward }) };
  }
  if ((operation !== "filter" && operation !== "map") || !writer.outlook.isPure(each)) return undefined;
  // Each die would need a record of its own.
  if (operation === "map" && needsCopy(each.body.type, writer.frame.interpreter.schema)) return undefined;
  return {
    ...from,
    isBare: false,
    filters: from.filters || operation === "filter",
    write: () => reread(from.write(), operation, plainLambda(each, writer), writer),
  };
}

function planOf(node: Expression, writer: StepWriter): Plan | undefined {
  const view = node.kind === "local" ? writer.views.get(node.name) : undefined;
  if (view) return { isBare: isBare(view), filters: view.filters, isDrawn: view.isDrawn, write: () => view };
  if (isThrow(node))
    return { isBare: true, filters: false, write: () => throwPool(node as ExpressionOf<"roll">, writer) };
  if (isHand(node, writer))
    return { isBare: false, filters: false, isDrawn: true, write: () => dealHand(node, writer) };
  if (node.kind === "query") return planOfQuery(node, writer);
  if (node.kind === "call" && givesPool(node, writer))
    return { isBare: true, filters: false, write: () => callForPool(node, writer, viewOf) };
  if (node.kind !== "primitive" || (node.name !== "reversed" && node.name !== "firstItems")) return undefined;
  const [list, count] = node.operands as [Expression, Expression?];
  const from = planOf(list, writer);
  if (!from || (count && from.filters)) return undefined;
  const write = (): View => {
    const whole = from.write();
    return count
      ? firstOf(whole, writer.keep(writer.lower.expression(count)), writer)
      : { ...whole, isReversed: !whole.isReversed };
  };
  return { ...from, write };
}

const isView = (node: Expression, writer: StepWriter): boolean => writer.isLazy && !!planOf(node, writer);

/** Undefined, with no step written, for a list that has to be made item by item. */
export function viewOf(node: Expression, writer: StepWriter): View | undefined {
  return writer.isLazy ? planOf(node, writer)?.write() : undefined;
}

const SUMMARIES = new Set(["largest", "smallest", "firstItem", "size", "item"]);

/**
 * Learns beforehand what some code asks of pools, where that is the same each time it runs, and gives the code to read it.
 * The reading itself, which may fail, stays where it was.
 */
export function withPoolsRead<Code>(code: Code, variable: string, writer: StepWriter): Code {
  const changing = new Set([variable]);
  walk(code, (node) => changing.add(node.kind === "assign" ? node.name : (declaredBy(node) ?? variable)));
  const isSteady = (node: Expression): boolean =>
    node.kind === "literal" || (node.kind === "local" && !changing.has(node.name));
  return rewrite(code, (node) => {
    const [list] =
      node.kind === "primitive" && SUMMARIES.has(node.name) && node.operands.every(isSteady)
        ? node.operands
        : [];
    return list?.kind === "local" && writer.views.has(list.name)
      ? writer.lower.expression(node as Expression)
      : node;
  });
}

/** For a pure lambda. Any pool that it reads in some other way is read whole. */
function plainLambda(each: Lambda, writer: StepWriter): Lambda {
  return rewrite(withPoolsRead(each, each.variable, writer), (node) =>
    node.kind === "local" && writer.views.has(node.name) ? writer.lower.expression(node) : node,
  );
}

const anyIn = (view: View, writer: StepWriter): Expression =>
  applied(
    "above",
    totalOf(view, false, (list) => applied("size", list), writer),
    constant(0),
  );

function quantified(
  { operation, from, each }: ExpressionOf<"query">,
  writer: StepWriter,
): Expression | undefined {
  const view =
    (operation === "some" || operation === "every") && writer.outlook.isPure(each) && viewOf(from, writer);
  if (!view) return undefined;
  const { variable, body } = plainLambda(each, writer);
  if (operation === "some") return anyIn(reread(view, "some", { variable, body }, writer), writer);
  return applied(
    "not",
    anyIn(reread(view, "some", { variable, body: applied("not", body) }, writer), writer),
  );
}

function membership({ operands }: Primitive, writer: StepWriter): Expression | undefined {
  const [value, list, shape] = operands as [Expression, Expression, Expression];
  if (!isView(list, writer)) return undefined;
  const [sought, item] = [writer.keep(writer.lower.expression(value)), writer.temporary()];
  const each = { variable: item.name, body: applied("equal", item, sought, shape) };
  return anyIn(reread(viewOf(list, writer) as View, "some", each, writer), writer);
}

const isSimple = (node: Expression | undefined, writer: StepWriter): node is Expression =>
  node?.kind === "literal" || (node?.kind === "local" && writer.isPlain(node));

/** One score of a pool, as in `faces[2]` or `max(faces)`, with or without a number added. */
function contenderIn(
  node: Expression,
  writer: StepWriter,
): (Contender & { with(list: Expression): Expression }) | undefined {
  if (node.kind !== "primitive") return undefined;
  const [first, second] = node.operands as [Expression, Expression?];
  if ((node.name === "add" || node.name === "subtract") && isSimple(second, writer)) {
    const inner = contenderIn(first, writer);
    return (
      inner && {
        ...inner,
        bonus: applied(node.name, inner.bonus, second),
        with: (list) => ({ ...node, operands: [inner.with(list), second] }),
      }
    );
  }
  const view = first?.kind === "local" ? writer.views.get(first.name) : undefined;
  const position = node.name === "largest" ? constant(1) : node.name === "item" ? second : undefined;
  if (!view || !isBare(view) || view.isReversed || !isSimple(position, writer)) return undefined;
  return {
    view,
    position,
    bonus: constant(0),
    with: (list) => ({ ...node, operands: node.operands.with(0, list) }),
  };
}

function comparison(node: Primitive, writer: StepWriter): Expression | undefined {
  const [ours, theirs] = node.operands.map((operand) => contenderIn(operand, writer));
  if (!ours || !theirs || ours.view.pool === theirs.view.pool) return undefined;
  const lists = contested([ours, theirs], writer);
  return { ...node, operands: [ours, theirs].map((each, which) => each.with(lists[which] as Expression)) };
}

function summary(node: Primitive, writer: StepWriter): Expression | undefined {
  const { name, operands } = node;
  const plan =
    (SUMMARIES.has(name) || name === "sum") && writer.isLazy && planOf(operands[0] as Expression, writer);
  if (plan && plan.isDrawn && ["sum", "largest", "smallest"].includes(name))
    return foldedHand(plan.write(), node, writer);
  if (!plan || ((name === "largest" || name === "smallest") && !plan.isBare)) return undefined;
  const view = plan.write();
  const of = (...given: Expression[]): Expression => ({ ...node, operands: given });
  if (name === "size" || name === "sum") return totalOf(view, name === "sum", of, writer);
  if (name === "largest" || name === "smallest")
    return of(listAsFarAs(constant(1), { ...view, isReversed: name === "smallest" }, writer));
  if (!operands[1]) return of(listAsFarAs(constant(1), view, writer));
  const position = writer.keep(writer.lower.expression(operands[1]));
  return of(listAsFarAs(position, view, writer), position);
}

/** Undefined, with no step written, for an expression that is not a pool or a question about one. */
export function lowerPoolReading(node: Expression, writer: StepWriter): Expression | undefined {
  const view = isThrow(node) ? throwPool(node as ExpressionOf<"roll">, writer) : viewOf(node, writer);
  if (view) return wholeList(view, writer);
  if (node.kind === "query") return quantified(node, writer);
  if (node.kind !== "primitive") return undefined;
  if (node.name === "isIn") return membership(node, writer);
  return isComparison(node) ? comparison(node, writer) : summary(node, writer);
}
