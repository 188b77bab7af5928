import type { ModifierCode, Rule } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { BOOLEAN } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";

function lowerLine(line: typed.ModifierLine, frame: Frame): ModifierCode {
  const [applies, value] = [frame.of(line.condition), frame.of(line.value)];
  const [times, limit] = [line.times, line.limit].map((count) => count && frame.of(count));
  // A line that counts no times must not shut the rest of its group out.
  const condition =
    line.isGrouped && times
      ? build.both(applies, build.apply("above", [times, build.integer(0)], BOOLEAN))
      : applies;
  return { condition, value, ...(times && { times }), ...(limit && { limit }) };
}

export function lowerModifiers({ heading, start, body }: typed.RuleOf<"modifiers">, frame: Frame): Rule {
  return {
    kind: "modifiers",
    heading,
    ...(start && { start: frame.of(start) }),
    lines: body.map((group) => group.map((line) => lowerLine(line, frame))),
  };
}
