import type { Choice } from "../core/data/inputs.js";
import type { Label } from "../core/data/phrase.js";
import type { Special } from "../core/data/special.js";
import { hasGame } from "../core/data/types.js";
import type { Fraction, Json, Value } from "../core/data/value.js";
import type { RuleError } from "../core/errors/errors.js";
import { LIMITS } from "../core/errors/limits.js";
import type { RuleOf } from "../core/program/program.js";
import { walk } from "../core/program/walk.js";
import { withSpecialsApplied } from "../core/state/applied-specials.js";
import { createReferee } from "../referee/referee.js";
import type { Interpreter } from "../interpreter/interpreter.js";
import { Explorer } from "./explore.js";
import { fieldUse, type FieldUse } from "./fields.js";
import { Budget } from "./graph/budget.js";
import { componentsOf, type GraphNode } from "./graph/graph.js";
import { chancesOf, optimise, type Prospect } from "./graph/solve.js";
import { asFraction, termsOf, Weights, type Weight } from "./graph/weights.js";
import { Routines } from "./lower.js";
import { isNumeric, outcomeOrder } from "./outcomes.js";
import { Policy, type PolicyOptions } from "./policy.js";
import { World } from "./world.js";

/** True counts as 1 and false as 0. */
type Score = number | boolean | Fraction;

/** The functions are called at each way that the ruling can end, while the records show that ending. */
export interface OddsOptions<Result, Outcome = Result> extends PolicyOptions {
  /** What to give the odds of. Left out, it is the result. */
  readonly of?: ((result: Result) => Outcome) | undefined;
  /** Make the decisions that the answers leave open so that this is as high, or as low, as it can be on average. */
  readonly maximise?: ((result: Result) => Score) | undefined;
  readonly minimise?: ((result: Result) => Score) | undefined;
  /** The most states to hold before giving up with a RuleError whose code is "over-budget". */
  readonly budget?: number | undefined;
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

function bestChoices(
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
        given: open.given,
        best,
        scores: open.targets.map(scoreOf),
        finishes: open.targets.map((target) => asFraction(prospects.get(target)?.[0] ?? weights.zero)),
      });
  }
  return { score: scoreOf(root), choices };
}

function tabulate<Outcome>(
  sorted: readonly [Outcome, Weight][],
  weights: Weights,
): Pick<Odds<Outcome>, "outcomes" | "mean"> {
  if (sorted.length === 0 || !sorted.every(([value]) => isNumeric(value))) {
    return { outcomes: sorted.map(([value, chance]) => ({ value, probability: asFraction(chance) })) };
  }
  let [above, sum] = [weights.zero, weights.zero];
  const outcomes = sorted.toReversed().map(([value, chance]) => {
    above = weights.plus(above, chance);
    sum = weights.plus(
      sum,
      typeof value === "number"
        ? { over: chance.over * BigInt(value), under: chance.under }
        : weights.scaled(chance, ...termsOf(value as string)),
    );
    return { value, probability: asFraction(chance), atLeast: asFraction(above) };
  });
  return {
    outcomes: outcomes.reverse(),
    mean: asFraction(
      above.over === above.under.value ? sum : weights.scaled(sum, above.under.value, above.over),
    ),
  };
}

/** Works out exact odds. It keeps the rules that it has prepared, and no results. */
export class OddsEngine {
  private readonly lazy: Routines;
  private readonly eager: Routines;
  private readonly fieldUses = new Map<RuleOf<"routine">, Map<string | undefined, FieldUse>>();
  private readonly entries = new Map<string, RuleOf<"routine">>();

  constructor(private readonly interpreter: Interpreter) {
    this.lazy = new Routines(interpreter, true);
    this.eager = new Routines(interpreter, false);
  }

  /**
   * The records given are changed while it works, and are as they were when it returns or throws. `watchers` says
   * that the options' functions look at the records only through these rules, which lets more states be merged.
   */
  odds<Result, Outcome = Result>(
    name: string,
    operands: readonly unknown[],
    options: OddsOptions<Result, Outcome> = {},
    watchers?: readonly string[],
  ): Odds<Outcome> {
    const watchesResult = !options.of && !options.maximise && !options.minimise;
    return this.oddsOf(
      this.entry(name),
      operands as Value[],
      options,
      new Policy(options),
      watchers ?? (watchesResult ? [] : undefined),
    );
  }

