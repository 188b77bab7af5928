// How the first edition put an action together, kept so that the games saved under it replay as they were played.
import type { Block } from "../../../runtime/core/index.js";
import { BOOLEAN } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Costs } from "./costs.js";
import { allowedHelper, type Routine } from "./helpers.js";
import { returns, type Openings } from "./openings.js";
import { asVerdict } from "./verdicts.js";

function verdictOf(body: Block, openings: Openings): Block {
  const first = openings.firstDeed(body);
  const step = body[first];
  const call = step?.kind === "evaluate" && step.value.kind === "call" ? step.value : undefined;
  const delegates =
    call && openings.calledBy(call)?.heading.role === "action" && !openings.acts(call.operands);
  return [
    ...asVerdict(body.slice(0, delegates ? first : openings.linesOfGuard(body))),
    {
      kind: "return",
      value: delegates ? build.call(allowedHelper(call.callee), call.operands, BOOLEAN) : build.truth(true),
    },
  ];
}

export function firstEdition(
  { body: lines }: Routine,
  { test, pay }: Costs,
  before: Block,
  openings: Openings,
): { body: Block; verdict: Block } {
  const early = lines.findIndex(returns);
  const split = Math.min(openings.linesOfGuard(lines), early < 0 ? Infinity : early);
  const paid = [...test, ...lines.toSpliced(split, 0, ...pay)];
  return {
    body: paid.toSpliced(openings.linesOfGuard(paid) + pay.length, 0, ...before),
    verdict: verdictOf(paid, openings),
  };
}
