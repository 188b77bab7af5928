import { mainUnit, showLength, sumFractions, type Fraction } from "../../../runtime/core/index.js";
import { outcomeOrder, toNumber } from "../../../runtime/odds/index.js";
import { outcomeAsJson, outcomeType, type Study } from "../calls/study.js";
import { soleOdds, type Case, type Sweep } from "./cases.js";
import { intervalOf, type Chances } from "./chances.js";
import { chartWord } from "./chart-words.js";
import { markedTitle } from "./estimates.js";
import { grouped } from "./groups.js";
import { marginText, type Interval } from "./intervals.js";
import type { Axis } from "./sweeps.js";

export interface Bar {
  readonly label: string;
  readonly share: number;
  /** In a comparison, the share under the other ruleset. */
  readonly before?: number;
  /** The columns after the percentage. */
  readonly notes: readonly string[];
}

/** `shade` runs from 0 to 1. */
export interface Cell {
  readonly text: string;
  readonly shade: number;
  /** The chance or the mean, unrounded. A length is in the ruleset's unit. */
  readonly value?: number;
  /** Where that is an estimate. */
  readonly interval?: Interval | undefined;
}

/** What a terminal, an SVG file and the workbench all draw. */
export type Chart = { readonly title: string } & Readonly<
  | { kind: "bars"; headers: readonly string[]; bars: readonly Bar[]; footer: string }
  | {
      kind: "grid";
      corner: string;
      columns: readonly string[];
      rows: readonly { label: string; cells: readonly Cell[] }[];
    }
>;

const LONGEST_FRACTION = 24;

