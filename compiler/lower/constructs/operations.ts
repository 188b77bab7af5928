import type { Expression, PrimitiveName } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";

const OF_QUOTIENTS: Partial<Record<PrimitiveName, PrimitiveName>> = {
  roundDown: "divideDown",
  roundUp: "divideUp",
  round: "divideNearest",
};

export function lowerOperation(
  { name, operands: written, type, site }: typed.ExpressionOf<"primitive">,
  frame: Frame,
): Expression {
  const operands = written.map(frame.of);
  const [[first], direct] = [operands, OF_QUOTIENTS[name]];
  // Rounding a quotient of whole numbers needs no fraction in between.
  if (direct && first?.kind === "primitive" && first.name === "divide")
    return build.apply(direct, first.operands, type, site);
  return build.apply(name, operands, type, site);
}
