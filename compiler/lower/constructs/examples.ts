import type { Block, Example, Expression, Heading } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { BOOLEAN, NOTHING, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame, NewFrame } from "../base/frame.js";
import { labelOf } from "./messages.js";

export function lowerExample(
  { title, body, site, citations }: typed.Titled,
  index: number,
  newFrame: NewFrame,
): Example {
  const heading: Heading = {
    name: `example.${index + 1}`,
    role: "example",
    parameters: [],
    returns: NOTHING,
    site,
    citations,
  };
  return { title, routine: { kind: "routine", heading, body: newFrame().block(body) } };
}

/** Each side of a comparison is kept in a local, so that a failure can say what they were. */
export function lowerExpect(
  { condition, sides, expectation, at }: typed.StatementOf<"expect">,
  frame: Frame,
): Block {
  const kept = sides.map(frame.of).map((side) => frame.pinned(side, "side"));
  const [left, right] = kept.map(([, side]) => side);
  const holds = frame.with({ left, right }, condition);
  const shown = [left, right].map((side) =>
    side ? build.apply("showLabel", [labelOf(side, at, frame)], TEXT) : build.NONE,
  );
  // Not through `apply`, which would run it now to see whether it fails.
  const fail: Expression = {
    kind: "primitive",
    name: "unmet",
    operands: [build.text(expectation), ...shown],
    type: BOOLEAN,
    site: at.site,
  };
  return [
    ...kept.flatMap(([setup]) => setup),
    build.when(build.not(holds), { kind: "evaluate", value: fail }),
  ];
}
