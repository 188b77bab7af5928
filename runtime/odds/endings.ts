// What is watched at each way that a whole ruling ends, and the chances of those.
import type { Value } from "../core/data/value.js";
import type { Spread } from "./exact/spread.js";
import { asFraction, termsOf, Weights, type Weight } from "./exact/weights.js";
import { sumOf } from "./exact/whole.js";
import type { Goal } from "./explore/regions.js";
import type { Run } from "./explore/run.js";
import type { StateKeys } from "./explore/state-keys.js";
import { componentsOf, type GraphNode } from "./graph/graph.js";
import { chancesOf, optimise } from "./graph/solve.js";
import { bestChoices, type Odds, type Score } from "./results.js";
import type { Table } from "./tabulate.js";

export type Watcher<Seen> = ((result: Value) => Seen) | undefined;

interface Watched {
  readonly outcome: unknown;
  readonly score: Score | undefined;
}

interface Share extends Weight {
  readonly value: unknown;
}

interface Solved extends Pick<Odds<never>, "failures" | "neverEnds"> {
  readonly table: Table<unknown>;
  readonly best: Odds<never>["best"];
}

const WHOLE_RULING = { level: 0, region: undefined };

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function copyOf(outcome: unknown): unknown {
  if (!isObject(outcome)) return outcome;
  return Array.isArray(outcome) && !outcome.some(isObject) ? outcome.slice() : structuredClone(outcome);
}

const keyOf = (outcome: unknown, keys: StateKeys): unknown =>
  isObject(outcome) ? `\0${keys.idOf(outcome)}` : outcome;

export function watching(keys: StateKeys, of: Watcher<unknown>, scoreOf: Watcher<Score>): Goal {
  let outcome: unknown;
  let score: Score | undefined;
  return {
    boundary: WHOLE_RULING,
    wantsOnlyResult: !of && !scoreOf,
    keyOf: ({ routine, slots }) => {
      const result = slots[routine.frame.resultSlot] as Value;
      outcome = of ? of(result) : result;
      score = scoreOf?.(result);
      return keyOf(scoreOf ? [outcome, score] : outcome, keys);
    },
    outcomeOf: (): Watched => ({ outcome: copyOf(outcome), score }),
  };
}

/** Endings that differ only in their score are one outcome. */
function withScoresMerged(shares: readonly Share[], keys: StateKeys, weights: Weights): Share[] {
  const merged = new Map<unknown, Share>();
  for (const share of shares) {
    const key = keyOf(share.value, keys);
    merged.set(key, { ...weights.plus(merged.get(key) ?? weights.zero, share), value: share.value });
  }
  return [...merged.values()];
}

function scoreIn(watched: unknown, weights: Weights): Weight {
  const { score } = watched as Watched;
  return weights.of(...termsOf(String(typeof score === "boolean" ? Number(score) : score)));
}

export function certainToEnd({ values, ways }: Spread): Solved {
  return { table: { values, ways, under: sumOf(ways) }, failures: [], neverEnds: "0", best: undefined };
}

/** With a `direction`, open choices are made so that the score goes that way. */
export function solve(
  root: GraphNode,
  { keys, budget }: Run,
  direction: 1 | -1 | undefined,
  orderOf: (values: readonly unknown[]) => (left: unknown, right: unknown) => number,
): Solved {
  const weights = new Weights();
  const components = componentsOf(root);
  const prospects =
    direction && optimise(components, (watched) => scoreIn(watched, weights), direction, weights, budget);
  const { endings, endless } = chancesOf(root, components, weights, budget);
  const best = prospects && bestChoices(root, prospects, weights);
  const shares: Share[] = [];
  const failures: Solved["failures"][number][] = [];
  for (const reached of endings) {
    const { ending, over, under } = reached;
    if ("failure" in ending) failures.push({ error: ending.failure, probability: asFraction(reached) });
    else shares.push({ over, under, value: (ending.outcome as Watched).outcome });
  }
  const all = direction ? withScoresMerged(shares, keys, weights) : shares;
  const order = orderOf(all.map(({ value }) => value));
  const { ways, under } = weights.inProportion(all.sort((a, b) => order(a.value, b.value)));
  const table = { values: all.map(({ value }) => value), ways, under };
  return { table, failures, neverEnds: asFraction(endless), best };
}
