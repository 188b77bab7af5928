import type { Expression, Rule } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";
import { ON_BATTLEFIELD } from "./battlefield.js";
import { lowerMessage } from "./messages.js";

/** The question, and the rule that answers it on a battlefield if it has a formula. */
export function lowerQuestion(
  { heading, prompt, body }: typed.RuleOf<"question">,
  frame: Frame,
): [Rule, ...Rule[]] {
  const { name, returns: type, site } = heading;
  const about = heading.parameters.map(build.read);
  const answer: Expression = {
    kind: "measure",
    question: name,
    prompt: lowerMessage(prompt, frame),
    about,
    site,
    type,
  };
  if (!body) return [{ kind: "question", heading, answer }];
  const formula = `${name}.formula`;
  return [
    {
      kind: "question",
      heading,
      answer: { ...answer, known: { when: ON_BATTLEFIELD, value: build.call(formula, about, type) } },
    },
    { kind: "routine", heading: { ...heading, name: formula, role: "formula" }, body: frame.block(body) },
  ];
}
