import type { Block } from "../../runtime/core/index.js";
import type * as typed from "../tree/index.js";
import { UNKNOWN } from "../tree/types.js";
import * as build from "./base/build.js";
import type { Frame } from "./base/frame.js";
import { lowerAssignment, lowerLet } from "./constructs/assignments.js";
import { lowerMenu } from "./constructs/decisions.js";
import { lowerExpect } from "./constructs/examples.js";
import { noteBreach } from "./constructs/forces.js";
import { lowerFor, lowerRepeat } from "./constructs/loops.js";
import { lowerMatchStatement } from "./constructs/match.js";
import { lowerMessage } from "./constructs/messages.js";
import { lowerMove } from "./constructs/moves.js";
import { lowerPhase, lowerTakes, lowerTurns } from "./constructs/sequence.js";

function lowerRequire(
  { condition, message: written, goesOn, site }: typed.StatementOf<"require">,
  frame: Frame,
): Block {
  const [holds, message] = [frame.of(condition), lowerMessage(written, frame)];
  return [
    build.when(build.not(holds), goesOn ? noteBreach(message, site) : { kind: "refuse", message, site }),
  ];
}

export function lowerStatement(node: typed.Statement, frame: Frame): Block {
  const { of } = frame;
  switch (node.kind) {
    case "cite":
    case "stop":
      return [node];
    case "let":
      return lowerLet(node, frame);
    case "assign":
      return lowerAssignment(node, frame);
    case "evaluate":
      return [{ kind: "evaluate", value: of(node.value) }];
    case "if":
      return [
        {
          kind: "if",
          condition: of(node.condition),
          then: frame.block(node.then),
          otherwise: frame.block(node.otherwise),
        },
      ];
    case "match":
      return lowerMatchStatement(node, frame);
    case "while":
      return [{ ...node, condition: of(node.condition), body: frame.block(node.body) }];
    case "repeat":
      return lowerRepeat(node, frame);
    case "for":
      return lowerFor(node, frame);
    case "return":
      return [{ kind: "return", ...(node.value && { value: of(node.value) }) }];
    case "require":
      return lowerRequire(node, frame);
    case "note":
      return [{ ...node, message: lowerMessage(node.message, frame) }];
    case "menu":
      return lowerMenu(node, frame);
    case "move":
      return lowerMove(node, frame);
    case "moved":
      return [{ kind: "moved", unit: of(node.unit) }];
    case "turns":
      return lowerTurns(node, frame);
    case "phase":
      return lowerPhase(node, frame);
    case "takes":
      return lowerTakes(node, frame);
    case "expect":
      return lowerExpect(node, frame);
    case "script":
      return [{ ...node, values: build.list(node.values.map(of), UNKNOWN) }];
  }
}
