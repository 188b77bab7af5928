import type * as ast from "../../grammar/ast/index.js";
import {
  describeType,
  type Expression,
  type Heading,
  type Rule,
  type Type,
} from "../../runtime/core/index.js";
import { ON_BATTLEFIELD } from "./battlefield/operands.js";
import { checkMessage } from "./messages.js";
import { hasRole } from "./records.js";
import { checkBody } from "./rules.js";
import { read, type Scope } from "./scope.js";
import { aType } from "./types.js";

const PLAIN_ANSWERS = new Set(["integer", "length", "boolean", "member", "unknown"]);

function isAnswerable({ returns, parameters }: Heading, { ruleset }: Scope): boolean {
  if (!("of" in returns)) return PLAIN_ANSWERS.has(returns.kind);
  if (!hasRole(returns.of, "unit", ruleset))
    return returns.kind === "list" ? returns.of.kind === "member" : PLAIN_ANSWERS.has(returns.of.kind);
  const among = parameters
    .map(({ type }) => type)
    .find((type): type is Type & { kind: "list" } => type.kind === "list");
  return among !== undefined && "of" in among && describeType(among.of) === describeType(returns.of);
}

/** On a battlefield, a question with a formula is answered by it. */
export function checkQuestion(
  declaration: ast.DeclarationOf<"question">,
  heading: Heading,
  scope: Scope,
): Rule {
  const { ruleset } = scope;
  const { name, returns: type, site } = heading;
  if (declaration.returns && !isAnswerable(heading, scope)) {
    const wanted =
      "a length, a whole number, true or false, kinds, or units from the first list that it takes";
    ruleset.report("type-mismatch", declaration.returns.span, {
      what: "The answer to a question",
      wanted,
      found: aType(type),
    });
  }
  const about = heading.parameters.map(read);
  const answer: Expression = {
    kind: "measure",
    question: name,
    prompt: checkMessage(declaration.prompt, scope),
    about,
    site,
    type,
  };
  if (!declaration.formula) return { kind: "question", heading, answer };
  if (!ruleset.symbols.hasBattlefield)
    ruleset.report("no-battlefield", declaration.name.span, {
      name: `The formula of ${name}`,
      needsTerrain: false,
    });
  const callee = `${name}.formula`;
  const body = checkBody(declaration.formula, declaration.name, scope);
  ruleset.formulas.set(callee, {
    kind: "routine",
    heading: { ...heading, name: callee, role: "formula" },
    body,
  });
  ruleset.faultless.set(callee, body);
  const known = { when: ON_BATTLEFIELD, value: { kind: "call", callee, operands: about, type } } as const;
  return { kind: "question", heading, answer: { ...answer, known } };
}
