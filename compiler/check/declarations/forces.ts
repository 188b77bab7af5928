import type { Titled } from "../../tree/declarations.js";
import { NOTHING, SIDE } from "../../tree/types.js";
import { citationsOf } from "../state/citations.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkBody } from "../statements/blocks.js";

export function checkForces(ruleset: Ruleset): Titled[] {
  return ruleset.symbols.all("force").map(({ title, body, citations, span }) => {
    const scope = Scope.of(ruleset, "force", "force", NOTHING);
    const { variable } = scope.declare({ text: "side", span: title.span }, SIDE, "parameter");
    ruleset.displayed.add(title.text);
    return {
      title: title.text,
      site: scope.site(span),
      citations: citationsOf(citations, ruleset),
      variables: [variable],
      body: checkBody(body, title, scope),
    };
  });
}
