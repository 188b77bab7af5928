import type { Block, Expression, ExpressionOf, Statement } from "./code.js";

export type CodeNode = Expression | Statement;

/** Properties that hold data, which may happen to have a `kind` of its own. */
const DATA = new Set(["type", "open", "citation", "heading", "rows", "columns", "working"]);

function isNode(value: object): value is CodeNode {
  return "kind" in value && !("heading" in value);
}

type Parts = Record<string, unknown>;

const isPart = (part: unknown, key: string): boolean =>
  typeof part === "object" && part !== null && !DATA.has(key);

/** Stops at the first node that passes. The checker spends much of its time here, so it makes no lists of entries. */
export function contains(root: unknown, test: (node: CodeNode) => boolean): boolean {
  if (typeof root !== "object" || root === null) return false;
  if (Array.isArray(root)) return root.some((item) => contains(item, test));
  if (isNode(root)) {
    if (test(root)) return true;
    if (root.kind === "literal") return false;
  }
  for (const key in root) {
    const part = (root as Parts)[key];
    if (isPart(part, key) && contains(part, test)) return true;
  }
  return false;
}

/** Calls `visit` on every expression and statement in `root`, each before its parts. */
export function walk(root: unknown, visit: (node: CodeNode) => void): void {
  contains(root, (node) => (visit(node), false));
}

/** A node, and where it stands in the one around it. */
export interface Spot {
  readonly node: CodeNode;
  readonly parent: Spot | undefined;
  /** The property of the parent that it is in, such as "operands", and its position there. */
  readonly part: string;
  readonly index: number;
}

/** Every expression and statement in `root`, each before its parts. */
export function spotsIn(root: unknown): Spot[] {
  const spots: Spot[] = [];
  const visit = (value: unknown, parent: Spot | undefined, part: string, index: number): void => {
    if (typeof value !== "object" || value === null) return;
    if (Array.isArray(value)) return value.forEach((item, at) => visit(item, parent, part, at));
    const spot = isNode(value) ? { node: value, parent, part, index } : undefined;
    if (spot) spots.push(spot);
    if (spot?.node.kind === "literal") return;
    for (const [key, inner] of Object.entries(value))
      if (isPart(inner, key)) visit(inner, spot ?? parent, spot ? key : part, spot ? 0 : index);
  };
  visit(root, undefined, "", 0);
  return spots;
}

/** `root` with `replace` applied to every expression and statement, each after its parts. What does not change is shared. */
export function rewrite<Root>(
  root: Root,
  replace: (node: CodeNode, original: CodeNode) => CodeNode | Block,
): Root {
  if (typeof root !== "object" || root === null) return root;
  if (Array.isArray(root)) {
    const items = root.map((item: unknown) => rewrite(item, replace));
    if (items.every((item, index) => item === root[index])) return root;
    // A statement may be replaced by several.
    return items.flatMap((item, index) => (Array.isArray(root[index]) ? [item] : item)) as Root;
  }
  if (isNode(root) && root.kind === "literal") return replace(root, root) as Root;
  let copy = root as Parts;
  for (const key in root) {
    const part = root[key];
    const changed = isPart(part, key) ? rewrite(part, replace) : part;
    if (changed !== part) (copy === root ? (copy = { ...copy }) : copy)[key] = changed;
  }
  return (isNode(root) ? replace(copy as CodeNode, root) : copy) as Root;
}

/** The local that a node brings in, if any. */
export function declaredBy(node: CodeNode): string | undefined {
  if (node.kind === "let") return node.name;
  if (node.kind === "draw") return node.rest;
  if (node.kind === "for" || node.kind === "count") return node.variable;
  return node.kind === "bind"
    ? node.within.variable
    : node.kind === "query"
      ? node.each.variable
      : node.kind === "ask"
        ? node.label.variable
        : undefined;
}

/** The locals that `code` reads and does not itself declare. Names are unique within a rule. */
export function freeLocals(code: unknown): ExpressionOf<"local">[] {
  const read = new Map<string, ExpressionOf<"local">>();
  const declared: (string | undefined)[] = [];
  walk(code, (node) => (node.kind === "local" ? read.set(node.name, node) : declared.push(declaredBy(node))));
  return [...read.values()].filter(({ name }) => !declared.includes(name));
}
