import type { Choice } from "../../core/data/inputs.js";
import type { Site } from "../../core/data/places.js";
import type { Json } from "../../core/data/value.js";
import type { RuleError } from "../../core/errors/errors.js";
import type { Denominator } from "../exact/weights.js";
import type { Whole } from "../exact/whole.js";

/** Where a state leads: each target has its weight's share of their sum. A row with no targets never ends. */
export interface Row {
  readonly targets: readonly GraphNode[];
  readonly weights: readonly Whole[];
}

export type Ending<Outcome = unknown> = { readonly outcome: Outcome } | { readonly failure: RuleError };

interface OpenChoice {
  readonly choice: Choice;
  /** The locals that still matter when it is made. */
  readonly given: () => Readonly<Record<string, Json>>;
  /** Where each option leads. */
  readonly targets: readonly GraphNode[];
}

export const NO_ROW: Row = { targets: [], weights: [] };

/** One state of a ruling, or one way for it to end. */
export class GraphNode {
  row = NO_ROW;
  /** The chance of reaching it, as far as that has been carried. */
  over: Whole = 0;
  under: Denominator | undefined;
  /** For finding components. */
  order = 0;
  low = 0;
  progress = 0;
  /** For a decision that is to be made for the best. `row` then holds the option chosen so far. */
  open: OpenChoice | undefined;

  constructor(
    readonly id: number,
    /** What its work is put down to. */
    public site: Site,
    readonly ending?: Ending,
  ) {}
}

function onward(node: GraphNode): readonly GraphNode[] {
  return node.open?.targets ?? node.row.targets;
}

const FINISHED = 2 ** 30 - 1;

/** Tarjan's strongly connected components, without recursion. Each comes before any that leads to it. */
export function componentsOf(root: GraphNode): GraphNode[][] {
  const components: GraphNode[][] = [];
  const waiting: GraphNode[] = [];
  const path = [root];
  for (let count = 0, node; (node = path[path.length - 1]);) {
    if (node.order === 0) {
      node.order = node.low = ++count;
      waiting.push(node);
    }
    const targets = onward(node);
    let { progress, low } = node;
    for (
      let target;
      progress < targets.length && (target = targets[progress] as GraphNode).order !== 0;
      progress++
    )
      if (target.low < low) low = target.low;
    node.progress = progress;
    node.low = low;
    if (progress < targets.length) path.push(targets[progress] as GraphNode);
    else if ((path.pop() as GraphNode).low === node.order) {
      const component =
        waiting[waiting.length - 1] === node
          ? [waiting.pop() as GraphNode]
          : waiting.splice(waiting.lastIndexOf(node));
      for (const member of component) member.low = FINISHED;
      components.push(component);
    }
    if (path.length === 0) break;
  }
  return components;
}
