import type { Budget } from "../exact/budget.js";
import { compareWeights, type Weight, type Weights } from "../exact/weights.js";
import { gcd, plus, quotient, sumOf, times, type Whole } from "../exact/whole.js";
import { untangle } from "./cycles.js";
import { wordsToCarry } from "./foresight.js";
import type { Ending, GraphNode, Row } from "./graph.js";

/** Long numbers take time and room too. */
export const WORDS_IN_WORK = 60;
/** Past this length of fractions, the work that is left is weighed before it is done. */
const LONG_WORDS = 20;

/** A state with nowhere to go comes last, since others of its component may still lead to it. */
function inOrder(component: readonly GraphNode[], budget: Budget): [GraphNode, Row][] {
  const rows = untangle(component, budget);
  return rows.length === 1
    ? rows
    : rows.sort(([, a], [, b]) => Number(a.targets.length === 0) - Number(b.targets.length === 0));
}

function isPlain(component: readonly GraphNode[]): boolean {
  const first = component[0] as GraphNode;
  return !!first.ending || (component.length === 1 && !first.row.targets.includes(first));
}

/** Those of one component and of all that come after it. */
function rowsFrom(at: number, components: readonly GraphNode[][], budget: Budget): [GraphNode, Row][] {
  return components
    .slice(0, at + 1)
    .reverse()
    .flatMap((component) => inOrder(component, budget));
}

function exactShare(ways: Whole, shares: Whole): number | undefined {
  if (typeof ways !== "number" || typeof shares !== "number") return undefined;
  const each = Math.floor(ways / shares);
  return each * shares === ways ? each : undefined;
}

/** An ending, with its chance. */
export interface Reached extends Weight {
  readonly ending: Ending;
}

/** Carries the chance of each state forward, and gives that of each ending and of never reaching one. */
export function chancesOf(
  root: GraphNode,
  components: readonly GraphNode[][],
  weights: Weights,
  budget: Budget,
): { endings: Reached[]; endless: Weight } {
  const endings: Reached[] = [];
  let endless = weights.zero;
  let lastWeights: Row["weights"] | undefined;
  let lastTotal: Whole = 0;
  const carry = (node: GraphNode, { targets, weights: ways }: Row): void => {
    const { over, under: from } = node;
    if (!from) return;
    node.over = 0;
    if (from.words > 0) {
      budget.workAt(node.site);
      budget.addWork((targets.length * from.words) / WORDS_IN_WORK);
    }
    if (node.ending) return void endings.push({ over, under: from, ending: node.ending });
    if (targets.length === 0) return void (endless = weights.plus(endless, { over, under: from }));
    // The states of one roll share its weights.
    if (ways !== lastWeights) lastTotal = sumOf((lastWeights = ways));
    // A pool's ways are a multiple of those that it splits into, so the numbers need not grow.
    const each = exactShare(over, lastTotal);
    const under = each === undefined ? weights.times(from, lastTotal) : from;
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index] as GraphNode;
      const share = times(each ?? over, ways[index] as Whole);
      if (target.under === under || !target.under) {
        target.over = plus(target.over, share);
        target.under = under;
        continue;
      }
      const union = weights.union(target.under, under);
      target.over = plus(times(target.over, union[1]), times(share, union[2]));
      target.under = union[0];
    }
  };
  root.over = 1;
  root.under = weights.one.under;
  for (let at = components.length - 1; at >= 0; at--) {
    const component = components[at] as GraphNode[];
    const first = component[0] as GraphNode;
    if (first.under && first.under.words > LONG_WORDS) {
      const rest = rowsFrom(at, components, budget);
      budget.workAt(first.site);
      budget.foresee(wordsToCarry(rest) / WORDS_IN_WORK);
      for (const [node, row] of rest) carry(node, row);
      break;
    }
    if (isPlain(component)) carry(first, first.row);
    else for (const [node, row] of inOrder(component, budget)) carry(node, row);
  }
  return { endings, endless };
}

/** What a state is worth: first its chance of ending well, then its expected score. */
export type Prospect = readonly [finishes: Weight, score: Weight];

/**
 * Makes each open choice for the best, from the last states back to the first. In a cycle it tries the choices so
 * far, changes each that could do better, and goes round again until none can.
 */
export function optimise(
  components: readonly GraphNode[][],
  scoreOf: (outcome: unknown) => Weight,
  direction: 1 | -1,
  weights: Weights,
  budget: Budget,
): Map<GraphNode, Prospect> {
  const prospects = new Map<GraphNode, Prospect>();
  const nothing: Prospect = [weights.zero, weights.zero];
  const of = (node: GraphNode): Prospect => prospects.get(node) ?? nothing;
  let isInCycle = false;
  const expected = (row: Row, part: 0 | 1): Weight => {
    const sum = row.targets.reduce(
      (total, target, index) =>
        weights.plus(total, weights.scaled(of(target)[part], row.weights[index] as Whole, 1)),
      weights.zero,
    );
    if (sum.under.words > 0) {
      budget.addWork((row.targets.length * sum.under.words) / WORDS_IN_WORK);
      // Reducing a long fraction takes far longer than carrying it as it is.
      if (!isInCycle) return weights.scaled(sum, 1, sumOf(row.weights));
    }
    const under = times(sum.under.value, sumOf(row.weights) || 1);
    const common = gcd(sum.over, under);
    return weights.of(quotient(sum.over, common), quotient(under, common));
  };
  const evaluate = ({ ending }: GraphNode, row: Row): Prospect => {
    if (!ending) return [expected(row, 0), expected(row, 1)];
    return "failure" in ending ? nothing : [weights.one, scoreOf(ending.outcome)];
  };
  const beats = (left: GraphNode, right: GraphNode): boolean =>
    (compareWeights(of(left)[0], of(right)[0]) || direction * compareWeights(of(left)[1], of(right)[1])) > 0;
  const improve = (node: GraphNode): boolean => {
    const chosen = node.row.targets[0] as GraphNode;
    const best =
      node.open?.targets.reduce((leader, target) => (beats(target, leader) ? target : leader), chosen) ??
      chosen;
    if (best !== chosen) node.row = { targets: [best], weights: [1] };
    return best !== chosen;
  };
  for (const component of components) {
    isInCycle = component.length > 1;
    do {
      budget.workAt((component[0] as GraphNode).site);
      budget.addWork(component.length);
      for (const [node, row] of inOrder(component, budget).reverse())
        prospects.set(node, evaluate(node, row));
    } while (component.filter(improve).length > 0);
  }
  return prospects;
}
