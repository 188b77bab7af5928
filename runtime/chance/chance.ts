import type { RolledDie } from "../core/data/dice.js";
import type { Inputs } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";

/** One way that a draw can come out. */
export interface Outcome<Shown = RolledDie> {
  readonly shown: Shown;
  /** Its share of the weights of all the ways. */
  readonly weight: number;
  /** What is drawn from next, if the draw is not over. */
  readonly after: Chance<Shown> | undefined;
}

/** A source of chance, in one state. Play takes one of its outcomes and the odds take them all, so they agree. */
export interface Chance<Shown = RolledDie> {
  outcomes(site: Site): readonly Outcome<Shown>[];
  /** `left` is how many are still to be drawn together, this one included. */
  draw(inputs: Inputs, left: number, site: Site): Outcome<Shown>;
}

/** Draws from all of them together, then from what they lead to in the same order, and gives all that was shown. */
export function drawAll<Shown>(chances: readonly Chance<Shown>[], inputs: Inputs, site: Site): Shown[] {
  const drawn: Shown[] = [];
  for (let round = chances; round.length > 0;) {
    const next: Chance<Shown>[] = [];
    let left = round.length;
    for (const chance of round) {
      const { shown, after } = chance.draw(inputs, left--, site);
      drawn.push(shown);
      if (after) next.push(after);
    }
    round = next;
  }
  return drawn;
}

const weightOf = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((all, { weight }) => all + weight, 0);

const scaled = (outcomes: readonly Outcome[], factor: number): Outcome[] =>
  outcomes.map((outcome) => ({ ...outcome, weight: outcome.weight * factor }));

/**
 * What a draw can end on, with whole weights. A d6 that re-rolls 1 has five faces at 6, and then all six at 1.
 * One that counts and leads on, as an exploding face does, keeps its `after`.
 */
export function lastOutcomes(chance: Chance, site: Site): readonly Outcome[] {
  let last: Outcome[] = [];
  const waysTo = new Map<Chance, number>();
  for (const outcome of chance.outcomes(site)) {
    const { shown, weight, after } = outcome;
    if (after && shown.setAside) waysTo.set(after, (waysTo.get(after) ?? 0) + weight);
    else last.push(outcome);
  }
  let scale = 1;
  for (const [after, ways] of waysTo) {
    const later = lastOutcomes(after, site);
    last = [...scaled(last, weightOf(later)), ...scaled(later, ways * scale)];
    scale *= weightOf(later);
  }
  return last;
}
