import { fillIn, type Fraction, type Json } from "../../../runtime/core/index.js";
import { toNumber } from "../../../runtime/odds/index.js";
import { outcomeAsJson, outcomeType, type Study } from "../calls/study.js";
import { reportAsJson } from "../input/failure.js";
import { reportOfMishap } from "../rulesets/places.js";
import { appliedAsJson } from "./applied.js";
import type { Case, Sweep } from "./cases.js";
import { figureAsJson, intervalOf, nearFraction, type Chances } from "./chances.js";
import { isEstimated } from "./estimates.js";
import { csvText } from "../input/csv.js";
import { chartsOf, failureChance, meanText, mishaps, type Cell } from "./tabulate.js";

function oddsAsJson(odds: Chances, study: Study): object {
  const { mean, sample, best } = odds;
  const meanAsJson = (figure: Fraction): Json =>
    outcomeType(study)?.kind === "length" ? meanText(figure, study) : figureAsJson(figure, odds);
  return {
    trials: sample?.trials,
    seed: sample?.seed,
    outcomes: odds.outcomes.map(({ value, probability, atLeast }) => ({
      value: outcomeAsJson(value, study),
      probability: figureAsJson(probability, odds),
      interval: intervalOf(probability, odds),
      atLeast: atLeast && figureAsJson(atLeast, odds),
      atLeastInterval: atLeast && intervalOf(atLeast, odds),
    })),
    mean: mean && meanAsJson(mean),
    meanInterval: sample?.meanInterval?.map((end) => meanAsJson(nearFraction(end))),
    failureProbability: figureAsJson(failureChance(odds), odds),
    failureInterval: intervalOf(failureChance(odds), odds),
    failures: odds.failures.map(({ error, probability }) => ({
      probability: figureAsJson(probability, odds),
      interval: intervalOf(probability, odds),
      ...reportAsJson(reportOfMishap(error, study)),
      severity: undefined,
    })),
    neverEnds: sample ? undefined : odds.neverEnds,
    specials: appliedAsJson(odds, study.program.schema),
    best: best && {
      ...best,
      choices: best.choices.map((choice) => ({ ...choice, kind: undefined, prompt: fillIn(choice.prompt) })),
    },
  };
}

export function sweepAsJson(sweep: Sweep): object {
  const { study, axes, cases } = sweep;
  const exact = !isEstimated(sweep);
  const [only] = cases;
  if (only && axes.length === 0) return { exact, ...oddsAsJson(only.odds, study) };
  const given = ({ values }: Case): object =>
    Object.fromEntries(axes.map(({ name }, index) => [name, values[index]]));
  return {
    exact,
    axes,
    cases: cases.map((each) => ({
      arguments: given(each),
      exact: exact ? undefined : !each.odds.sample,
      ...oddsAsJson(each.odds, study),
    })),
  };
}

const ESTIMATE_COLUMNS = ["exact", "low", "high", "at_least_low", "at_least_high", "trials", "seed"];

function estimateCells(odds: Chances, chance: Fraction, atLeast: Fraction | undefined): Json[] {
  const ends = (of: Fraction | undefined): readonly Json[] => (of && intervalOf(of, odds)) ?? [null, null];
  const { sample } = odds;
  return [!sample, ...ends(chance), ...ends(atLeast), sample?.trials ?? null, sample?.seed ?? null];
}

/** One line for each outcome of each case. The fraction is in two columns, as a spreadsheet reads 1/6 as a date. */
export function sweepAsCsv(sweep: Sweep): string {
  const { study, axes, cases } = sweep;
  const hasEstimates = isEstimated(sweep);
  const names = study.outcomes.length > 0 ? study.outcomes.map(({ text }) => text) : ["result"];
  const partsOf = (value: unknown): Json[] =>
    outcomeType(study)
      ? [outcomeAsJson(value, study)]
      : Object.values(outcomeAsJson(value, study) as Record<string, Json>);
  const lines = cases.flatMap(({ values, odds }) => {
    const line = (outcome: Json[], chance: Fraction, atLeast?: Fraction): Json[] => {
      const [over = "", under = "1"] = odds.sample ? ["", ""] : chance.split("/");
      const cells = [
        ...values,
        ...outcome,
        toNumber(chance),
        atLeast ? toNumber(atLeast) : null,
        over,
        under,
      ];
      return hasEstimates ? [...cells, ...estimateCells(odds, chance, atLeast)] : cells;
    };
    return [
      ...odds.outcomes.map(({ value, probability, atLeast }) => line(partsOf(value), probability, atLeast)),
      ...mishaps(odds)
        .filter(([, chance]) => chance !== "0")
        .map(([label, chance]) =>
          line(
            names.map(() => label),
            chance,
          ),
        ),
    ];
  });
  const header = [
    ...axes.map(({ name }) => name),
    ...names,
    "probability",
    "at_least",
    "numerator",
    "denominator",
    ...(hasEstimates ? ESTIMATE_COLUMNS : []),
  ];
  return csvText([header, ...lines]);
}

/** The charts of a sweep as they are drawn, one under another, with their figures unrounded. One of estimates is followed by the ends of their intervals. */
export function gridsAsCsv(sweep: Sweep): string {
  const grids = chartsOf(sweep).filter((chart) => chart.kind === "grid");
  if (grids.length === 0) return sweepAsCsv(sweep);
  const figures: [caption: string, of: (cell: Cell) => number | undefined][] = [["", ({ value }) => value]];
  if (isEstimated(sweep))
    figures.push(
      [", low", ({ value, interval }) => interval?.[0] ?? value],
      [", high", ({ value, interval }) => interval?.[1] ?? value],
    );
  return csvText(
    grids.flatMap(({ title, corner, columns, rows }) =>
      figures.flatMap(([caption, of]) => [
        ...(grids.length * figures.length > 1 ? [[title + caption]] : []),
        [corner, ...columns],
        ...rows.map(({ label, cells }) => [label, ...cells.map((cell) => of(cell) ?? null)]),
      ]),
    ),
  );
}
