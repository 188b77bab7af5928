import type * as ast from "../../../grammar/ast/index.js";
import { describeType, type Heading, type Type } from "../../../runtime/core/index.js";
import type { Rule } from "../../tree/declarations.js";
import { hasRole } from "../../tree/records.js";
import { checkMessage } from "../expressions/messages.js";
import type { Scope } from "../state/scope.js";
import { checkBody } from "../statements/blocks.js";
import { aType } from "../types/types.js";

const PLAIN_ANSWERS = new Set(["integer", "length", "boolean", "member", "unknown"]);

function isAnswerable({ returns, parameters }: Heading, { ruleset }: Scope): boolean {
  if (!("of" in returns)) return PLAIN_ANSWERS.has(returns.kind);
  if (!hasRole(returns.of, "unit", ruleset.records))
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
  const { name, returns: type } = heading;
  if (declaration.returns && !isAnswerable(heading, scope)) {
    const wanted =
      "a length, a whole number, true or false, kinds, or units from the first list that it takes";
    ruleset.report("type-mismatch", declaration.returns.span, {
      what: "The answer to a question",
      wanted,
      found: aType(type),
    });
  }
  const { variables } = scope;
  const prompt = checkMessage(declaration.prompt, scope);
  if (!declaration.formula) return { kind: "question", heading, prompt, variables, body: undefined };
  if (!ruleset.symbols.hasBattlefield)
    ruleset.report("no-battlefield", declaration.name.span, {
      name: `The formula of ${name}`,
      needsTerrain: false,
    });
  return {
    kind: "question",
    heading,
    prompt,
    variables,
    body: checkBody(declaration.formula, declaration.name, scope),
  };
}
