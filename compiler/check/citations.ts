import type * as ast from "../../grammar/ast/index.js";
import type { Citation } from "../../runtime/core/index.js";
import type { Ruleset } from "./ruleset.js";

export const CITATION_LABELS = { source: "Source", assumed: "Assumed", amended: "Amended by" } as const;

export function isCitation(node: { readonly kind: string }): node is ast.Citation {
  return node.kind === "source" || node.kind === "assumed" || node.kind === "amended";
}

export function citationsOf(nodes: readonly { readonly kind: string }[], ruleset: Ruleset): Citation[] {
  return nodes.filter(isCitation).map(({ kind, text }) => {
    ruleset.displayed.add(text);
    return { kind, text };
  });
}