  oddsOf<Result, Outcome>(
    rule: RuleOf<"routine">,
    operands: readonly Value[],
    options: OddsOptions<Result, Outcome>,
    policy: Policy,
    watchers: readonly string[] | undefined,
  ): Odds<Outcome> {
    const { schema } = this.interpreter;
    const { of = (result): Outcome => result as unknown as Outcome, maximise, minimise } = options;
    if (maximise && minimise) throw new TypeError("Give maximise or minimise, not both.");
    const score = checkedScore(maximise ?? minimise);
    const game = hasGame(schema)
      ? (options.game ?? this.interpreter.gameOf(createReferee({ dice: [] })))
      : undefined;
    const world = new World(policy, game, operands, this.fieldsOf(rule, watchers));
    const budget = new Budget(options.budget ?? LIMITS.oddsStates);
    const routines = score ? this.eager : this.lazy;
    const choose = (choice: Choice, site: string): number[] | undefined =>
      score ? policy.picks(choice, site) : policy.requiredPicks(choice, site);
    const explorer = new Explorer({
      schema,
      routines,
      world,
      budget,
      observe: of as (result: Value) => unknown,
      score: score as (result: Value) => unknown,
      choose,
    });
    const [root, specials] = withSpecialsApplied(() => explorer.explore(routines.of(rule), operands));

    const weights = new Weights();
    const components = componentsOf(root);
    const best =
      score && bestChoices(root, optimise(components, maximise ? 1 : -1, weights, budget), weights);
    const { endings, endless } = chancesOf(root, components, weights, budget);
    budget.chargeCaller();
    const outcomes = new Map<unknown, [Outcome, Weight]>();
    const failures: Odds<Outcome>["failures"][number][] = [];
    for (const [{ ending }, chance] of endings) {
      if (ending && "failure" in ending)
        failures.push({ error: ending.failure, probability: asFraction(chance) });
      else if (ending) {
        // Endings that differ only in their score are one outcome.
        const key = world.outcomeKey(ending.outcome);
        outcomes.set(key, [
          ending.outcome as Outcome,
          weights.plus(outcomes.get(key)?.[1] ?? weights.zero, chance),
        ]);
      }
    }
    const all = [...outcomes.values()];
    const order = outcomeOrder(
      schema,
      all.map(([value]) => value),
    );
    return {
      exact: true,
      ...tabulate(
        all.sort(([a], [b]) => order(a, b)),
        weights,
      ),
      failures,
      neverEnds: asFraction(endless),
      unusedAnswers: policy.unused,
      ...(specials.length > 0 && { specials }),
      ...(best && { best }),
    };
  }

  private fieldsOf(rule: RuleOf<"routine">, watchers: readonly string[] | undefined): FieldUse {
    const { effects, source } = this.interpreter;
    const known = this.fieldUses.get(rule) ?? new Map<string | undefined, FieldUse>();
    this.fieldUses.set(rule, known);
    let use = known.get(watchers?.join());
    if (!use) {
      const called = [...(watchers ?? [])];
      walk(rule, (node) => node.kind === "call" && called.push(node.callee));
      const reached = effects.reachedFrom(called);
      const results =
        watchers &&
        [rule, ...watchers.map((name) => source.rule(name))].map(({ heading }) => heading.returns);
      known.set(
        watchers?.join(),
        (use = fieldUse([rule, ...[...reached].map((name) => source.rule(name))], results)),
      );
    }
    return use;
  }

  /** A routine that only calls the rule, so that a table or a modifier list has odds too. */
  private entry(callee: string): RuleOf<"routine"> {
    let entry = this.entries.get(callee);
    if (!entry) {
      const { heading } = this.interpreter.source.rule(callee);
      const operands = heading.parameters.map(({ name, type }) => ({ kind: "local", name, type }) as const);
      entry = {
        kind: "routine",
        heading: { ...heading, name: "" },
        body: [{ kind: "return", value: { kind: "call", callee, operands, type: heading.returns } }],
      };
      this.entries.set(callee, entry);
    }
    return entry;
  }
}

function checkedScore<Result>(scoreOf: ((result: Result) => Score) | undefined): typeof scoreOf {
  return (
    scoreOf &&
    ((result): Score => {
      const score = scoreOf(result);
      if (typeof score === "boolean" || isNumeric(score)) return score;
      throw new TypeError(
        `A score is a whole number, a boolean or a fraction such as "1/2", not ${String(score)}.`,
      );
    })
  );
}
