import type { Budget } from "./budget.js";
import { untangle } from "./cycles.js";
import type { GraphNode, Row } from "./graph.js";
import { compareWeights, gcd, termsOf, type Weight, type Weights } from "./weights.js";

/** Long numbers take time and room too. */
const WORDS_IN_WORK = 50;

function totalOf({ weights }: Row): bigint {
  let total = 0n;
  for (const weight of weights) total += weight;
  return total;
}

/** A state with nowhere to go comes last, since others of its component may still lead to it. */
function inOrder(component: readonly GraphNode[], budget: Budget): [GraphNode, Row][] {
  const rows = untangle(component, budget);
  return rows.length === 1
    ? rows
    : rows.sort(([, a], [, b]) => Number(a.targets.length === 0) - Number(b.targets.length === 0));
}

/** Carries the chance of each state forward, and gives that of each ending and of never reaching one. */
export function chancesOf(
  root: GraphNode,
  components: readonly GraphNode[][],
  weights: Weights,
  budget: Budget,
): { endings: [GraphNode, Weight][]; endless: Weight } {
  const endings: [GraphNode, Weight][] = [];
  let endless = weights.zero;
  const carry = (node: GraphNode, row: Row): void => {
    const { chance, ending } = node;
    if (!chance) return;
    node.chance = undefined;
    if (ending) budget.addWork(chance.under.words ** 2 / WORDS_IN_WORK, node.site);
    if (ending) return void endings.push([node, chance]);
    if (row.targets.length === 0) return void (endless = weights.plus(endless, chance));
    const under = weights.times(chance.under, totalOf(row));
    budget.addWork((row.targets.length * under.words) / WORDS_IN_WORK, node.site);
    for (let index = 0; index < row.targets.length; index++) {
      const [target, weight] = [row.targets[index] as GraphNode, row.weights[index] as bigint];
      const share = { over: weight === 1n ? chance.over : chance.over * weight, under };
      target.chance = target.chance ? weights.plus(target.chance, share) : share;
    }
  };
  root.chance = weights.one;
  for (const component of components.toReversed()) {
    const first = component[0] as GraphNode;
    if (component.length === 1 && !first.row.targets.includes(first)) carry(first, first.row);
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
  direction: 1 | -1,
  weights: Weights,
  budget: Budget,
): Map<GraphNode, Prospect> {
  const prospects = new Map<GraphNode, Prospect>();
  const nothing: Prospect = [weights.zero, weights.zero];
  const of = (node: GraphNode): Prospect => prospects.get(node) ?? nothing;
  const expected = (row: Row, part: 0 | 1): Weight => {
    const sum = row.targets.reduce(
      (total, target, index) =>
        weights.plus(total, weights.scaled(of(target)[part], row.weights[index] as bigint, 1n)),
      weights.zero,
    );
    const under = sum.under.value * (totalOf(row) || 1n);
    const common = gcd(sum.over, under);
    return weights.of(sum.over / common, under / common);
  };
  const evaluate = ({ ending }: GraphNode, row: Row): Prospect => {
    if (!ending) return [expected(row, 0), expected(row, 1)];
    if ("failure" in ending) return nothing;
    return [
      weights.one,
      weights.of(...termsOf(String(typeof ending.score === "boolean" ? Number(ending.score) : ending.score))),
    ];
  };
  const beats = (left: GraphNode, right: GraphNode): boolean =>
    (compareWeights(of(left)[0], of(right)[0]) || direction * compareWeights(of(left)[1], of(right)[1])) > 0;
  const improve = (node: GraphNode): boolean => {
    const chosen = node.row.targets[0] as GraphNode;
    const best =
      node.open?.targets.reduce((leader, target) => (beats(target, leader) ? target : leader), chosen) ??
      chosen;
    if (best !== chosen) node.row = { targets: [best], weights: [1n] };
    return best !== chosen;
  };
  for (const component of components) {
    do {
      budget.addWork(component.length, (component[0] as GraphNode).site);
      for (const [node, row] of inOrder(component, budget).reverse())
        prospects.set(node, evaluate(node, row));
    } while (component.filter(improve).length > 0);
  }
  return prospects;
}
