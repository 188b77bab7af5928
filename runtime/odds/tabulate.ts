// Writes out the chances of the outcomes, as fractions in lowest terms.
import type { Fraction } from "../core/data/value.js";
import { TERMS_BETWEEN_REPORTS, type Budget } from "./exact/budget.js";
import { Fractions } from "./exact/fractions.js";
import { asFraction, termsOf, Weights, type Weight } from "./exact/weights.js";
import { plus, times, wordsIn, type Whole } from "./exact/whole.js";
import { WORDS_IN_WORK } from "./graph/solve.js";
import { isNumeric } from "./outcomes.js";
import type { Odds } from "./results.js";

/** The outcomes in order, each with its ways out of `under`. */
export interface Table<Outcome> {
  readonly values: readonly Outcome[];
  readonly ways: readonly Whole[];
  readonly under: Whole;
}

function meanOfFractions({ values, ways }: Table<unknown>, all: Whole, budget: Budget): Fraction {
  const weights = new Weights();
  const met = new Set<Whole>();
  const sum = values.reduce<Weight>((so, value, at) => {
    const [over, under] = termsOf(String(value));
    if (!met.has(under)) budget.addWork(so.under.words / 5);
    met.add(under);
    return weights.plus(so, weights.of(times(over, ways[at] as Whole), under));
  }, weights.zero);
  return asFraction(weights.scaled(sum, 1, all));
}

/** After one long table, V8 would put whatever a literal made here straight into old space, and short tables would take twice as long. */
function outcomeOf<Outcome>(
  value: Outcome,
  probability: Fraction,
  atLeast: Fraction,
): Odds<Outcome>["outcomes"][number] {
  const outcome = {} as { value: Outcome; probability: Fraction; atLeast: Fraction };
  outcome.value = value;
  outcome.probability = probability;
  outcome.atLeast = atLeast;
  return outcome;
}

export function tabulate<Outcome>(
  table: Table<Outcome>,
  budget: Budget,
): Pick<Odds<Outcome>, "outcomes" | "mean"> {
  const { values, ways, under } = table;
  budget.addWork((values.length * wordsIn(under) ** 2) / WORDS_IN_WORK);
  const fractions = new Fractions(under);
  let areWhole = true;
  for (let at = 0; areWhole && at < values.length; at++) areWhole = Number.isSafeInteger(values[at]);
  if (values.length === 0 || !(areWhole || values.every(isNumeric)))
    return {
      outcomes: values.map((value, at) => ({ value, probability: fractions.of(ways[at] as Whole) })),
    };
  const outcomes: Odds<Outcome>["outcomes"][number][] = [];
  let above: Whole = 0;
  let sum: Whole = 0;
  for (let at = values.length - 1; at >= 0; at--) {
    if ((at + 1) % TERMS_BETWEEN_REPORTS === 0) budget.report();
    const value = values[at] as Outcome;
    const own = ways[at] as Whole;
    above = plus(above, own);
    if (areWhole) sum = plus(sum, times(own, value as number));
    // The odds of a sum of dice are the same from either end.
    const isMirrored = at < outcomes.length && ways[outcomes.length] === own;
    const probability = isMirrored ? (outcomes[at]?.probability as Fraction) : fractions.of(own);
    outcomes.push(outcomeOf(value, probability, fractions.of(above)));
  }
  const mean = areWhole
    ? (above === under ? fractions : new Fractions(above)).of(sum)
    : meanOfFractions(table, above, budget);
  return { outcomes: outcomes.reverse(), mean };
}
