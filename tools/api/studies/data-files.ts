import { fillIn, type Json } from "../../../runtime/core/index.js";
import { toNumber, type Odds } from "../../../runtime/odds/index.js";
import { outcomeAsJson, outcomeType, type Study } from "../calls/study.js";
import { reportAsJson } from "../input/failure.js";
import { reportOfMishap } from "../rulesets/places.js";
import { appliedAsJson } from "./applied.js";
import type { Case, Sweep } from "./cases.js";
import { csvText } from "../input/csv.js";
import { chartsOf, failureChance, meanText, mishaps } from "./tabulate.js";

function oddsAsJson(odds: Odds<unknown>, study: Study): object {
  const { mean, neverEnds, best } = odds;
  return {
    outcomes: odds.outcomes.map(({ value, probability, atLeast }) => ({
      value: outcomeAsJson(value, study),
      probability,
      atLeast,
    })),
    mean: mean && outcomeType(study)?.kind === "length" ? meanText(mean, study) : mean,
    failureProbability: failureChance(odds),
    failures: odds.failures.map(({ error, probability }) => ({
      probability,
      ...reportAsJson(reportOfMishap(error, study)),
      severity: undefined,
    })),
    neverEnds,
    specials: appliedAsJson(odds, study.program.schema),
    best: best && {
      ...best,
      choices: best.choices.map((choice) => ({ ...choice, kind: undefined, prompt: fillIn(choice.prompt) })),
    },
  };
}

export function sweepAsJson({ study, axes, cases }: Sweep): object {
  const [only] = cases;
  if (only && axes.length === 0) return { exact: true, ...oddsAsJson(only.odds, study) };
  const given = ({ values }: Case): object =>
    Object.fromEntries(axes.map(({ name }, index) => [name, values[index]]));
  return {
    exact: true,
    axes,
    cases: cases.map((each) => ({ arguments: given(each), ...oddsAsJson(each.odds, study) })),
  };
}

/** One line for each outcome of each case. The fraction is in two columns, as a spreadsheet reads 1/6 as a date. */
export function sweepAsCsv({ study, axes, cases }: Sweep): string {
  const names = study.outcomes.length > 0 ? study.outcomes.map(({ text }) => text) : ["result"];
  const partsOf = (value: unknown): Json[] =>
    outcomeType(study)
      ? [outcomeAsJson(value, study)]
      : Object.values(outcomeAsJson(value, study) as Record<string, Json>);
  const lines = cases.flatMap(({ values, odds }) => {
    const line = (outcome: Json[], chance: Odds<unknown>["neverEnds"], atLeast?: typeof chance): Json[] => {
      const [over = "", under = "1"] = chance.split("/");
      return [...values, ...outcome, toNumber(chance), atLeast ? toNumber(atLeast) : null, over, under];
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
  ];
  return csvText([header, ...lines]);
}

/** The charts of a sweep as they are drawn, one under another, with their figures unrounded. */
export function gridsAsCsv(sweep: Sweep): string {
  const grids = chartsOf(sweep).filter((chart) => chart.kind === "grid");
  if (grids.length === 0) return sweepAsCsv(sweep);
  return csvText(
    grids.flatMap(({ title, corner, columns, rows }) => [
      ...(grids.length > 1 ? [[title]] : []),
      [corner, ...columns],
      ...rows.map(({ label, cells }) => [label, ...cells.map(({ value }) => value ?? null)]),
    ]),
  );
}
