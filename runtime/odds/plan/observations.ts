// What the body of a loop can tell of each item.
import type { Block, Expression } from "../../core/program/code.js";
import { declaredBy, freeLocals, rewrite, walk } from "../../core/program/walk.js";
import { isComparison } from "../tallies/arithmetic.js";
import { fieldUse } from "./fields.js";
import type { StepWriter } from "./step-writer.js";

export const reads = (code: unknown, name: string): boolean =>
  freeLocals(code).some((local) => local.name === name);

// prettier-ignore
const OBSERVING = new Set([
  "local", "rank", "field", "call", "allowed", "primitive", "and", "or", "otherwise", "if", "bind", "query",
]);

/** Tells whether an expression depends on nothing that the body changes. */
function steadinessIn(variable: string, body: Block, writer: StepWriter): (node: Expression) => boolean {
  const { outlook } = writer;
  const changing = new Set<string | undefined>();
  walk(body, (node) => changing.add(node.kind === "assign" ? node.name : declaredBy(node)));
  const fieldsOf = (code: unknown): ReturnType<typeof fieldUse> =>
    fieldUse([code, outlook.rulesIn(code)], []);
  const { written } = fieldsOf(body);
  return (node) => {
    if (!writer.isPlain(node) || freeLocals(node).some(({ name }) => name !== variable && changing.has(name)))
      return false;
    if ([...outlook.interpreter.effects.of(node)].some((effect) => effect !== "readsGame")) return false;
    const { read, readsAll } = fieldsOf(node);
    return [...written].every((field) => !readsAll && !read.has(field));
  };
}

/** The largest steady expressions through which a body reads its variable. */
export function observationsOf(variable: string, body: Block, writer: StepWriter): Expression[] {
  const isSteady = steadinessIn(variable, body, writer);
  const [found, inside] = [[] as Expression[], new Set<unknown>()];
  // A copy has no shared parts, so that a part is known by its place.
  walk(
    rewrite(body, (node) => ({ ...node })),
    (node) => {
      if (inside.has(node) || !OBSERVING.has(node.kind) || !("type" in node)) return;
      if (!reads(node, variable) || !isSteady(node as Expression)) return;
      found.push(node as Expression);
      walk(node, (part) => inside.add(part));
    },
  );
  return found;
}

/** A body that does the same for each item that passes a test, and nothing for the others. */
interface Sifting {
  readonly test: Expression;
  readonly body: Block;
}

/** The first part of a condition, and the rest. */
function firstTestOf(node: Expression): [first: Expression, rest: Expression | undefined] {
  if (node.kind !== "and") return [node, undefined];
  const [first, rest] = firstTestOf(node.left);
  return [first, rest ? { ...node, left: rest } : node.right];
}

/** The test compares the item itself, so that it fails for the first item or for none, and can be made beforehand. */
export function siftingOf(variable: string, whole: Block, writer: StepWriter): Sifting | undefined {
  const [only] = whole;
  if (whole.length !== 1 || only?.kind !== "if" || only.otherwise.length > 0) return undefined;
  const [test, rest] = firstTestOf(only.condition);
  const body = rest ? [{ ...only, condition: rest }] : only.then;
  const isSimple =
    isComparison(test) && test.operands.every((side) => side.kind === "local" || !reads(side, variable));
  return isSimple && !reads(body, variable) && steadinessIn(variable, whole, writer)(test)
    ? { test, body }
    : undefined;
}
