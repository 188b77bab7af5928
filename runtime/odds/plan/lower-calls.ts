import type { Expression, ExpressionOf } from "../../core/program/code.js";
import type { RuleOf } from "../../core/program/program.js";
import { contains } from "../../core/program/walk.js";
import { wholeList } from "./looks.js";
import { isThrow } from "./outlook.js";
import { slotsOf, type Local, type StepWriter } from "./step-writer.js";
import type { Passed, StepOf, Variant, View } from "./steps.js";

type Call = ExpressionOf<"call">;

/** A call that is a rule's `last` act replaces its frame, so that "try again" is a cycle and not a descent. */
interface Wanted {
  readonly gives: Variant["gives"];
  readonly last: boolean;
}

type ViewOf = (node: Expression, writer: StepWriter) => View | undefined;

/** The rule, if pools can go into it and come out of it unread. */
function poolTaker({ callee }: Call, { frame: { interpreter } }: StepWriter): RuleOf<"routine"> | undefined {
  const rule = interpreter.source.rule(callee);
  return rule.kind === "routine" && !interpreter.effects.isRecursive(callee) ? rule : undefined;
}

/** Whether the rule ends by throwing a pool and giving it, and has no other way out. */
export function givesPool(node: Call, writer: StepWriter): boolean {
  const body = poolTaker(node, writer)?.body ?? [];
  const last = body.at(-1);
  return (
    last?.kind === "return" &&
    !!last.value &&
    isThrow(last.value) &&
    !contains(body.slice(0, -1), ({ kind }) => kind === "return")
  );
}

function operandsOf(node: Call, writer: StepWriter, viewOf: ViewOf): (Expression | View)[] {
  const rule = poolTaker(node, writer);
  const last = node.operands.findLastIndex((operand) => !writer.isPlain(operand));
  const passed = new Set<number>();
  return node.operands.map((operand, at) => {
    const name = rule?.heading.parameters[at]?.name;
    const isKept = rule && !contains(rule.body, (inner) => inner.kind === "assign" && inner.name === name);
    const view = isKept ? viewOf(operand, writer) : undefined;
    // What one name for a pool learnt, another would not know.
    if (view && !passed.has(view.pool)) return (passed.add(view.pool), view);
    const value = view ? wholeList(view, writer) : writer.lower.expression(operand);
    return at < last ? writer.keep(value) : value;
  });
}

const isViewed = (operand: Expression | View): operand is View => "pool" in operand;

function addCall(
  node: Call,
  given: readonly (Expression | View)[],
  { gives, last }: Wanted,
  writer: StepWriter,
): Local {
  const views = given.map((each): Passed | undefined =>
    isViewed(each) ? { view: each, handsBack: true } : undefined,
  );
  const operands = given.flatMap((each) => (isViewed(each) ? slotsOf(each) : writer.slot(writer.held(each))));
  const [result, passed] = [writer.temporary(node.type), views.filter((each) => each !== undefined)];
  const [into, after] = [writer.slot(result), writer.steps.length + 1];
  const step = writer.add<StepOf<"call">>({
    kind: "call",
    callee: node.callee,
    variant: { views, gives },
    code: { ...node, operands: [] },
    operands,
    into,
    last,
    handed: [],
    kept: [],
    uses: operands,
    sets: [into],
    changes: passed.map(({ view }) => view.pool),
  });
  writer.afterwards.push(({ [after]: live = [] }) => {
    for (const each of passed) each.handsBack = !step.last && live.includes(each.view.pool);
    step.handed = passed.filter(({ handsBack }) => handsBack).map(({ view }) => view.pool);
    step.kept = live.filter((slot) => slot !== into && !step.handed.includes(slot));
  });
  return result;
}

export function call(node: Call, wanted: Wanted, writer: StepWriter, viewOf: ViewOf): Expression {
  const given = operandsOf(node, writer, viewOf);
  if (!given.some(isViewed) && writer.isPlain({ ...node, operands: [] }))
    return { ...node, operands: given as Expression[] };
  return addCall(node, given, wanted, writer);
}

export function callForPool(node: Call, writer: StepWriter, viewOf: ViewOf): View {
  const pool = writer.slot(
    addCall(node, operandsOf(node, writer, viewOf), { gives: "pool", last: false }, writer),
  );
  const { site } = writer.frame.interpreter.source.rule(node.callee).heading;
  return { pool, reading: undefined, site, filters: false, isReversed: false, isDrawn: false };
}
