import { contains } from "../../runtime/core/index.js";
import type { Cost } from "./declarations.js";
import type { Expression } from "./expressions.js";
import type { Block, Statement, Target } from "./statements.js";

export type TypedNode = Expression | Statement | Target | Cost;

/** Whether any expression or statement in `root` passes. */
export function someNode(root: unknown, test: (node: TypedNode) => boolean): boolean {
  // Both trees keep their data under the same few properties, so one walk serves them.
  return contains(root, test as (node: unknown) => boolean);
}

/** The blocks of which a statement runs exactly one. */
function branchesOf(step: Statement): Block[] {
  switch (step.kind) {
    case "if":
      return [step.then, step.otherwise];
    case "match":
      return step.cases.map(({ body }) => body);
    case "menu":
      return step.options.map(({ body }) => body);
    case "cite":
    case "let":
    case "assign":
    case "evaluate":
    case "while":
    case "repeat":
    case "for":
    case "stop":
    case "return":
    case "require":
    case "note":
    case "move":
    case "moved":
    case "turns":
    case "phase":
    case "takes":
    case "expect":
    case "script":
      return [];
  }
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
