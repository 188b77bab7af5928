import type { Titled } from "../../tree/declarations.js";
import { NOTHING } from "../../tree/types.js";
import type { Ruleset } from "../state/ruleset.js";
import { Scope } from "../state/scope.js";
import { checkBody } from "../statements/blocks.js";

export function checkExamples(ruleset: Ruleset): Titled[] {
  // Those of a ruleset that this one builds on are run against that ruleset as it stands.
  const own = ruleset.symbols.all("example").filter(({ span }) => ruleset.symbols.layers.isOwn(span));
  return own.map(({ title, body, span }) => {
    const scope = Scope.of(ruleset, "example", "example", NOTHING);
    return {
      title: title.text,
      site: scope.site(span),
      citations: [],
      variables: [],
      body: checkBody(body, title, scope),
    };
  });
}
