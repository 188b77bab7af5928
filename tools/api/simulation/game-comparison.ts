// The same games under two rulesets.
import { outcomeAsJson } from "../calls/study.js";
import { comparedBar, comparedHeaders, points, type Both } from "../studies/comparison.js";
import { outcomeLabel, subjectOf, type Chart } from "../studies/tabulate.js";
import { inOrder } from "./bars.js";
import type { Tallies } from "./games.js";
import { differenceInterval } from "../studies/intervals.js";

interface Change {
  readonly before: number;
  readonly after: number;
  readonly interval: readonly number[];
}

interface Changes {
  readonly results: readonly (Change & { readonly winner: string | null })[];
  readonly outcomes: readonly (Change & { readonly value: unknown })[];
}

function changesOf([was, is]: Both<Tallies>): Changes {
  const change = (before = 0, after = 0): Change => ({
    before,
    after,
    interval: differenceInterval(before, after, is.games),
  });
  const seen = [...new Map([...was.outcomes, ...is.outcomes])].map(([key, outcome]) => ({ ...outcome, key }));
  return {
    results: [...was.winners].map(([winner, before]) => ({
      winner,
      ...change(before, is.winners.get(winner)),
    })),
    outcomes: inOrder(seen, is.study).map(({ key, value }) => ({
      value,
      ...change(was.outcomes.get(key)?.count, is.outcomes.get(key)?.count),
    })),
  };
}

export function comparedGamesAsJson(sides: Both<Tallies>): object {
  const [, { study, games, seed }] = sides;
  const { results, outcomes } = changesOf(sides);
  const watched = outcomes.map((each) => ({ ...each, value: outcomeAsJson(each.value, study) }));
  return { games, seed, results, ...(study.outcomes.length > 0 && { outcomes: watched }) };
}

/** One of the winners, and another of what was watched, if anything was. */
export function comparedGamesCharts(sides: Both<Tallies>): Chart[] {
  const [, { scenario, study, games, seed }] = sides;
  const { results, outcomes } = changesOf(sides);
  const chart = (title: string, rows: readonly (readonly [string, Change])[], footer: string): Chart => ({
    kind: "bars",
    title,
    headers: [...comparedHeaders(), "95% interval"],
    bars: rows.map(([label, { before, after, interval }]) =>
      comparedBar(label, [before / games, after / games], interval.map(points).join(" to ")),
    ),
    footer,
  });
  const winners = chart(
    `${scenario.title}: ${sides.map((side) => side.study.program.title).join(" → ")}`,
    results.map((result) => [result.winner ?? "(draw)", result]),
    `${games.toLocaleString("en")} games with each, from seed ${seed}.`,
  );
  const watched = outcomes.map((each) => [outcomeLabel(each.value, study), each] as const);
  return study.outcomes.length > 0 ? [winners, chart(subjectOf(study), watched, "")] : [winners];
}
