import type { Choice } from "../decisions.js";
import type { RuleError, Site } from "../errors.js";
import type { Json } from "../values/value.js";

/** Where a state leads: each target has its weight's share of their sum. A row with no targets never ends. */
export interface Row {
  readonly targets: readonly GraphNode[];
  readonly weights: readonly bigint[];
}

export type Ending = { readonly outcome: unknown; readonly score: unknown } | { readonly failure: RuleError };

export interface OpenChoice {
  readonly choice: Choice;
  /** The locals that still matter when it is made. */
  readonly given: Readonly<Record<string, Json>>;
  /** Where each option leads. */
  readonly targets: readonly GraphNode[];
}

export const NO_ROW: Row = { targets: [], weights: [] };

/** One state of a ruling, or one way for it to end. */
export class GraphNode {
  row = NO_ROW;
  /** For a decision that is to be made for the best. `row` then holds the option chosen so far. */
  open: OpenChoice | undefined;

  constructor(
    readonly id: number,
    readonly site: Site,
    readonly ending?: Ending,
  ) {}
}

function onward(node: GraphNode): readonly GraphNode[] {
  return node.open?.targets ?? node.row.targets;
}

/** Tarjan's strongly connected components, without recursion. Each comes before any that leads to it. */
export function componentsOf(root: GraphNode, size: number): GraphNode[][] {
  const [order, low, progress] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const components: GraphNode[][] = [];
  const waiting: GraphNode[] = [];
  const path = [root];
  for (let count = 0, node; (node = path.at(-1));) {
    const { id } = node;
    if (order[id] === 0) {
      order[id] = low[id] = ++count;
      waiting.push(node);
    }
    const next = onward(node)[progress[id] as number];
    if (next && order[next.id] === 0) path.push(next);
    else if (next) {
      low[id] = Math.min(low[id] as number, low[next.id] as number);
      progress[id] = (progress[id] as number) + 1;
    } else {
      path.pop();
      if (low[id] !== order[id]) continue;
      const component = waiting.splice(waiting.lastIndexOf(node));
      for (const member of component) low[member.id] = size + 1;
      components.push(component);
    }
  }
  return components;
}
