// The odds of one rule under two rulesets.
import type { Fraction, Json } from "../../../runtime/core/index.js";
import { outcomeOrder, toNumber } from "../../../runtime/odds/index.js";
import { outcomeAsJson } from "../calls/study.js";
import { appliedAsJson } from "./applied.js";
import type { Case, Sweep } from "./cases.js";
import { figureAsJson, intervalOf, type Chances } from "./chances.js";
import { chartWord } from "./chart-words.js";
import { isEstimated, markedTitle } from "./estimates.js";
import { changeInterval, marginText, type Interval } from "./intervals.js";
import {
  chanceText,
  chartsOf,
  failureChance,
  mishaps,
  outcomeLabel,
  percent,
  subjectOf,
  type Bar,
  type Chart,
} from "./tabulate.js";

export type Both<Item> = readonly [before: Item, after: Item];

interface Compared {
  readonly value: Json;
  readonly label: string;
  readonly chances: Both<Fraction>;
}

/** Of a sweep with no axes, or of one case of a sweep. */
const oddsOf = ({ cases }: Sweep): Chances => (cases[0] as Case).odds;

/** A change in a chance, in percentage points. */
export function points(change: number): string {
  const shown = Math.abs(change * 100).toFixed(1);
  return change === 0 ? "0" : `${change < 0 ? "-" : "+"}${shown === "0.0" ? "<0.1" : shown}`;
}

export function comparedBar(label: string, [before, after]: Both<number>, ...more: string[]): Bar {
  return {
    label,
    share: after,
    before,
    notes: [percent(before), percent(after), points(after - before), ...more],
  };
}

export function comparedHeaders(language?: string): string[] {
  return (["before", "after", "change"] as const).map((word) => chartWord(word, language));
}

function comparedOutcomes(sides: Both<Sweep>): Compared[] {
  const found = new Map<string, Compared & { raw: unknown; chances: [Fraction, Fraction] }>();
  sides.forEach((sweep, side) => {
    const { study } = sweep;
    for (const { value: raw, probability } of oddsOf(sweep).outcomes) {
      const value = outcomeAsJson(raw, study);
      const row = found.get(JSON.stringify(value)) ?? {
        value,
        raw,
        label: outcomeLabel(raw, study),
        chances: ["0", "0"],
      };
      row.chances[side] = probability;
      found.set(JSON.stringify(value), row);
    }
  });
  const rows = [...found.values()];
  const order = outcomeOrder(
    sides[1].study.program.schema,
    rows.map(({ raw }) => raw),
  );
  return rows.sort((a, b) => order(a.raw, b.raw));
}

/** For how far a chance has moved, where either side of it is an estimate. */
function intervalOfChange(chances: Both<Fraction>, sides: Both<Sweep>): Interval {
  const figure = (side: 0 | 1): { value: number; interval: Interval } => {
    const value = toNumber(chances[side]);
    return { value, interval: intervalOf(chances[side], oddsOf(sides[side])) ?? [value, value] };
  };
  return changeInterval(figure(0), figure(1));
}

function barOf({ label, chances }: Omit<Compared, "value">, sides: Both<Sweep>): Bar {
  const [before, after] = [toNumber(chances[0]), toNumber(chances[1])];
  const bar = comparedBar(label, [before, after]);
  if (!isEstimated(...sides)) return bar;
  const [low, high] = intervalOfChange(chances, sides);
  const margin = marginText({ value: (after - before) * 100, interval: [low * 100, high * 100] }, 1);
  const both = sides.map((sweep, side) => chanceText(chances[side] as Fraction, oddsOf(sweep)));
  return { ...bar, notes: [...both, `≈${points(after - before)} ${margin}`] };
}

function comparisonChart(sides: Both<Sweep>): Chart {
  const [before, after] = sides;
  const { study } = after;
  const { words } = study;
  const lost = mishaps(oddsOf(after), words.language).map(([label, chance], index) => ({
    label,
    chances: [mishaps(oddsOf(before))[index]?.[1] ?? "0", chance] as const,
  }));
  const shown = [...comparedOutcomes(sides), ...lost].filter(({ chances }) =>
    chances.some((chance) => chance !== "0"),
  );
  const isSame = !isEstimated(...sides) && shown.every(({ chances }) => chances[0] === chances[1]);
  const titles = new Set([before.study.program.title, study.program.title]);
  return {
    kind: "bars",
    title: markedTitle(`${subjectOf(study)}: ${[...titles].join(" → ")}`, ...sides),
    headers: comparedHeaders(words.language),
    bars: shown.map((row) => barOf(row, sides)),
    footer: isSame ? chartWord("same", words.language) : "",
  };
}

/** Sweeps that are compared have the same axes, and are shaded on one scale. */
export function comparisonCharts(sides: Both<Sweep>): Chart[] {
  const [before, after] = sides;
  if (after.axes.length === 0) return [comparisonChart(sides)];
  const titled = (word: "before" | "after", sweep: Sweep, other: Sweep): Chart[] =>
    chartsOf(sweep, other).map((chart) => ({
      ...chart,
      title: `${chart.title} (${chartWord(word, sweep.study.words.language)}: ${sweep.study.program.title})`,
    }));
  return [...titled("before", before, after), ...titled("after", after, before)];
}

export function comparisonAsJson(sides: Both<Sweep>): object {
  const { axes, cases } = sides[1];
  if (axes.length === 0) return caseAsJson(sides);
  const only = (sweep: Sweep, at: number): Sweep => ({ ...sweep, cases: sweep.cases.slice(at, at + 1) });
  return {
    ...(isEstimated(...sides) && { exact: false }),
    axes,
    cases: cases.map(({ values }, at) => ({
      arguments: Object.fromEntries(axes.map(({ name }, index) => [name, values[index]])),
      ...caseAsJson([only(sides[0], at), only(sides[1], at)]),
    })),
  };
}

function caseAsJson(sides: Both<Sweep>): object {
  const [was, is] = sides.map((sweep) => appliedAsJson(oddsOf(sweep), sweep.study.program.schema));
  const [before, after] = [oddsOf(sides[0]), oddsOf(sides[1])];
  const hasEstimate = isEstimated(...sides);
  const figures = (chances: Both<Fraction>): object => ({
    before: figureAsJson(chances[0], before),
    after: figureAsJson(chances[1], after),
    ...(hasEstimate && {
      beforeInterval: intervalOf(chances[0], before),
      afterInterval: intervalOf(chances[1], after),
      changeInterval: intervalOfChange(chances, sides),
    }),
  });
  return {
    ...(hasEstimate && {
      exact: false,
      trials: { before: before.sample?.trials, after: after.sample?.trials },
      seed: (before.sample ?? after.sample)?.seed,
    }),
    outcomes: comparedOutcomes(sides).map(({ value, chances }) => ({ value, ...figures(chances) })),
    failureProbability: figures([failureChance(before), failureChance(after)]),
    neverEnds: {
      before: before.sample ? undefined : before.neverEnds,
      after: after.sample ? undefined : after.neverEnds,
    },
    specials: (was ?? is) && { before: was ?? [], after: is ?? [] },
  };
}
