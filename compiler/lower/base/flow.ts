import type { Block } from "../../../runtime/core/index.js";
import * as build from "./build.js";

function stops(block: Block): boolean {
  return block.some(
    (step) =>
      step.kind === "stop" ||
      (step.kind === "if" && (stops(step.then) || stops(step.otherwise))) ||
      (step.kind === "phase" && stops(step.body)),
  );
}

/** Whether control can run on past the end of a block. */
export function fallsThrough(block: Block): boolean {
  return block.every((step) => {
    if (step.kind === "if") return fallsThrough(step.then) || fallsThrough(step.otherwise);
    if (step.kind === "while")
      return !build.isLiteral(step.condition) || step.condition.value !== true || stops(step.body);
    return step.kind !== "return" && step.kind !== "refuse" && step.kind !== "stop";
  });
}
