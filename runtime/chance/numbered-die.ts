import type { DiceGroup, RolledDie, Dice } from "../core/data/dice.js";
import type { Inputs } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { add } from "../core/primitives/numbers.js";
import { reaches } from "../core/program/tables.js";
import type { Chance, Outcome } from "./chance.js";
import { mostDice, rangeOfFaces } from "./dice.js";
import { numberOf } from "./digits.js";
import FACE_OPTIONS from "./options.js";

/** A die that is thrown for a re-roll or an explosion is counted as it comes. */
const STEPS_FOR_FURTHER_DIE = 64;

/** One die. A symbol is a number too, by its place in its kind. */
class NumberedDie implements Chance {
  private again: Chance | undefined;
  private added: Chance | undefined;

  /** `mayAdd` is how many more dice its chain of explosions has room for. No die is re-rolled twice. */
  constructor(
    private readonly group: DiceGroup,
    private readonly mayAdd: number,
    private readonly isRerolled: boolean,
  ) {}

  outcomes(site: Site): readonly Outcome[] {
    const { sides, digits = 1 } = this.group;
    return Array.from({ length: sides ** digits }, (_, way) =>
      this.showing(
        Array.from({ length: digits }, (_, at) => (Math.floor(way / sides ** at) % sides) + 1),
        site,
      ),
    );
  }

  draw(inputs: Inputs, left: number, site: Site): Outcome {
    const { sides, own, digits = 1 } = this.group;
    const lot = own && { name: own.called, faces: own.symbols ?? own.numbers };
    const places: number[] = [];
    while (places.length < digits) places.push(inputs.die(sides, left * digits - places.length, site, lot));
    const outcome = this.showing(places, site);
    if (outcome.after && this.group.exploding) spend(STEPS_FOR_FURTHER_DIE);
    return outcome;
  }

  private showing(places: readonly number[], site: Site): Outcome {
    const { group, isRerolled, mayAdd } = this;
    const { sides, own, digits, exploding, failures } = group;
    const place = places[0] as number;
    const face = digits ? numberOf(places, own) : (own?.numbers[place - 1] ?? place);
    let shown: RolledDie = { sides, face, score: add(face, group.each, site) };
    if (own ?? digits) shown = { ...shown, places, ...(own?.symbols && { symbol: own.symbols[place - 1] }) };
    if (!isRerolled && typeof failures === "object" && !reaches(shown.score, ...failures))
      shown.setAside = "rerolled";
    for (const option of FACE_OPTIONS) {
      const faces = group[option.name];
      if (faces && !shown.setAside && !(isRerolled && option.throwsAgain) && reaches(face, ...faces))
        shown = option.fall(shown);
    }
    let after: Chance | undefined;
    if (shown.setAside === "rerolled") after = this.again ??= new NumberedDie(group, mayAdd, true);
    else if (!shown.setAside && exploding && mayAdd > 0 && reaches(face, exploding[0], exploding[1]))
      after = this.added ??= new NumberedDie(group, mayAdd - 1, false);
    return { shown, weight: 1, after };
  }
}

/** One die of a group. */
export function chanceOf(group: DiceGroup): Chance {
  return new NumberedDie(group, group.exploding?.[2] ?? 0, false);
}

/** Bounds on the total, which hold however many of the dice count. Undefined if a score could overflow. */
export function boundsOfTotal({ groups, bonus }: Dice): [low: number, high: number] | undefined {
  let [low, high] = [bonus, bonus];
  for (const group of groups) {
    const scores = rangeOfFaces(group).map((face) => face + group.each);
    if (!scores.every(Number.isSafeInteger)) return undefined;
    const most = mostDice({ groups: [group] });
    low += most * Math.min(0, ...scores);
    high += most * Math.max(0, ...scores);
  }
  return [low, high];
}
