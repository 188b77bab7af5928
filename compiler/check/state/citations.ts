import { isCitation } from "../../../grammar/ast/index.js";
import type { Citation } from "../../../runtime/core/index.js";
import type { Ruleset } from "./ruleset.js";

export function citationsOf(nodes: readonly { readonly kind: string }[], ruleset: Ruleset): Citation[] {
  return nodes.filter(isCitation).map(({ kind, text }) => {
    ruleset.displayed.add(text);
    return { kind, text };
  });
}
