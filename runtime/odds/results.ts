// What is asked of the odds, and what they give.
import type { Choice } from "../core/data/inputs.js";
import type { Label } from "../core/data/phrase.js";
import type { Special } from "../core/data/special.js";
import type { Fraction, Json } from "../core/data/value.js";
import type { RuleError } from "../core/errors/errors.js";
import { asFraction, type Weights } from "./exact/weights.js";
import type { PolicyOptions } from "./explore/policy.js";
import type { GraphNode } from "./graph/graph.js";
import type { Prospect } from "./graph/solve.js";

/** True counts as 1 and false as 0. */
export type Score = number | boolean | Fraction;

/** The functions are called at each way that the ruling can end, while the records show that ending. */
export interface OddsOptions<Result, Outcome = Result> extends PolicyOptions {
  /** What to give the odds of. Left out, it is the result. */
  readonly of?: ((result: Result) => Outcome) | undefined;
  /** Make the decisions that the answers leave open so that this is as high, or as low, as it can be on average. */
  readonly maximise?: ((result: Result) => Score) | undefined;
  readonly minimise?: ((result: Result) => Score) | undefined;
  /** The most states to hold before giving up with a RuleError whose code is "over-budget". */
  readonly budget?: number | undefined;
  /** Told often of the share of the budget that has been used, from 0 to 1. What it throws stops the work. */
  readonly onProgress?: ((used: number) => void) | undefined;
  readonly game?: object | undefined;
}

export interface BestChoice extends Choice {
  readonly given: Readonly<Record<string, Json>>;
  readonly best: Label;
  /** For each of `options`: the average score, where failing or never ending is 0, and the chance of neither. */
  readonly scores: readonly Fraction[];
  readonly finishes: readonly Fraction[];
}

export interface Odds<Outcome> {
  readonly exact: true;
  /** `atLeast` is there when the outcomes are numbers, as is `mean`, which is over the rulings that end well. */
  readonly outcomes: readonly {
    readonly value: Outcome;
    readonly probability: Fraction;
    readonly atLeast?: Fraction;
  }[];
  readonly mean?: Fraction;
  readonly failures: readonly { readonly error: RuleError; readonly probability: Fraction }[];
  readonly neverEnds: Fraction;
  /** The standing answers that nothing took, which may have been mistyped. */
  readonly unusedAnswers: readonly Label[];
  /** The special rules that applied in any of the ways that the ruling can go, if there are any. */
  readonly specials?: readonly Special[];
  /** With `maximise` or `minimise`: the average score, and each decision that best play can meet. */
  readonly best?: { readonly score: Fraction; readonly choices: readonly BestChoice[] };
}

export function bestChoices(
  root: GraphNode,
  prospects: ReadonlyMap<GraphNode, Prospect>,
  weights: Weights,
): Odds<never>["best"] {
  const scoreOf = (node: GraphNode): Fraction => asFraction(prospects.get(node)?.[1] ?? weights.zero);
  const reached = new Set([root]);
  const choices: BestChoice[] = [];
  for (const { row, open } of reached) {
    for (const target of row.targets) reached.add(target);
    const best = open?.choice.options[open.targets.indexOf(row.targets[0] as GraphNode)] ?? null;
    if (open)
      choices.push({
        ...open.choice,
        given: open.given(),
        best,
        scores: open.targets.map(scoreOf),
        finishes: open.targets.map((target) => asFraction(prospects.get(target)?.[0] ?? weights.zero)),
      });
  }
  return { score: scoreOf(root), choices };
}
