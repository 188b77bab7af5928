import type { Expression, Message, RuleOf, Site, Statement } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { listOf, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame, NewFrame } from "../base/frame.js";
import { labelsIn } from "./messages.js";

const FOUND = { name: "breaches.found", type: listOf(TEXT) };

const ruleName = (index: number): string => `force.${index + 1}`;

export function noteBreach(message: Message, site: Site): Statement {
  const names = build.list(
    message.values.map(({ name }) => build.text(name)),
    TEXT,
  );
  const breach = build.apply("breach", [build.text(message.text), names, labelsIn(message)], TEXT, site);
  return {
    kind: "assign",
    name: FOUND.name,
    value: build.apply("joined", [build.read(FOUND), build.list([breach], TEXT)], FOUND.type, site),
  };
}

/** Each check becomes a rule that takes a side and gives its breaches. */
export function lowerForce(
  { variables, body, site, citations }: typed.Titled,
  index: number,
  newFrame: NewFrame,
): RuleOf<"routine"> {
  const parameters = variables.map(({ written, type }) => ({ name: written, type }));
  return {
    kind: "routine",
    heading: { name: ruleName(index), role: "force", parameters, returns: FOUND.type, site, citations },
    body: [
      { kind: "let", ...FOUND, value: build.list([], TEXT) },
      ...newFrame(variables).block(body),
      { kind: "return", value: build.read(FOUND) },
    ],
  };
}

export function lowerBreaches(
  { side, checks, site }: typed.ExpressionOf<"breaches">,
  frame: Frame,
): Expression {
  return frame.sharing(frame.of(side), (shared) => {
    const each = Array.from({ length: checks }, (_, index) =>
      build.call(ruleName(index), [shared], FOUND.type),
    );
    const all = build.apply("flattened", [build.list(each, FOUND.type)], FOUND.type, site);
    return build.apply("breachSentences", [all], FOUND.type, site);
  });
}
