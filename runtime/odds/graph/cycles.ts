import type { Budget } from "../exact/budget.js";
import { gcd, plus, quotient, sumOf, times, wordsIn, type Whole } from "../exact/whole.js";
import type { GraphNode, Row } from "./graph.js";

const MOST_SEARCHED = 3_000;

type Shares = Map<GraphNode, Whole>;

/** A state that leads back to itself just tries again, so that share is left out. */
function sharesOf(node: GraphNode): Shares {
  const shares: Shares = new Map();
  node.row.targets.forEach(
    (target, index) =>
      target !== node && shares.set(target, plus(shares.get(target) ?? 0, node.row.weights[index] as Whole)),
  );
  return shares;
}

function rowOf(shares: Shares): Row {
  return { targets: [...shares.keys()], weights: [...shares.values()] };
}

function reduce(shares: Shares): void {
  let common: Whole = 0;
  for (const weight of shares.values()) if ((common = gcd(weight, common)) === 1) return;
  for (const [target, weight] of shares) shares.set(target, quotient(weight, common));
}

/**
 * Gives the states of one component rows with no way back, in an order in which each leads only to later ones or
 * out. It is Gaussian elimination in whole numbers. If A leads to B or out at 1:1, and B to A or out at 1:2, then
 * putting B's row into A's gives A itself 1, out 3 + 2; with A's own share left out, A is sure to lead out.
 */
export function untangle(component: readonly GraphNode[], budget: Budget): [GraphNode, Row][] {
  const [only] = component;
  if (only && component.length === 1)
    return [[only, only.row.targets.includes(only) ? rowOf(sharesOf(only)) : only.row]];
  const shares = new Map(component.map((node) => [node, sharesOf(node)]));
  const sources = new Map(component.map((node) => [node, new Set<GraphNode>()]));
  for (const [node, targets] of shares) for (const target of targets.keys()) sources.get(target)?.add(node);
  const spread = (node: GraphNode): number => (sources.get(node)?.size ?? 0) * (shares.get(node)?.size ?? 0);
  const waiting = component.toSorted((a, b) => spread(b) - spread(a) || a.id - b.id);
  // Taking the least connected first keeps the rows short. Those connections grow, so a component that is not vast is searched afresh.
  const next = (): GraphNode => {
    let least = waiting.length - 1;
    for (let at = least - 1; at >= 0 && component.length <= MOST_SEARCHED; at--) {
      if (spread(waiting[at] as GraphNode) < spread(waiting[least] as GraphNode)) least = at;
    }
    return waiting.splice(least, 1)[0] as GraphNode;
  };
  return component.map(() => {
    const node = next();
    const own = shares.get(node) as Shares;
    const total = sumOf([...own.values()]);
    const size = 1 + wordsIn(total) / 2;
    budget.workAt(node.site);
    for (const target of own.keys()) sources.get(target)?.delete(node);
    // With nowhere to go it never ends, and those that lead to it must go on doing so.
    for (const source of total === 0 ? [] : (sources.get(node) ?? [])) {
      const theirs = shares.get(source) as Shares;
      const through = theirs.get(node) as Whole;
      budget.addWork((theirs.size + own.size) * size);
      theirs.delete(node);
      for (const [target, weight] of theirs) theirs.set(target, times(weight, total));
      for (const [target, weight] of own) {
        if (target === source) continue;
        theirs.set(target, plus(theirs.get(target) ?? 0, times(through, weight)));
        sources.get(target)?.add(source);
      }
      reduce(theirs);
    }
    return [node, rowOf(own)];
  });
}
