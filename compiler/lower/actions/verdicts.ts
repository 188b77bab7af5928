// A guard as code that says yes or no, and refuses nothing.
import { rewrite, type Block } from "../../../runtime/core/index.js";
import { BOOLEAN } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Routine } from "./helpers.js";
import type { Openings } from "./openings.js";

export function asVerdict(lines: Block): Block {
  return rewrite(lines, (node) =>
    node.kind === "refuse" || node.kind === "return"
      ? { kind: "return", value: build.truth(node.kind === "return") }
      : node,
  );
}

/** `allowed` names the helper that judges a rule which the guard goes on into. */
export function verdictOf(block: Block, openings: Openings, allowed: (callee: Routine) => string): Block {
  const { lines, into } = openings.of(block);
  if (into?.kind === "branches") {
    const [then = [], otherwise = []] = [into.step.then, into.step.otherwise].map((branch) =>
      verdictOf(branch, openings, allowed),
    );
    return [...asVerdict(lines), { ...into.step, then, otherwise }];
  }
  const value = into ? build.call(allowed(into.callee), into.call.operands, BOOLEAN) : build.truth(true);
  return [...asVerdict(lines), { kind: "return", value }];
}