/** Never 0% for what can happen, or 100% for what may not. */
export function percent(share: number, certain = share === 0 || share === 1): string {
  if (certain) return `${Math.round(share) * 100}%`;
  return share < 0.0005 ? "<0.1%" : share > 0.9995 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

export const percentOf = (chance: Fraction): string =>
  percent(toNumber(chance), chance === "0" || chance === "1");

/** An estimate is marked, and has its margin. It is never said to be certain. */
export function chanceText(chance: Fraction, odds: Chances): string {
  const interval = intervalOf(chance, odds);
  if (!interval) return percentOf(chance);
  const value = toNumber(chance) * 100;
  return `≈${value.toFixed(1)}% ${marginText({ value, interval: [interval[0] * 100, interval[1] * 100] }, 1)}`;
}

export function failureChance({ failures }: Chances): Fraction {
  return sumFractions(
    failures.map(({ probability }) => probability),
    "",
  );
}

export function outcomeLabel(value: unknown, study: Study): string {
  const { words } = study;
  const json = outcomeAsJson(value, study);
  return outcomeType(study)
    ? words.value(json)
    : Object.values(json as object)
        .map((part) => words.value(part as string))
        .join(", ");
}

export function meanText(mean: Fraction, study: Study): string {
  if (outcomeType(study)?.kind !== "length") return toNumber(mean).toFixed(2);
  const [unit = { name: "in", micrometres: 25_400 }] = study.program.schema.units;
  return showLength((Math.round((toNumber(mean) / unit.micrometres) * 100) * unit.micrometres) / 100, [unit]);
}

/** A length is in the ruleset's unit. */
function meanCell(mean: Fraction, { sample }: Chances, study: Study): Omit<Cell, "shade"> {
  const unit = outcomeType(study)?.kind === "length" ? mainUnit(study.program.schema.units).micrometres : 1;
  const [text, value] = [meanText(mean, study), toNumber(mean) / unit];
  if (!sample?.meanInterval) return { text, value };
  const interval = [sample.meanInterval[0] / unit, sample.meanInterval[1] / unit] as const;
  return { text: `≈${text} ${marginText({ value, interval }, 2)}`, value, interval };
}

export function subjectOf({ heading, outcomes, words }: Study): string {
  return [words.name(heading.name), outcomes.map(({ text }) => text).join(", ")].filter(Boolean).join(": ");
}

/** The chances that are not outcomes. */
export function mishaps(odds: Chances, language?: string): [label: string, chance: Fraction][] {
  return [
    [chartWord("fails", language), failureChance(odds)],
    [chartWord("neverEnds", language), odds.neverEnds],
  ];
}

function barChart(odds: Chances, study: Study): Chart {
  const { words } = study;
  const { mean, sample } = odds;
  const exactly = (chance: Fraction): string[] =>
    sample ? [] : [chance.length <= LONGEST_FRACTION ? chance : "…"];
  const bar = (label: string, chance: Fraction, ...rest: string[]): Bar => ({
    label,
    share: toNumber(chance),
    notes: [chanceText(chance, odds), ...rest, ...exactly(chance)],
  });
  const bars = [
    ...grouped(odds, (value) => outcomeLabel(value, study), outcomeType(study)?.kind === "integer").map(
      ({ label, probability, atLeast }) =>
        bar(label, probability, ...(atLeast ? [chanceText(atLeast, odds)] : [])),
    ),
    ...mishaps(odds, words.language)
      .filter(([, chance]) => chance !== "0")
      .map(([label, chance]) => bar(label, chance, ...(mean ? [""] : []))),
  ];
  const footer = mean
    ? `${chartWord("meanIs", words.language)} ${meanCell(mean, odds, study).text}${!sample && mean.length <= LONGEST_FRACTION && outcomeType(study)?.kind !== "length" ? ` (${mean})` : ""}`
    : "";
  return {
    kind: "bars",
    title: subjectOf(study),
    headers: (["chance", mean && "atLeast", !sample && "exactly"] as const).flatMap((word) =>
      word ? chartWord(word, words.language) : [],
    ),
    bars,
    footer,
  };
}

/** One figure for each case of a sweep. */
interface Measure {
  readonly label: string;
  readonly cell: (odds: Chances) => Cell;
}

function measuresOf(
  cases: readonly Case[],
  study: Study,
  alongside: readonly Case[],
): { chances: Measure[]; others: Measure[]; mean?: Measure } {
  const { words } = study;
  const chance = (label: string, of: (odds: Chances) => Fraction): Measure => ({
    label,
    cell: (odds) => ({
      text: of(odds) === "0" && !odds.sample ? "·" : chanceText(of(odds), odds),
      shade: toNumber(of(odds)),
      value: toNumber(of(odds)),
      ...(odds.sample && { interval: intervalOf(of(odds), odds) }),
    }),
  });
  const keyOf = (value: unknown): string => JSON.stringify(outcomeAsJson(value, study));
  const byOutcome = new Map(
    cases.map(({ odds }) => [odds, new Map(odds.outcomes.map((outcome) => [keyOf(outcome.value), outcome]))]),
  );
  const values = [...new Map([...byOutcome.values()].flatMap((outcomes) => [...outcomes])).values()].map(
    ({ value }) => value,
  );
  const chances = values.sort(outcomeOrder(study.program.schema, values)).map((value) => {
    const key = keyOf(value);
    return chance(outcomeLabel(value, study), (odds) => byOutcome.get(odds)?.get(key)?.probability ?? "0");
  });
  const others = [0, 1].flatMap((index) => {
    const of = (odds: Chances): Fraction => mishaps(odds)[index]?.[1] ?? "0";
    const met = cases.find(({ odds }) => of(odds) !== "0");
    return met ? [chance(mishaps(met.odds, words.language)[index]?.[0] ?? "", of)] : [];
  });
  const means = [...cases, ...alongside].flatMap(({ odds: { mean } }) => (mean ? [toNumber(mean)] : []));
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const cell = (odds: Chances): Cell =>
    odds.mean
      ? { ...meanCell(odds.mean, odds, study), shade: (toNumber(odds.mean) - least) / (most - least || 1) }
      : { text: "·", shade: 0 };
  return {
    chances,
    others,
    ...(means.length > 0 && { mean: { label: chartWord("mean", words.language), cell } }),
  };
}

/** One axis gives a row for each value. Two give a grid of the mean, of "yes", or else one for each outcome. */
function gridCharts({ study, axes, cases }: Sweep, alongside: readonly Case[]): Chart[] {
  const { words } = study;
  const [down, across] = axes as [Axis, Axis?];
  const { chances, others, mean } = measuresOf(cases, study, alongside);
  const title = subjectOf(study);
  if (!across) {
    const measures = [...(mean ? [mean] : []), ...chances, ...others];
    const rows = cases.map(({ values: [label = ""], odds }) => ({
      label: words.value(label),
      cells: measures.map(({ cell }) => cell(odds)),
    }));
    return [{ kind: "grid", title, corner: down.name, columns: measures.map(({ label }) => label), rows }];
  }
  const shown = mean
    ? [mean]
    : outcomeType(study)?.kind === "boolean" && chances.length > 1
      ? chances.slice(1)
      : chances;
  return [...shown, ...others].map(({ label, cell }) => ({
    kind: "grid",
    title: `${title} → ${label}`,
    corner: `${down.name} \\ ${across.name}`,
    columns: across.values.map((value) => words.value(value)),
    rows: down.values.map((value, row) => ({
      label: words.value(value),
      cells: cases
        .slice(row * across.values.length, (row + 1) * across.values.length)
        .map(({ odds }) => cell(odds)),
    })),
  }));
}

/** Means are shaded on one scale with those of the sweep `alongside`. */
export function chartsOf(sweep: Sweep, alongside?: Sweep): Chart[] {
  const odds = soleOdds(sweep);
  const charts = odds ? [barChart(odds, sweep.study)] : gridCharts(sweep, alongside?.cases ?? []);
  return charts.map((chart) => ({ ...chart, title: markedTitle(chart.title, sweep) }));
}
