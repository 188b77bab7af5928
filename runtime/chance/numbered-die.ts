import type { DiceGroup, RolledDie, Dice } from "../core/data/dice.js";
import type { Inputs } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import { add } from "../core/primitives/numbers.js";
import { type Chance, type Outcome, lastOutcomes } from "./chance.js";
import type { FaceOption } from "./face-option.js";
import FACE_OPTIONS from "./options.js";

class NumberedDie implements Chance {
  /** The die as it is thrown again, by the option that has been used up. */
  private again: Map<FaceOption, Chance> | undefined;

  constructor(private readonly group: DiceGroup) {}

  outcomes(site: Site): readonly Outcome[] {
    const outcomes: Outcome[] = [];
    for (let face = 1; face <= this.group.sides; face++) outcomes.push(this.showing(face, site));
    return outcomes;
  }

  draw(inputs: Inputs, left: number, site: Site): Outcome {
    return this.showing(inputs.die(this.group.sides, left, site), site);
  }

  private showing(face: number, site: Site): Outcome {
    const { group } = this;
    let shown: RolledDie = { sides: group.sides, face, score: add(face, group.each, site) };
    let after: Chance | undefined;
    for (const option of FACE_OPTIONS) {
      const faces = group[option.name];
      if (!faces || face < faces[0] || face > faces[1] || shown.setAside) continue;
      shown = option.fall(shown);
      if (option.throwsAgain) after = this.without(option);
    }
    return { shown, weight: 1, after };
  }

  private without(option: FaceOption): Chance {
    this.again ??= new Map();
    let die = this.again.get(option);
    if (!die) this.again.set(option, (die = new NumberedDie({ ...this.group, [option.name]: null })));
    return die;
  }
}

/** One die of a group. */
export function chanceOf(group: DiceGroup): Chance {
  return new NumberedDie(group);
}

/** Bounds on the total, which hold however many of the dice count. Undefined if a score could overflow. */
export function boundsOfTotal({ groups, bonus }: Dice): [low: number, high: number] | undefined {
  let [low, high] = [bonus, bonus];
  for (const group of groups) {
    if (!Number.isSafeInteger(group.sides + group.each)) return undefined;
    const scores = lastOutcomes(chanceOf(group), "").map(({ shown }) => shown.score);
    low += group.count * Math.min(0, ...scores);
    high += group.count * Math.max(0, ...scores);
  }
  return [low, high];
}
