import type { Block, Expression, Statement } from "./code.js";

export type CodeNode = Expression | Statement;

/** Properties that hold data, which may happen to have a `kind` of its own. */
const DATA = new Set(["type", "open", "citation", "heading", "rows", "columns"]);

function isNode(value: object): value is CodeNode {
  return "kind" in value && !("heading" in value);
}

/** Calls `visit` on every expression and statement in `root`, each before its parts. */
export function walk(root: unknown, visit: (node: CodeNode) => void): void {
  if (typeof root !== "object" || root === null) return;
  if (isNode(root)) {
    visit(root);
    if (root.kind === "literal") return;
  }
  for (const [key, part] of Object.entries(root)) if (!DATA.has(key)) walk(part, visit);
}

export function contains(root: unknown, test: (node: CodeNode) => boolean): boolean {
  let found = false;
  walk(root, (node) => (found ||= test(node)));
  return found;
}

/** A copy of `root` with `replace` applied to every expression and statement, each after its parts. */
export function rewrite<Root>(root: Root, replace: (node: CodeNode) => CodeNode | Block): Root {
  if (typeof root !== "object" || root === null) return root;
  if (Array.isArray(root)) {
    // A statement may be replaced by several.
    return root.flatMap((item: unknown) =>
      Array.isArray(item) ? [rewrite(item, replace)] : rewrite(item, replace),
    ) as Root;
  }
  if (isNode(root) && root.kind === "literal") return replace(root) as Root;
  const parts = Object.entries(root).map(([key, part]): [string, unknown] => [
    key,
    DATA.has(key) ? part : rewrite(part, replace),
  ]);
  const copy = Object.fromEntries(parts);
  return (isNode(root) ? replace(copy as CodeNode) : copy) as Root;
}
