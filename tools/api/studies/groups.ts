// Outcomes that would be too many to read share a bar. Data files keep them all.
import { sumFractions, type Fraction } from "../../../runtime/core/index.js";
import { toNumber } from "../../../runtime/odds/index.js";
import type { Chances } from "./chances.js";

interface Group {
  readonly label: string;
  readonly probability: Fraction;
  readonly atLeast?: Fraction | undefined;
}

type Outcomes = Chances["outcomes"];
type Label = (value: unknown) => string;

const FAR_TAIL = 1e-6;
const FEWEST_IN_TAIL = 10;
const MOST_ESTIMATED_APART = 60;
const MOST_BANDS = 30;

const apart = (outcomes: Outcomes, labelOf: Label): Group[] =>
  outcomes.map((outcome) => ({ ...outcome, label: labelOf(outcome.value) }));

/** Exploding dice have hundreds of outcomes that will never be seen, and those share the last bar. */
function withTailAsOne(outcomes: Outcomes, labelOf: Label): Group[] {
  const start = outcomes.findIndex(({ atLeast }) => atLeast && toNumber(atLeast) < FAR_TAIL);
  const tail = outcomes.length - start >= FEWEST_IN_TAIL ? outcomes[start] : undefined;
  if (!tail?.atLeast) return apart(outcomes, labelOf);
  const last = { label: `${labelOf(tail.value)}+`, probability: tail.atLeast, atLeast: tail.atLeast };
  return [...apart(outcomes.slice(0, start), labelOf), last];
}

/** Whole numbers, in bands of a round width. Each alone came up too seldom to say anything. */
function inBands(outcomes: Outcomes, labelOf: Label): Group[] {
  const least = ((outcomes.at(-1)?.value as number) - (outcomes[0]?.value as number)) / MOST_BANDS;
  const scale = 10 ** Math.floor(Math.log10(least));
  const width = scale * ([1, 2, 5].find((factor) => factor * scale >= least) ?? 10);
  const bands = new Map<number, Outcomes[number][]>();
  for (const outcome of outcomes) {
    const low = Math.floor((outcome.value as number) / width) * width;
    if (!bands.get(low)?.push(outcome)) bands.set(low, [outcome]);
  }
  return [...bands].map(([low, band]) => ({
    label: `${labelOf(low)}..${labelOf(low + width - 1)}`,
    probability: sumFractions(
      band.map(({ probability }) => probability),
      "",
    ),
    atLeast: band[0]?.atLeast,
  }));
}

export function grouped({ outcomes, sample }: Chances, labelOf: Label, areWhole: boolean): Group[] {
  if (!sample) return withTailAsOne(outcomes, labelOf);
  return (areWhole && outcomes.length > MOST_ESTIMATED_APART ? inBands : apart)(outcomes, labelOf);
}
