import { contains } from "../../runtime/core/index.js";
import type { Expression } from "./expressions.js";
import type { Block, Statement } from "./statements.js";

export type TypedNode = Expression | Statement;

/** Whether any expression or statement in `root` passes. */
export function someNode(root: unknown, test: (node: TypedNode) => boolean): boolean {
  // Both trees keep their data under the same few properties, so one walk serves them.
  return contains(root, test as (node: unknown) => boolean);
}

/** The blocks of which a statement runs exactly one. */
function branchesOf(step: Statement): Block[] {
  if (step.kind === "if") return [step.then, step.otherwise];
  const cases = step.kind === "match" ? step.cases : step.kind === "menu" ? step.options : [];
  return cases.map(({ body }) => body);
}

function stops(block: Block): boolean {
  return block.some(
    (step) =>
      step.kind === "stop" || branchesOf(step).some(stops) || (step.kind === "phase" && stops(step.body)),
  );
}

/** Whether control can run on past the end of a block. */
export function runsOn(block: Block): boolean {
  return block.every((step) => {
    const branches = branchesOf(step);
    if (branches.length > 0) return branches.some(runsOn);
    const isEndless =
      step.kind === "turns" ||
      (step.kind === "while" && step.condition.kind === "literal" && step.condition.value === true);
    return isEndless ? stops(step.body) : step.kind !== "return" && step.kind !== "stop";
  });
}
